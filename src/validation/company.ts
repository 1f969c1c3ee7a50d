// Speaking to other players: the checks, and the one wording of each refusal.
import { excerpt, fold, listed } from "../text/grammar.js";
import { closest } from "../text/suggest.js";
import type { Entity } from "../world/entity.js";
import { GUEST } from "../world/fields.js";
import { IGNORED, ignores } from "../world/ignoring.js";
import { The } from "../world/names.js";
import { findPlayer } from "../world/players.js";
import { eyesOf, showsTo } from "../world/sight.js";
import { defineCheck, permitted, type Refusal, type Requirement, refusal, validate } from "./check.js";
import { didYouMean } from "./phrasing.js";
import { living, notSelf, reachable } from "./reach.js";

const MOST_IGNORED = 200;
const LONGEST_KEPT_MESSAGE = 2000;

export const listening = defineCheck("listening", ({ actor, thing }) =>
  ignores(thing, actor.name) ? refusal("ignored", `${The(thing)} is ignoring you.`, thing) : undefined,
);

const connected = defineCheck("connected", ({ thing }) =>
  thing.world.isOnline(thing)
    ? undefined
    : refusal("away", `${thing.name} is not connected. Try "mail ${thing.name.toLowerCase()} ...".`, thing),
);

const resident = defineCheck("resident", ({ thing }) =>
  thing.get(GUEST) ? refusal("guest", `${thing.name} is a guest, and has no mailbox.`, thing) : undefined,
);

const roomToIgnore = defineCheck("room-to-ignore", ({ actor }) =>
  (actor.get(IGNORED)?.length ?? 0) < MOST_IGNORED
    ? undefined
    : refusal("ignore-limit", `You cannot ignore more than ${MOST_IGNORED} players.`),
);

export const canTell: Requirement = [notSelf, connected, listening, permitted("tell")];
export const canAddress: Requirement = [notSelf, living, reachable, listening];
export const canMail: Requirement = [resident, listening, permitted("mail")];
export const canIgnore: Requirement = [notSelf, roomToIgnore];

/** The player of that name, wherever they are, if they pass the checks. Only connected players are suggested. */
export function playerNamed(actor: Entity, name: string, checks: Requirement): Entity | Refusal {
  const thing = /^me$/i.test(name) ? actor : findPlayer(actor.world, name.replace(/^users\.|[,:]$/gi, ""));
  if (thing) return validate(checks, { actor, thing }) ?? thing;
  const character = [...actor.outermost.occupants].find(
    (who) => who.blueprint.ids.includes(fold(name)) && showsTo(eyesOf(actor), who),
  );
  if (character)
    return refusal(
      "not-a-player",
      `${The(character)} is not a player. Try "talk to ${fold(name)}".`,
      character,
    );
  const suggestion = closest(
    name.toLowerCase(),
    actor.world.users().map((user) => user.name.toLowerCase()),
  );
  return refusal("no-player", `There is no player called "${excerpt(name)}".${didYouMean(suggestion)}`);
}

/** What is kept, as mail and channel history are, has a tighter limit than a line. */
export const overlong = (words: string): Refusal | undefined =>
  words.length > LONGEST_KEPT_MESSAGE
    ? refusal("message-length", `That is too long to keep: the limit is ${LONGEST_KEPT_MESSAGE} characters.`)
    : undefined;

export const noOneToReplyTo = (): Refusal => refusal("no-reply", "No one has told you anything yet.");
export const notIgnoring = (name: string): Refusal =>
  refusal("not-ignoring", `You are not ignoring "${excerpt(name)}".`);
export const noChannel = (name: string, known: readonly string[]): Refusal =>
  refusal("no-channel", `There is no channel "${excerpt(name)}". There are ${listed(known)}.`);
export const notOnChannel = (name: string): Refusal =>
  refusal("off-channel", `You have left ${name}. Type "join ${name}" to come back.`);
export const noLetter = (number: number): Refusal =>
  refusal("no-letter", `You have no letter ${number}. Type "mail" for the list.`);
export const mailboxFull = (owner: Entity): Refusal =>
  refusal("mailbox-full", `${owner.name} has no room for more mail from you.`, owner);
export const tooMuchMail = (limit: number): Refusal =>
  refusal("mail-limit", `You have ${limit} letters still unread by others, which is the limit.`);
export const tooMuchGuestMail = (): Refusal =>
  refusal(
    "guest-mail",
    "Guests have sent all the mail that they may for now. With an account you can send more.",
  );
