import {
  ago,
  defineCommand,
  deletedName,
  type Entity,
  excerpt,
  GUEST,
  indented,
  isRefusal,
  LONGEST_KEPT_MESSAGE,
  link,
  loggedIn,
  type ModuleApi,
  type Outcome,
  optional,
  overlong,
  PLAYER_DATA,
  type PlayerData,
  playerNamed,
  type Quota,
  quotaOf,
  type Refusal,
  savedTable,
  styled,
  type Turn,
  tally,
  text,
  updateRows,
  type World,
  wholeNumber,
  withCode,
  word,
} from "../../sdk.js";
import { openEditor } from "../editor/index.js";
import { canMail, mailboxFull, noLetter, tooMuchGuestMail, tooMuchMail } from "./checks.js";

interface Letter {
  readonly from: string;
  readonly words: string;
  readonly at: number;
  readonly read?: boolean;
  /** The quota of the guest who sent it. */
  readonly guest?: Quota;
}

const MAILBOXES = savedTable<readonly Letter[]>("mail", { literal: true });

const lettersOf = (owner: Entity): readonly Letter[] => owner.world.records.get(MAILBOXES, owner.path) ?? [];
const setLetters = (owner: Entity, letters: readonly Letter[]): void =>
  owner.world.records.set(MAILBOXES, owner.path, letters.length ? letters : undefined);
/** All guests together may have this many senders' worth of letters kept. */
const GUEST_ALLOWANCES = 10;

const isFrom = (sender: Entity, { from, guest }: Letter): boolean =>
  sender.get(GUEST) ? guest === quotaOf(sender) : guest === undefined && from === sender.name;
const unreadFrom = (sender: Entity, letters: readonly Letter[]): number =>
  letters.filter((letter) => !letter.read && isFrom(sender, letter)).length;

/**
 * One sender may fill only a quarter of a mailbox, so that no one can shut out the rest. Guests' letters have half a
 * mailbox of their own, and take no place from those of accounts.
 */
function overLimit(sender: Entity, owner: Entity): Refusal | undefined {
  const { limits, records, work } = sender.world;
  const isGuest = sender.get(GUEST) === true;
  const isPeer = ({ guest }: Letter): boolean => (guest !== undefined) === isGuest;
  const letters = lettersOf(owner).filter(isPeer);
  if (letters.length >= limits.mail / (isGuest ? 2 : 1) || unreadFrom(sender, letters) >= limits.mail / 4)
    return mailboxFull(owner);
  let unread = 0;
  let peers = 0;
  for (const mailbox of records.all(MAILBOXES).values()) {
    work.spend(mailbox.length >> 2);
    unread += unreadFrom(sender, mailbox);
    peers += mailbox.filter((letter) => !letter.read && isPeer(letter)).length;
  }
  if (unread >= limits.mail) return tooMuchMail(limits.mail);
  return isGuest && peers >= limits.mail * GUEST_ALLOWANCES ? tooMuchGuestMail() : undefined;
}

function send(turn: Turn, name: string, words: string): Outcome {
  const { actor, now } = turn;
  const owner = playerNamed(actor, name, canMail);
  if (isRefusal(owner)) return owner;
  const refusal = overlong(words) ?? overLimit(actor, owner);
  if (refusal) return refusal;
  setLetters(owner, [
    ...lettersOf(owner),
    { from: actor.name, words, at: now, guest: actor.get(GUEST) ? quotaOf(actor) : undefined },
  ]);
  turn.tell(`You send a letter to ${owner.name}.`);
  return turn.as(owner).tell(withCode(`A letter has come from ${actor.name}. Type \`mail\` to read it.`));
}

/** Each line is marked, so that none can pass for the heading of another letter. */
const bodyOf = ({ words }: Letter): string =>
  words.includes("\n") ? `\n${words}`.replaceAll("\n", "\n  | ") : ` ${words}`;

function compose(turn: Turn, name: string): Outcome {
  const owner = playerNamed(turn.actor, name, canMail);
  if (isRefusal(owner)) return owner;
  return (
    overLimit(turn.actor, owner) ??
    openEditor(turn, {
      subject: `a letter to ${owner.name}`,
      limit: LONGEST_KEPT_MESSAGE,
      save: (later, words) =>
        words ? send(later, owner.name, words) : later.tell("The letter was empty, so it was not sent."),
    })
  );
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
    if (isShown(letter, i)) return `${heading}${letter.read ? "" : " (new)"}:${bodyOf(letter)}`;
    return number === undefined ? `${heading}: ${excerpt(letter.words.replaceAll("\n", " "), 40)}` : [];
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

function discardAll(turn: Turn): void {
  const { length } = lettersOf(turn.actor);
  setLetters(turn.actor, []);
  turn.tell(length ? `You throw ${tally(length, "letter")} away.` : "You have no mail.");
}

const mail = defineCommand({
  verb: "mail",
  summary: "Write to a player, who need not be connected, or read your own mail.",
  help: '"mail bob" alone opens the editor, for a letter of several lines. "mail delete 2" throws one letter away, and "mail delete all" every one.',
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
    "mail to {name}",
    "mail read",
    "read|check mail",
  ],
  unix: ["mail", "mail {number}", "mail {name}", "mail {name} {words}"],
  perform(turn, { name, words, number, unwanted }) {
    if (/^delete all$/i.test(`${name} ${words}`)) return discardAll(turn);
    if (name !== undefined) return words === undefined ? compose(turn, name) : send(turn, name, words);
    return unwanted === undefined ? open(turn, number) : discard(turn, unwanted);
  },
});

function resign(world: World, name: string, from: string): void {
  const isTheirs = (letter: Letter): boolean => letter.from === name && letter.guest === undefined;
  updateRows(world, MAILBOXES, (letters) =>
    letters.some(isTheirs)
      ? letters.map((letter) => (isTheirs(letter) ? { ...letter, from } : letter))
      : undefined,
  );
}

const letters: PlayerData = {
  name: "mail",
  rename(player, from) {
    const { records } = player.world;
    setLetters(player, records.get(MAILBOXES, from.path) ?? []);
    records.set(MAILBOXES, from.path, undefined);
    resign(player.world, from.name, player.name);
  },
  remove(player) {
    setLetters(player, []);
    resign(player.world, player.name, deletedName(player.name));
  },
  export: (player) => lettersOf(player).map(({ from, words, at }) => ({ from, words, at })),
};

export function addMail(api: ModuleApi): void {
  api.add(PLAYER_DATA, letters);
  api.verb(mail);
  api.on(
    loggedIn,
    (ctx, { actor }) => {
      const unread = lettersOf(actor).filter(({ read }) => !read).length;
      if (unread)
        ctx
          .as(actor)
          .tell(withCode(`You have ${tally(unread, "new letter")}. Type \`mail\` to read your mail.`));
    },
    2,
  );
}
