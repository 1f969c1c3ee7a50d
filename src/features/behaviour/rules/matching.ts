// Which rules an event is for.

import {
  ACTIONS,
  type DetailPath,
  type Entity,
  type Exit,
  fold,
  memoised,
  singular,
  type World,
} from "../../../sdk.js";
import { WORKING_WORDS } from "../../basics/exploration/index.js";
import { catalogueOf } from "./catalogue.js";
import { RULE_EVENTS } from "./extending.js";
import type { Rule } from "./model.js";
import type { Scene } from "./scene.js";

/** Something that has happened, or that someone is about to do, in the terms by which rules are matched to it. */
export interface HeardEvent extends Omit<Scene, "owner"> {
  readonly event: string;
  readonly details?: DetailPath;
  readonly exit?: Exit;
  readonly verb?: string;
  readonly result?: string;
}

/** Past this many things in a room or in hand, it is quicker to ask where the owners of rules are. */
const CLUTTERED = 100;
const isAmbient = (world: World, event: string): boolean =>
  (world.registry(RULE_EVENTS).get(event) ?? world.registry(ACTIONS).get(event))?.isAmbient === true;
const ON_PARTS: ReadonlySet<string> = new Set(["look", "read", "search", "use"]);

/** Words between spaces, without punctuation or plurals. */
const spaced = memoised(
  2048,
  (text) => ` ${(fold(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map(singular).join(" ")} `,
);

const mentions = (text: string, phrase: string): boolean =>
  spaced(phrase).trim() ? spaced(text).includes(spaced(phrase)) : text.includes(phrase);

/** All that might have a rule for it: what it involves first, and the room last. */
export function ownersNear({ event, room, player, thing, other }: HeardEvent): Entity[] {
  const { world } = room;
  const owners = new Set<Entity>();
  const consider = (entity: Entity | undefined): void => {
    if (entity?.blueprint.rules && entity !== player && entity !== room) owners.add(entity);
  };
  const considerIn = (holder: Entity): void => {
    const paths = catalogueOf(world).owners.get(event) ?? [];
    const { size } = holder.contents;
    const others =
      size > CLUTTERED && paths.length < size ? paths.map((path) => world.instances(path)) : undefined;
    const isQuicker = others && others.reduce((sum, each) => sum + each.size, 0) < size;
    for (const group of isQuicker ? others : [holder.contents]) {
      world.work.spend(group.size >> 3);
      for (const entity of group) if (entity.env === holder) consider(entity);
    }
  };
  if (!isAmbient(world, event)) {
    consider(thing);
    consider(other);
  }
  considerIn(room);
  if (player?.enclosure) considerIn(player.enclosure);
  if (player) considerIn(player);
  if (room.blueprint.rules) owners.add(room);
  return [...owners];
}

function concerns(rule: Rule, owner: Entity, { event, thing, other }: HeardEvent): boolean {
  if (rule.on.includes("receive") && owner === other && (event === "put" || event === "give")) return true;
  if (!rule.on.includes(event)) return false;
  if (isAmbient(owner.world, event) || rule.others || owner === thing || owner === other) return true;
  // A character's rule for being given an apple is not for apples that go to someone else.
  if (rule.things) return !owner.isLiving || (event !== "give" && event !== "show");
  return owner.isRoom && !ON_PARTS.has(event);
}

export function isOnPart(
  { details: wanted, exits }: Rule,
  { event, details = [], exit }: HeardEvent,
): boolean {
  if (exits) return exit !== undefined && (exits.includes(exit.name) || exits.includes("*"));
  if (wanted) return details.length > 0 && (wanted.includes(details.join(".")) || wanted.includes("*"));
  return !details.length && !(exit && ON_PARTS.has(event));
}

const allows = (wanted: readonly string[] | undefined, actual: string | undefined): boolean =>
  !wanted || (actual !== undefined && wanted.includes(actual));

/** Smelling a lever does not pull it. */
const isForVerb = ({ verbs }: Rule, { event, verb }: HeardEvent): boolean =>
  verbs || event !== "use" ? allows(verbs, verb) : verb === undefined || WORKING_WORDS.includes(verb);

/** All that a rule asks of an event, short of its conditions. */
export function isFor(rule: Rule, owner: Entity, heard: HeardEvent): boolean {
  owner.world.work.spend(1);
  if (!concerns(rule, owner, heard)) return false;
  owner.world.work.spend((rule.words?.length ?? 0) * (4 + ((heard.words?.length ?? 0) >> 4)));
  const { player, thing, other, words = "" } = heard;
  const by = rule.by ?? (rule.refuse === undefined ? "players" : "anyone");
  return (
    (by === "anyone" || (by === "players") === player?.isPlayer) &&
    allows(rule.things, thing?.blueprint.path) &&
    allows(rule.others, other?.blueprint.path) &&
    isForVerb(rule, heard) &&
    allows(rule.results, heard.result) &&
    isOnPart(rule, heard) &&
    (rule.words?.some((phrase) => mentions(words, phrase)) ?? true)
  );
}
