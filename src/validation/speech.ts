// Addressing someone: the checks that every way of doing so shares.

import { excerpt, fold } from "../text/grammar.js";
import { closest } from "../text/suggest.js";
import type { Entity } from "../world/entity.js";
import { findPlayer } from "../world/players.js";
import { eyesOf, showsTo, usersSeenBy } from "../world/sight.js";
import { defineCheck, permitted, type Refusal, type Requirement, validate } from "./check.js";
import { didYouMean } from "./phrasing.js";
import { living, notSelf, reachable } from "./reach.js";
import { defineRefusals } from "./refusals.js";

const refuse = defineRefusals("speech", {
  ignored: "{The thing} is ignoring you.",
  notAPlayer: '{The thing} is not a player. Try "talk to {name}".',
  noPlayer:
    '{isArticle? Name a player, with no article before the name.|There is no player called "{name}".{suggestion}}',
  messageLength: "That is too long to keep: the limit is {limit} characters.",
});

export const LONGEST_KEPT_MESSAGE = 2000;

const mayHear = permitted("hear");

/**
 * Whether a guard of "hear" keeps a listener from a speaker, by any route. The speaker comes by name, as `words`,
 * since a channel's history outlasts those who spoke.
 */
export const ignores = (listener: Entity, speaker: string): boolean =>
  mayHear.test({ actor: listener, thing: listener, words: speaker }) !== undefined;

export const listening = defineCheck("listening", ({ actor, thing }) =>
  ignores(thing, actor.name) ? { ...refuse.ignored({ thing }), secret: true } : undefined,
);

/** Asked before a player's words are put where others will read them, on a channel, a board or their own person. */
export const speechRefusal = (actor: Entity): Refusal | undefined =>
  validate(permitted("speak"), { actor, thing: actor });

export const canAddress: Requirement = [notSelf, living, reachable, listening];

/** The player of that name, wherever they are, if they pass the checks. Only connected players are suggested. */
export function playerNamed(actor: Entity, name: string, checks: Requirement): Entity | Refusal {
  const thing = /^me$/i.test(name) ? actor : findPlayer(actor.world, name.replace(/^users\.|[,:]$/gi, ""));
  if (thing) return validate(checks, { actor, thing }) ?? thing;
  const character = [...actor.outermost.occupants].find(
    (who) => who.blueprint.ids.includes(fold(name)) && showsTo(eyesOf(actor), who),
  );
  if (character) return refuse.notAPlayer({ thing: character, name: fold(name) });
  const suggestion = closest(
    name.toLowerCase(),
    usersSeenBy(actor).map((user) => user.name.toLowerCase()),
  );
  return refuse.noPlayer({
    isArticle: /^(?:the|an?)$/i.test(name),
    name: excerpt(name),
    suggestion: didYouMean(suggestion),
  });
}

/** What is kept, as mail and channel history are, has a tighter limit than a line. */
export const overlong = (words: string): Refusal | undefined =>
  words.length > LONGEST_KEPT_MESSAGE ? refuse.messageLength({ limit: LONGEST_KEPT_MESSAGE }) : undefined;
