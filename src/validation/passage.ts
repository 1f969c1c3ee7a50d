import { excerpt, fold } from "../text/grammar.js";
import type { Exit } from "../world/blueprint.js";
import { fullDirection } from "../world/directions.js";
import type { Entity } from "../world/entity.js";
import { transientField } from "../world/fields.js";
import { placeFrom } from "../world/places.js";
import { doorOf, exitsOf, eyesOf, usableExits } from "../world/sight.js";
import { typedDirection, wayMeant } from "../world/typed-directions.js";
import { hasVisited } from "../world/visits.js";
import { defineCheck, isRefusal, permitted, type Refusal, type Requirement, validate } from "./check.js";
import { closed, noExit, nowhere, whichWay } from "./wording.js";

/** The exit that a word means to someone, if they know of it. */
export function findExit(actor: Entity, word: string): Exit | undefined {
  const name = fold(word);
  const exits = usableExits(eyesOf(actor), actor.outermost);
  return exits.find((exit) => exit.name === name) ?? exits.find((exit) => exit.name === wayMeant(name));
}

/** The room that an exit leads to. Give `who` if you can, since each player may have their own copy of that room. */
export const destinationOf = (room: Entity, exit: Exit, who?: Entity): Entity | undefined =>
  exit.to === undefined ? undefined : placeFrom(room, exit.to, who);

export const CAME_FROM = transientField<Entity>("cameFrom", { safe: "visitors" });

const OUT = /^out(?:side)?$/;

const hasWords = (text: string | undefined, words: string): boolean =>
  ` ${fold(text ?? "").replace(/[.,;:!?"]/g, "")} `.includes(` ${words} `);

/**
 * A walker may also name a way by its door, by a place that they have been to or been told of, as "back", or as
 * "out" if there is no other.
 */
function otherExit(actor: Entity, word: string): Exit | undefined {
  const room = actor.outermost;
  const name = fold(word);
  const ways = (name === "back" || OUT.test(name) ? usableExits : exitsOf)(eyesOf(actor), room);
  const back = actor.get(CAME_FROM);
  if (name === "back") return back && ways.find((exit) => destinationOf(room, exit, actor) === back);
  const meant = ways.filter((exit) => {
    const to = destinationOf(room, exit, actor);
    if (OUT.test(name)) return to !== undefined;
    const isToldOf = [room.blueprint.description, exit.description].some((text) => hasWords(text, name));
    const isKnownAs = to && (isToldOf || hasVisited(actor, to)) && hasWords(to.name, name);
    return isKnownAs || doorOf(room, exit)?.blueprint.ids.includes(name);
  });
  return meant.length === 1 ? meant[0] : undefined;
}

/** `upstairs`, `up the stairs`, `north to the square`. */
function byDirection(actor: Entity, words: string): Exit | undefined {
  const [first = ""] = fold(words).split(/ |(?<=^up|^down)stairs$/);
  return first.length > 1 && fullDirection(first) ? findExit(actor, first) : undefined;
}

function noSuchWay(actor: Entity, name: string): Refusal {
  const ways = exitsOf(eyesOf(actor), actor.outermost).filter(({ to }) => to !== undefined);
  return OUT.test(name) && ways.length > 1
    ? whichWay(ways.map((exit) => exit.name))
    : noExit(typedDirection(name) ?? excerpt(name));
}

const doorOpen = defineCheck("door-open", ({ thing: room, exit }) => {
  const door = exit && doorOf(room, exit);
  return door?.isClosed ? closed(door) : undefined;
});

export const canLeave: Requirement = [doorOpen, permitted("leave")];
const canEnter: Requirement = permitted("enter");

/** The way out that `word` names, or the refusal for there being none. */
export function findWay(actor: Entity, word: string): Exit | Refusal {
  const exit = findExit(actor, word) ?? otherExit(actor, word) ?? byDirection(actor, word);
  return exit && destinationOf(actor.outermost, exit)
    ? exit
    : { check: "exit-exists", ...noSuchWay(actor, fold(word)) };
}

/** Why the actor cannot take an exit of their room, if they cannot. */
export function refusalToPass(actor: Entity, exit: Exit): Refusal | undefined {
  const from = actor.outermost;
  const to = from.exits?.some(({ name }) => name === exit.name)
    ? destinationOf(from, exit, actor)
    : undefined;
  if (!to) return { check: "exit-exists", ...noExit(exit.name) };
  return (
    validate(canLeave, { actor, thing: from, other: to, exit }) ??
    validate(canEnter, { actor, thing: to, other: from, exit })
  );
}

/** The way that `word` names, or why the actor cannot take it. */
export function passage(actor: Entity, word: string): { exit: Exit; to: Entity } | Refusal {
  const exit = findWay(actor, word);
  if (isRefusal(exit)) return exit;
  return refusalToPass(actor, exit) ?? { exit, to: destinationOf(actor.outermost, exit, actor) as Entity };
}

export const canGoTo: Requirement = defineCheck("in-a-room", ({ thing }) =>
  thing.outermost.isRoom ? undefined : nowhere(thing),
);
