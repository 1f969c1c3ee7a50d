// Finding things by their numbers.

import {
  type Area,
  areaOf,
  type Blueprint,
  blueprintsWhere,
  type Declaration,
  type Entity,
  excerpt,
  fold,
  groupsOf,
  type Refusal,
  type World,
} from "../../../sdk.js";
import { isDiku } from "../mortals/index.js";
import { findBlueprint, highestVnum, vnumOf, withVnum } from "../triggers/index.js";
import { refuse } from "./messages.js";

export const IMMORTAL = {
  group: "Immortals",
  role: "builder",
  isOffered: isDiku,
  menu: false,
} as const satisfies Partial<Declaration>;

export type Kind = "room" | "character" | "object";

export const kindOf = ({ kind, living }: Blueprint): Kind | undefined =>
  kind === "room" ? kind : kind !== "thing" ? undefined : living ? "character" : "object";

const KIND_WORDS = [
  ["mobile", "character"],
  ["object", "object"],
  ["room", "room"],
] as const;

/** The start of "mobile", "object" or "room". */
export const kindCalled = (typed: string): Kind | undefined =>
  KIND_WORDS.find(([word]) => word.startsWith(fold(typed)))?.[1];

export const numbered = (world: World, kind: Kind, vnum: number): Blueprint | Refusal =>
  findBlueprint(world, kind, String(vnum), "") ?? refuse.noVnum({ kind, vnum: String(vnum) });

const hasVnum = (blueprint: Blueprint): boolean => vnumOf(blueprint) >= 0;

export const blueprintsOf = (world: World, kind: Kind): Blueprint[] =>
  blueprintsWhere(world, hasVnum).filter((each) => kindOf(each) === kind);

/** An import keeps a zone's number. In Merc and ROM, which have none, its file's name may start with one. */
export const zoneNumberOf = ({ extra, path }: Area): number | undefined => {
  const number = extra?.number ?? /^\/(\d+)/.exec(path)?.[1];
  return number === undefined ? undefined : Number(number);
};

/** By its number or its path. A dot, or nothing, is the one that the actor is in. */
export function zoneCalled(actor: Entity, typed = "."): Area | Refusal {
  const { areas } = actor.world.definitions;
  const path = typed === "." ? areaOf(actor.outermost.blueprint.path) : `/${fold(typed).replace(/^\//, "")}`;
  const area = areas.get(path) ?? [...areas.values()].find((each) => String(zoneNumberOf(each)) === typed);
  return area ?? refuse.noZone({ name: excerpt(typed) });
}

/** The lowest number from the start of a zone's range that nothing of its kind has, in any zone. */
export function freeVnum(world: World, area: string, kind: string): number | undefined {
  const [first, last] =
    String(world.definitions.areas.get(area)?.extra?.vnums ?? "")
      .match(/\d+/g)
      ?.map(Number) ?? [];
  const own = (groupsOf(world.definitions).get(area) ?? []).map(vnumOf).filter((vnum) => vnum >= 0);
  let vnum = first ?? own.sort((a, b) => a - b)[0];
  if (vnum === undefined) return undefined;
  for (; vnum <= (last ?? Infinity); vnum++)
    if (!withVnum(world, vnum).some((each) => each.kind === kind)) return vnum;
  // A zone that is full goes on above every other, so as not to take its neighbour's numbers.
  return Math.max(vnum, highestVnum(world) + 1);
}
