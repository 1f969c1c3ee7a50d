// What a module does cannot be told without running it, so a room counts as reached if one is given its name.
import { join } from "node:path";
import { fold } from "../../text/grammar.js";
import { memoised } from "../../text/memo.js";
import { cachedBy } from "../../world/groups.js";
import { mapSliced, type Sliced } from "../../world/slices.js";
import { listModuleSources, readAreaFile } from "../files.js";
import type { Linked, LinkedArea } from "../link.js";
import { isOwnKey } from "../own-keys.js";

/** A string literal of one word. That of a template ends with the `${` of its first gap. */
const LITERAL = /["'`]([^\s"'`$]+)(\$\{)?/g;

/** Every text within a value. */
const textsIn = (value: unknown): string[] =>
  typeof value === "string" ? [value] : Object.values(Object(value)).flatMap(textsIn);

interface Modules {
  /** The words that are quoted in their source. */
  readonly words: ReadonlySet<string>;
  /** The paths that they may learn of from an area. */
  pathsIn(area: LinkedArea): readonly string[];
}

function readModules(source: string): Modules {
  const literals = [...source.matchAll(LITERAL)];
  const words = new Set(literals.map(([, text = ""]) => fold(text)));
  const starts = literals.flatMap(([, text = "", gap]) => (gap && /^\/.+\//.test(text) ? fold(text) : []));
  const isRead = (key: string): boolean => key === "extra" || (words.has(key) && !isOwnKey("thing", key));
  const pathsIn = cachedBy(({ file: { area }, blueprints }: LinkedArea): string[] => {
    const named = new Set<string>();
    for (const holder of [area, ...blueprints])
      for (const key of Object.keys(holder).filter(isRead))
        for (const text of textsIn(Reflect.get(holder, key))) named.add(text);
    const paths = Array.from(named, fold).map((text) =>
      text.startsWith("/") ? text : `${area.path}/${text}`,
    );
    const templated = blueprints.filter(({ path }) => starts.some((start) => path.startsWith(start)));
    return [...paths, ...templated.map(({ path }) => path)];
  });
  return { words, pathsIn };
}

/** An edit seldom finds the modules changed, and then looks through only its own area. */
const lastRead = memoised(1, readModules, () => true);

/**
 * The rooms whose paths are written in the world's modules, or start with a template's text such as `/ship/deck-${n}`,
 * and those that area files name under `extra` or under a key that a module spells.
 */
export function* roomsKnownToModules(dir: string, world: Linked): Sliced<string[]> {
  const sources = listModuleSources(dir).map((file) => String(readAreaFile(join(dir, "modules"), file)));
  if (!sources.length) return [];
  const { words, pathsIn } = lastRead(sources.join("\n"));
  const isRoom = (path: string): boolean => world.blueprints.get(path)?.kind === "room";
  const byArea = yield* mapSliced(world.byArea.values(), (area) => pathsIn(area).filter(isRoom));
  return [...[...words].filter(isRoom), ...byArea.flat()];
}
