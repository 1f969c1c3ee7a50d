import type { Detail, Linked } from "../../../../sdk.js";
import { type Area, type Blueprint, cachedBy, type LinkedArea, type Sliced } from "../../../../sdk.js";
import { spellFlag } from "../flags.js";
import type { Flag } from "../model.js";
import { notesIn } from "./notes.js";

/** Every detail at any depth, by its full id: `mural.ship`. */
export const detailsById = (details: readonly Detail[] = [], prefix = ""): [string, Detail][] =>
  details.flatMap((detail) => [
    [prefix + detail.key, detail] as [string, Detail],
    ...detailsById(detail.details, `${prefix}${detail.key}.`),
  ]);

/** One thing's flag is `me.` to its own rules, and `thing.` or `here.` to others'. */
export const flagKey = ({ of, name }: Flag): string =>
  spellFlag({ of: of === "player" || of === "world" ? of : "me", name });

/** Whether its holder is only known in play, and so may be a player. */
export const mayBePlayers = ({ of }: Flag): boolean => of === "named" || of === "each" || of === "other";

/** What the checks of one rule need to know of all the others. */
export interface Survey {
  readonly flagsSet: ReadonlySet<string>;
  /** The keys and names of what some rule opens or unlocks. */
  readonly unlocked: ReadonlySet<string>;
}

function surveyAll(holders: readonly { readonly path: string; readonly written: object }[]): Survey {
  const flagsSet = new Set<string>();
  const unlocked = new Set<string>();
  for (const { path, written } of holders) {
    for (const name of Object.keys(Reflect.get(written, "values") ?? {})) flagsSet.add(`me.${name}`);
    for (const note of notesIn(written)) {
      if (note.kind === "sets") flagsSet.add(flagKey(note.flag));
      if (note.kind === "sets" && mayBePlayers(note.flag)) flagsSet.add(note.flag.name);
      if (note.kind !== "target" || (note.use !== "open" && note.use !== "unlock")) continue;
      const name = note.target.ospec.toLowerCase().split(".").at(-1) ?? "";
      unlocked.add(name === "me" ? path : note.target.path).add(name);
    }
  }
  return { flagsSet, unlocked };
}

const surveyOfDrafts = cachedBy(({ drafts }: LinkedArea) => surveyAll(drafts));
const surveyOfSteps = cachedBy((area: Area) => surveyAll([{ path: area.path, written: area }]));

export const surveyOf = cachedBy((world: Linked): Survey => {
  const parts = [
    ...Array.from(world.byArea.values(), surveyOfDrafts),
    ...Array.from(world.areas.values(), surveyOfSteps),
  ];
  return {
    flagsSet: new Set(parts.flatMap(({ flagsSet }) => [...flagsSet])),
    unlocked: new Set(parts.flatMap(({ unlocked }) => [...unlocked])),
  };
});

const namesInArea = cachedBy(
  ({ blueprints }: LinkedArea) =>
    new Set(
      blueprints.flatMap(({ ids, details }) => [
        ...ids,
        ...detailsById(details).flatMap(([, detail]) => detail.ids),
      ]),
    ),
);

/** All that anything answers to, area by area. */
export const namesIn = cachedBy((world: Linked): ReadonlySet<string>[] =>
  Array.from(world.byArea.values(), namesInArea),
);

/** Goes through the areas that are new, so that `surveyOf` and `namesIn` are quick. */
export function* surveyAhead(world: Linked): Sliced {
  for (const area of world.byArea.values()) {
    surveyOfDrafts(area);
    namesInArea(area);
    yield;
  }
}

/** Whether a rule can open this lock, so that it needs no key. */
export function isUnlockedByRule(world: Linked, { path, ids }: Blueprint): boolean {
  const { unlocked } = surveyOf(world);
  return unlocked.has(path) || ids.some((name) => unlocked.has(name));
}
