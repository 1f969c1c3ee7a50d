// An area that was in play before it had authors is `trusted: as-built`. What it does goes on working everywhere, so
// its authors may add and change only what does nothing: words, rooms, exits and plain things.

import {
  type Area,
  areaOf,
  type Blueprint,
  blueprintsNotIn,
  cachedBy,
  type Definitions,
  type Edit,
  groupsOf,
  type Placement,
  sortedJson,
} from "../../../sdk.js";

// These list what is harmless, so a key that a feature or a module adds is refused without more ado.
const WORDING = "path kind name plural ids description presence text pronouns details exits contents".split(
  " ",
);
const PLAIN = [...WORDING, ..."was weight fixed hidden living container door surface".split(" ")];
const PLAIN_IN_AREA = "path title credits authors trusted".split(" ");
const PLAIN_IN_PART = "key ids name description text hidden details to door".split(" ");
const PLAIN_IN_PLACEMENT = ["thing", "contents"];

const otherThan = (keys: readonly string[], value: object | undefined): [string, unknown][] =>
  Object.entries(value ?? {}).filter(([key, each]) => each !== undefined && !keys.includes(key));

interface Part {
  readonly details?: readonly Part[];
}

const workingsOfParts = (parts: readonly Part[] = []): unknown[] =>
  parts.flatMap((part) => [...otherThan(PLAIN_IN_PART, part), ...workingsOfParts(part.details)]);

/** Gives all of a blueprint that does something, or has worth. For a plain one that is an empty list. */
const workingsIn = cachedBy((definitions: Definitions) => {
  const isPlain = cachedBy((placement: Placement): boolean => {
    const thing = definitions.blueprints.get(placement.thing);
    if (otherThan(PLAIN_IN_PLACEMENT, placement).length || (thing && workingsOf(thing).length)) return false;
    return placement.contents?.every(isPlain) ?? true;
  });
  const workingsOf = cachedBy((blueprint: Blueprint): unknown[] => {
    const { kind, details, exits, contents = [] } = blueprint;
    // To make a character with a purse lifeless, or a fixed hoard loose, is to change what it does.
    const hasKeys = kind === "thing" && otherThan(PLAIN, blueprint).length > 0;
    return [
      ...otherThan(hasKeys ? WORDING : PLAIN, blueprint).sort(([a], [b]) => a.localeCompare(b)),
      ...workingsOfParts(details),
      ...workingsOfParts(exits as readonly Part[] | undefined),
      ...contents.filter((placement) => !isPlain(placement)),
    ];
  });
  return workingsOf;
});

export const isAsBuilt = (area: Area | undefined): boolean => area?.trusted === "as-built";

export const isPlain = (definitions: Definitions, blueprint: Blueprint): boolean =>
  !workingsIn(definitions)(blueprint).length;

/** Whether an area that is about to get its first author has anything that confinement might stop. */
export function isInPlay(definitions: Definitions, path: string): boolean {
  const area = definitions.areas.get(path);
  if (!area || area.authors || area.trusted) return false;
  const blueprints = groupsOf(definitions).get(path) ?? [];
  return otherThan(PLAIN_IN_AREA, area).length > 0 || blueprints.some((each) => !isPlain(definitions, each));
}

/** The edits that give an area these authors, and keep what it already does working. */
export function listingAuthors(definitions: Definitions, path: string, authors: readonly string[]): Edit[] {
  const put = (key: string, value: unknown): Edit => ({ put: { path, kind: "area", keys: [key] }, value });
  return [put("authors", authors), ...(isInPlay(definitions, path) ? [put("trusted", "as-built")] : [])];
}

/** The path of something in an as-built area whose workings differ between the two, if there is one. */
export function changedWorkings(current: Definitions, next: Definitions, area: string): string | undefined {
  const differs = (of: (definitions: Definitions) => unknown): boolean =>
    sortedJson(of(current)) !== sortedJson(of(next));
  if (differs(({ areas }) => Object.fromEntries(otherThan(PLAIN_IN_AREA, areas.get(area))))) return area;
  return [...blueprintsNotIn(next, current), ...blueprintsNotIn(current, next)]
    .map(({ path }) => path)
    .filter((path) => areaOf(path) === area)
    .find((path) =>
      differs((definitions) => {
        const blueprint = definitions.blueprints.get(path);
        return blueprint ? workingsIn(definitions)(blueprint) : [];
      }),
    );
}
