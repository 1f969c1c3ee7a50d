import { excerpt, fold } from "../text/grammar.js";
import type { Exit } from "../world/blueprint.js";
import { fullDirection } from "../world/directions.js";
import type { Entity } from "../world/entity.js";
import { passingField } from "../world/fields.js";
import { doorOf, exitsOf, eyesOf } from "../world/sight.js";
import { hasVisited } from "../world/visits.js";
import { defineCheck, permitted, type Refusal, type Requirement, validate } from "./check.js";
import { closed, noExit, nowhere } from "./wording.js";

/** The exit that a word means to someone, if they know of it. */
export function findExit(actor: Entity, word: string): Exit | undefined {
  const name = fold(word);
  const exits = exitsOf(eyesOf(actor), actor.outermost);
  return exits.find((exit) => exit.name === name) ?? exits.find((exit) => exit.name === fullDirection(name));
}

export const destinationOf = (room: Entity, exit: Exit): Entity | undefined =>
  exit.to === undefined ? undefined : room.world.find(exit.to);

export const CAME_FROM = passingField<Entity>("cameFrom");

/** A walker may also name a way by its door, by a place that they know it leads to, or as "back". */
function otherExit(actor: Entity, word: string): Exit | undefined {
  const [room, name] = [actor.outermost, fold(word)];
  const ways = exitsOf(eyesOf(actor), room);
  const back = actor.get(CAME_FROM);
  if (name === "back") return back && ways.find((exit) => destinationOf(room, exit) === back);
  const meant = ways.filter((exit) => {
    const to = destinationOf(room, exit);
    const isKnownAs = to && hasVisited(actor, to) && ` ${fold(to.name)} `.includes(` ${name} `);
    return isKnownAs || doorOf(room, exit)?.blueprint.ids.includes(name);
  });
  return meant.length === 1 ? meant[0] : undefined;
}

const doorOpen = defineCheck("door-open", ({ thing: room, exit }) => {
  const door = exit && doorOf(room, exit);
  return door?.isClosed ? closed(door) : undefined;
});

const canLeave: Requirement = [doorOpen, permitted("leave")];
const canEnter: Requirement = permitted("enter");

/** The way that `word` names, or why the actor cannot take it. */
export function passage(actor: Entity, word: string): { exit: Exit; to: Entity } | Refusal {
  const from = actor.outermost;
  const exit = findExit(actor, word) ?? otherExit(actor, word);
  const to = exit && destinationOf(from, exit);
  if (!exit || !to)
    return { check: "exit-exists", ...noExit(fullDirection(fold(word)) ?? excerpt(fold(word))) };
  return (
    validate(canLeave, { actor, thing: from, other: to, exit }) ??
    validate(canEnter, { actor, thing: to, other: from, exit }) ?? { exit, to }
  );
}

export const canGoTo: Requirement = defineCheck("in-a-room", ({ thing }) =>
  thing.outermost.isRoom ? undefined : nowhere(thing),
);
