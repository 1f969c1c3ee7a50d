import { mayBuild } from "../world/authority.js";
import type { Entity } from "../world/entity.js";
import { type Eyes, isOpaque } from "../world/sight.js";
import { isPlainToSee, type Property } from "./properties.js";
import { contentsKnown, deepContents } from "./reach.js";

const always = (): boolean => true;

/** For a player it leaves out what they cannot see, or it would tell them what a closed box holds. */
function weightOf(thing: Entity, eyes: Eyes): number | undefined {
  if (thing.isRoom || thing.blueprint.kind === "door") return undefined;
  if (!eyes || !thing.held) return thing.weight;
  let weight = thing.blueprint.weight ?? 1;
  for (const inner of deepContents(eyes, thing)) weight += inner.blueprint.weight ?? 1;
  return Math.round(weight * 1e6) / 1e6;
}

function isEmpty(thing: Entity, eyes: Eyes): boolean | undefined {
  const { container, surface, enterable } = thing.blueprint;
  if (!container && !surface && !enterable && !thing.isRoom) return undefined;
  if (!eyes) return thing.contents.size === 0;
  const contents = contentsKnown(eyes, thing);
  return contents.length ? false : isOpaque(thing) && !mayBuild(eyes, thing) ? undefined : true;
}

export const KERNEL_PROPERTIES: readonly Property[] = [
  {
    name: "name",
    summary: "its name, as it is shown",
    known: (player, thing) => thing.isPlayer || isPlainToSee(player, thing),
    get: (thing) => thing.name,
    ofDetail: (_, path) => path.at(-1),
  },
  {
    name: "weight",
    summary: "what it weighs, with all that can be seen in it",
    known: "seen",
    words: { least: ["lightest"], most: ["heaviest"] },
    get: weightOf,
  },
  {
    name: "living",
    summary: "it is alive",
    known: always,
    words: { adjectives: ["living"] },
    get: (thing) => thing.isLiving,
  },
  {
    name: "player",
    summary: "it is a player",
    known: always,
    words: { nouns: ["player"] },
    get: (thing) => thing.isPlayer,
  },
  { name: "room", summary: "it is a room", known: always, get: (thing) => thing.isRoom },
  {
    name: "container",
    summary: "things can be put in it",
    known: "seen",
    words: { nouns: ["container"] },
    get: (thing) => thing.blueprint.container !== undefined,
  },
  {
    name: "open",
    summary: "it is a container or a door, and is open",
    known: "seen",
    words: { adjectives: ["open", "opened"] },
    get: (thing) => thing.closure && !thing.isClosed,
  },
  {
    name: "closed",
    summary: "it is a container or a door, and is closed",
    known: "seen",
    words: { adjectives: ["closed", "shut"] },
    get: (thing) => thing.closure && thing.isClosed,
  },
  {
    name: "locked",
    summary: "it is locked",
    known: "never",
    words: { adjectives: ["locked"], negations: ["unlocked"] },
    get: (thing) => thing.closure && thing.isLocked,
  },
  {
    name: "empty",
    summary: "it can hold things, and can be seen to hold none",
    known: "seen",
    words: { adjectives: ["empty"] },
    get: isEmpty,
  },
];
