import { byId } from "../../../panel-kit/dom.js";
import { keep, recall } from "./storage.js";

/** Follows the system until the player chooses. */
export function offerThemes(): void {
  const button = byId("theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = recall("localStorage", "theme");
  const isDark = (): boolean => (chosen ? chosen === "dark" : system.matches);
  const apply = (): void => {
    document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
    button.ariaPressed = String(isDark());
  };
  button.addEventListener("click", () => {
    chosen = isDark() ? "light" : "dark";
    keep("localStorage", "theme", chosen);
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
