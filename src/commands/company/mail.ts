import { excerpt, tally } from "../../text/grammar.js";
import { link, styled } from "../../text/markup.js";
import type { Refusal } from "../../validation/check.js";
import {
  canMail,
  mailboxFull,
  noLetter,
  overlong,
  playerNamed,
  tooMuchMail,
} from "../../validation/company.js";
import type { Entity } from "../../world/entity.js";
import { savedTable } from "../../world/fields.js";
import { optional, text, wholeNumber, word } from "../args.js";
import { defineCommand } from "../command.js";
import { indented } from "../describe/things.js";
import { loggedIn } from "../events.js";
import type { ModuleApi } from "../module.js";
import type { Outcome, Turn } from "../turn.js";
import { ago } from "./ago.js";

interface Letter {
  readonly from: string;
  readonly words: string;
  readonly at: number;
  readonly read?: boolean;
}

const MAILBOXES = savedTable<readonly Letter[]>("mail");

const lettersOf = (owner: Entity): readonly Letter[] => owner.world.records.get(MAILBOXES, owner.path) ?? [];
const setLetters = (owner: Entity, letters: readonly Letter[]): void =>
  owner.world.records.set(MAILBOXES, owner.path, letters.length ? letters : undefined);
const unreadFrom = (sender: Entity, letters: readonly Letter[]): number =>
  letters.filter(({ from, read }) => from === sender.name && !read).length;

/** One sender may fill only a quarter of a mailbox, so that no one can shut out the rest. */
function overLimit(sender: Entity, owner: Entity): Refusal | undefined {
  const { limits, records } = sender.world;
  const letters = lettersOf(owner);
  if (letters.length >= limits.mail || unreadFrom(sender, letters) >= limits.mail / 4)
    return mailboxFull(owner);
  let unread = 0;
  for (const mailbox of records.all(MAILBOXES).values()) unread += unreadFrom(sender, mailbox);
  return unread >= limits.mail ? tooMuchMail(limits.mail) : undefined;
}

function send(turn: Turn, name: string, words: string): Outcome {
  const { actor, now } = turn;
  const owner = playerNamed(actor, name, canMail);
  if ("cause" in owner) return owner;
  const refusal = overlong(words) ?? overLimit(actor, owner);
  if (refusal) return refusal;
  setLetters(owner, [...lettersOf(owner), { from: actor.name, words, at: now }]);
  turn.tell(`You send a letter to ${owner.name}.`);
  return turn.as(owner).tell(`A letter has come from ${actor.name}. Type "mail" to read it.`);
}

/** Unread letters are shown whole, and so become read; the rest are listed. */
function open(turn: Turn, number?: number): Outcome {
  const { actor, now } = turn;
  const letters = lettersOf(actor);
  if (number !== undefined && !letters[number - 1]) return noLetter(number);
  if (!letters.length) return turn.tell("You have no mail.");
  const isShown = (letter: Letter, i: number): boolean =>
    number === undefined ? !letter.read : i === number - 1;
  const lines = letters.flatMap((letter, i) => {
    const heading = link(
      `${i + 1}. From ${styled("person", letter.from)}, ${ago(now - letter.at)}`,
      `mail read ${i + 1}`,
    );
    if (isShown(letter, i)) return `${heading}${letter.read ? "" : " (new)"}: ${letter.words}`;
    return number === undefined ? `${heading}: ${excerpt(letter.words, 40)}` : [];
  });
  if (letters.some((letter, i) => isShown(letter, i) && !letter.read)) {
    setLetters(
      actor,
      letters.map((letter, i) => (isShown(letter, i) ? { ...letter, read: true } : letter)),
    );
  }
  return turn.tell(indented("Your mail:", lines));
}

function discard(turn: Turn, number: number): Outcome {
  const letters = lettersOf(turn.actor);
  if (!letters[number - 1]) return noLetter(number);
  setLetters(turn.actor, letters.toSpliced(number - 1, 1));
  return turn.tell(`You throw letter ${number} away.`);
}

const mail = defineCommand({
  verb: "mail",
  summary: "Write to a player, who need not be connected, or read your own mail.",
  group: "Company",
  args: {
    name: optional(word()),
    words: optional(text()),
    number: optional(wholeNumber()),
    unwanted: optional(wholeNumber()),
  },
  natural: [
    "mail read {number}",
    "mail delete {unwanted}",
    "mail to {name} {words}",
    "mail read",
    "read|check mail",
  ],
  unix: ["mail", "mail {number}", "mail {name} {words}"],
  perform(turn, { name, words, number, unwanted }) {
    if (name !== undefined && words !== undefined) return send(turn, name, words);
    return unwanted === undefined ? open(turn, number) : discard(turn, unwanted);
  },
});

export function addMail(api: ModuleApi): void {
  api.verb(mail);
  api.on(loggedIn, (moment, { actor }) => {
    const unread = lettersOf(actor).filter(({ read }) => !read).length;
    if (unread)
      moment.as(actor).tell(`You have ${tally(unread, "new letter")}. Type "mail" to read your mail.`);
  });
}
