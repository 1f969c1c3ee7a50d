import {
  defineLimit,
  deletedName,
  type Entity,
  GUEST,
  type PlayerData,
  type Quota,
  quotaOf,
  type Refusal,
  savedTable,
  updateRows,
  type World,
} from "../../../sdk.js";
import { mailboxFull, tooMuchGuestMail, tooMuchMail } from "./checks.js";

export interface Letter {
  readonly from: string;
  readonly words: string;
  readonly at: number;
  readonly read?: boolean;
  /** The quota of the guest who sent it. */
  readonly guest?: Quota;
}

/** How many letters a mailbox holds, and how many of one sender may be unread. */
export const MAIL_LIMIT = defineLimit(
  "mail",
  200,
  "Letters in a mailbox, and a sender's unread letters. More are refused. One sender may fill a quarter of a mailbox.",
);

const MAILBOXES = savedTable<readonly Letter[]>("mail", { literal: true });

export const lettersOf = (owner: Entity): readonly Letter[] =>
  owner.world.records.get(MAILBOXES, owner.path) ?? [];
export const setLetters = (owner: Entity, letters: readonly Letter[]): void =>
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
export function overLimit(sender: Entity, owner: Entity): Refusal | undefined {
  const { records, work } = sender.world;
  const limit = MAIL_LIMIT.of(sender.world);
  const isGuest = sender.get(GUEST) === true;
  const isPeer = ({ guest }: Letter): boolean => (guest !== undefined) === isGuest;
  const letters = lettersOf(owner).filter(isPeer);
  if (letters.length >= limit / (isGuest ? 2 : 1) || unreadFrom(sender, letters) >= limit / 4)
    return mailboxFull(owner);
  let unread = 0;
  let peers = 0;
  for (const mailbox of records.all(MAILBOXES).values()) {
    work.spend(mailbox.length >> 2);
    unread += unreadFrom(sender, mailbox);
    peers += mailbox.filter((letter) => !letter.read && isPeer(letter)).length;
  }
  if (unread >= limit) return tooMuchMail(limit);
  return isGuest && peers >= limit * GUEST_ALLOWANCES ? tooMuchGuestMail() : undefined;
}

function renameSender(world: World, name: string, from: string): void {
  const isTheirs = (letter: Letter): boolean => letter.from === name && letter.guest === undefined;
  updateRows(world, MAILBOXES, (letters) =>
    letters.some(isTheirs)
      ? letters.map((letter) => (isTheirs(letter) ? { ...letter, from } : letter))
      : undefined,
  );
}

export const ownLetters: PlayerData = {
  name: "mail",
  rename(player, from) {
    const { records } = player.world;
    setLetters(player, records.get(MAILBOXES, from.path) ?? []);
    records.set(MAILBOXES, from.path, undefined);
    renameSender(player.world, from.name, player.name);
  },
  remove(player) {
    setLetters(player, []);
    renameSender(player.world, player.name, deletedName(player.name));
  },
  export: (player) => lettersOf(player).map(({ from, words, at }) => ({ from, words, at })),
};
