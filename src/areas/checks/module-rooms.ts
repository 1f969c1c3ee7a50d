// What a module does cannot be told without running it, so a room counts as reached if one is given its name.
import { join } from "node:path";
import { fold } from "../../text/grammar.js";
import { areaOf } from "../../world/blueprint.js";
import { eachSliced, type Sliced } from "../../world/slices.js";
import { listModuleSources, readAreaFile } from "../files.js";
import type { Linked } from "../link.js";
import { isOwnKey } from "../own-keys.js";

/** A string literal of one word. That of a template ends with the `${` of its first gap. */
const LITERAL = /["'`]([^\s"'`$]+)(\$\{)?/g;

/** Every text within a value. */
const textsIn = (value: unknown): string[] =>
  typeof value === "string" ? [value] : Object.values(Object(value)).flatMap(textsIn);

/**
 * The rooms whose paths are written in the world's modules, or start with a template's text such as `/ship/deck-${n}`,
 * and those that area files name under `extra` or under a key that a module spells.
 */
export function* roomsKnownToModules(dir: string, world: Linked): Sliced<string[]> {
  const sources = listModuleSources(dir).map((file) => String(readAreaFile(join(dir, "modules"), file)));
  if (!sources.length) return [];
  const literals = [...sources.join("\n").matchAll(LITERAL)];
  const words = new Set(literals.map(([, text = ""]) => fold(text)));
  const starts = literals.flatMap(([, text = "", gap]) => (gap && /^\/.+\//.test(text) ? fold(text) : []));
  const named = new Set(words);
  const note = (holder: object, area: string): void => {
    for (const [key, value] of Object.entries(holder))
      if (key === "extra" || (words.has(key) && !isOwnKey("thing", key)))
        for (const text of textsIn(value).map(fold))
          named.add(text.startsWith("/") ? text : `${area}/${text}`);
  };
  for (const area of world.areas.values()) note(area, area.path);
  yield* eachSliced(world.blueprints.values(), (blueprint) => note(blueprint, areaOf(blueprint.path)));
  return [...world.blueprints.values()].flatMap(({ kind, path }) =>
    kind === "room" && (named.has(path) || starts.some((start) => path.startsWith(start))) ? path : [],
  );
}
