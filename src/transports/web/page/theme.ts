import { byId } from "../../../panel-kit/dom.js";
import { keep, recall } from "../../../panel-kit/storage.js";

const button = byId("theme");
const system = matchMedia("(prefers-color-scheme: dark)");
let chosen = recall("localStorage", "theme");
let fixed: string | undefined;

const isDark = (): boolean => (fixed ?? chosen ?? (system.matches ? "dark" : "light")) === "dark";

function apply(): void {
  document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
  button.ariaPressed = String(isDark());
  button.hidden = fixed !== undefined;
}

/** Takes the only theme that a world has, or nothing if its players choose. */
export function fixTheme(theme: string | undefined): void {
  fixed = theme;
  apply();
}

/** Follows the system until the player chooses. */
export function offerThemes(): void {
  button.addEventListener("click", () => {
    chosen = isDark() ? "light" : "dark";
    keep("localStorage", "theme", chosen);
    apply();
  });
  system.addEventListener("change", apply);
}
