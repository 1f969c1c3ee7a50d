// What modules add to the web page.

import type { ModuleApi } from "../commands/module.js";
import { declaredEntries, Entry } from "../text/catalogue.js";
import type { Labels } from "../text/labels.js";
import { extensionPoint } from "../world/registry.js";

/** The panel of one of a world's modules, ready for the browser. */
export interface ModulePanel {
  /** That of the module's folder. */
  readonly name: string;
  /** An ES module, whose default export takes the panel kit. */
  readonly script: string;
  readonly style?: string;
}

export const MODULE_PANELS = extensionPoint<ModulePanel>("module-panels", (panel) => panel.name);

export const LABELS = extensionPoint<Labels>("labels", (labels) => labels.group);

const declared = new WeakMap<Labels, readonly Entry[]>();

/** The catalogue's entries for some labels, which the first call declares. */
export function entriesOf(labels: Labels): readonly Entry[] {
  const entries =
    declared.get(labels) ??
    Object.entries(labels.texts).map(([name, text]) => new Entry(labels.group, name, text));
  declared.set(labels, entries);
  return entries;
}

/** By key, each text that a browser does not have, in the language in force. */
export function textsToSend(all: readonly Labels[]): Record<string, string> {
  const borrowed = new Set(all.flatMap(({ borrows = [] }) => borrows));
  const entries = [
    ...all.flatMap(entriesOf).filter(({ isReplaced }) => isReplaced),
    ...declaredEntries().filter(({ key }) => borrowed.has(key)),
  ];
  return Object.fromEntries(entries.map(({ key, text }) => [key, text]));
}

/** Gives a panel's labels their keys in the catalogue, so that a world can reword them. */
export function addLabels(api: ModuleApi, labels: Labels): void {
  entriesOf(labels);
  api.add(LABELS, labels);
}
