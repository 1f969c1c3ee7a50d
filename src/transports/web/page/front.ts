// Gives the page its world's wording, look and panels: those that came in the page itself, and then any that replace them.
import { byId, make } from "../../../panel-kit/dom.js";
import * as kit from "../../../panel-kit/index.js";
import { setWording } from "../../../panel-kit/labels.js";
import { type Panel, setModulePanels } from "../../../panel-kit/registry.js";
import type { Front } from "../protocol.js";
import { labelElements } from "./labels.js";
import { fixTheme } from "./theme.js";

export const firstFront: Front = JSON.parse(byId("front").textContent);

/** The old sheets stay until the new have loaded, so that the page is never seen without any. */
function restyle(styles: readonly string[]): void {
  const old = [...document.querySelectorAll("link.world")];
  if (String(old.map((link) => link.getAttribute("href"))) === String(styles)) return;
  const links = styles.map((href) => make("link", { rel: "stylesheet", class: "world", href }));
  const loads = links.map(
    (link) => new Promise((done) => Object.assign(link, { onload: done, onerror: done })),
  );
  document.head.append(...links);
  void Promise.all(loads).then(() => old.map((link) => link.remove()));
}

export function showFront({ title, language, labels, icon, theme, styles }: Front): void {
  setWording(language, labels);
  labelElements();
  document.documentElement.lang = language;
  document.title = title;
  byId("title").textContent = title;
  for (const image of document.querySelectorAll("img.icon")) image.setAttribute("src", icon);
  document.querySelector("link[rel=icon]")?.setAttribute("href", icon);
  fixTheme(theme);
  restyle(styles);
}

/** A module's script that fails is reported in the console, and costs the page only that module's panels. */
async function panelsIn(script: string): Promise<Panel[]> {
  const panels: Panel[] = [];
  try {
    const { default: run } = await import(new URL(script, location.href).href);
    run({ ...kit, addPanel: (panel: Panel) => void panels.push(panel) });
  } catch (error) {
    reportError(error);
  }
  return panels;
}

export async function loadPanels({ scripts }: Front): Promise<void> {
  setModulePanels((await Promise.all(scripts.map(panelsIn))).flat());
}
