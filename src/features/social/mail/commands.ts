import {
  ago,
  defineAction,
  defineCommand,
  type Entity,
  excerpt,
  forgetListed,
  GUEST,
  indented,
  indexListed,
  isMark,
  isRefusal,
  LONGEST_KEPT_MESSAGE,
  link,
  loggedIn,
  type ModuleApi,
  markOf,
  noteListed,
  type Outcome,
  optional,
  overlong,
  PLAYER_DATA,
  playerNamed,
  quotaOf,
  type Turn,
  text,
  wholeNumber,
  word,
} from "../../../sdk.js";
import { openEditor, TEXT_SAVERS, type TextSaver } from "../../basics/editor/index.js";
import { canMail, noLetter } from "./checks.js";
import { type Letter, lettersOf, overLimit, ownLetters, setLetters } from "./mailboxes.js";
import { refuse, says } from "./messages.js";

/** Sends a letter of `words` to the player `target`, who need not be connected. */
export const sendMail = defineAction<{ target: Entity; words: string }>({
  name: "mail",
  roles: { target: canMail },
  check: (actor, { target, words }) => overlong(words) ?? overLimit(actor, target),
  perform(turn, { actor, target, words }) {
    setLetters(target, [
      ...lettersOf(target),
      { from: actor.name, words, at: turn.now, guest: actor.get(GUEST) ? quotaOf(actor) : undefined },
    ]);
    turn.tell(says.sent({ target }));
    turn.as(target).tell(says.arrived({ actor }));
  },
  isPrivate: true,
});

function send(turn: Turn, name: string, words: string): Outcome {
  const target = playerNamed(turn.actor, name, []);
  return isRefusal(target) ? target : turn.perform(sendMail, { target, words });
}

/** Each line is marked, so that none can pass for the heading of another letter. */
const bodyOf = ({ words }: Letter): string =>
  words.includes("\n") ? `\n${words}`.replaceAll("\n", "\n  | ") : ` ${words}`;

/** The addressee is kept by id, since the name may be changed, or be taken by someone else, before the letter is sent. */
const letterSaver: TextSaver<number> = {
  name: "mail",
  save(turn, words, id) {
    if (!words) return turn.tell(says.empty());
    const owner = turn.world.entity(id);
    return owner?.isPlayer ? turn.perform(sendMail, { target: owner, words }) : refuse.noAddressee();
  },
};

function compose(turn: Turn, name: string): Outcome {
  const owner = playerNamed(turn.actor, name, canMail);
  if (isRefusal(owner)) return owner;
  return (
    overLimit(turn.actor, owner) ??
    openEditor(turn, {
      subject: says.subject({ owner }),
      limit: LONGEST_KEPT_MESSAGE,
      saver: letterSaver,
      about: owner.id,
    })
  );
}

const marksOf = (letters: readonly Letter[]): string[] => letters.map(({ at, words }) => markOf(at, words));

function openMarked(turn: Turn, mark: string): Outcome {
  const index = marksOf(lettersOf(turn.actor)).indexOf(mark);
  return index < 0 ? refuse.letterGone() : open(turn, index + 1);
}

/** Unread letters are shown whole, and so become read; the rest are listed. */
function open(turn: Turn, number?: number): Outcome {
  const { actor, now } = turn;
  const letters = lettersOf(actor);
  if (number !== undefined && !letters[number - 1]) return noLetter(number);
  if (!letters.length) return turn.tell(says.none());
  const isShown = (letter: Letter, i: number): boolean =>
    number === undefined ? !letter.read : i === number - 1;
  const marks = marksOf(letters);
  noteListed(actor, "mail", marks, number && number - 1);
  const lines = letters.flatMap((letter, i) => {
    const heading = link(
      says.heading({ number: i + 1, from: letter.from, ago: ago(now - letter.at) }),
      `mail read ${marks[i]}`,
    );
    if (isShown(letter, i))
      return `${letter.read ? heading : says.unreadHeading({ heading })}:${bodyOf(letter)}`;
    return number === undefined ? `${heading}: ${excerpt(letter.words.replaceAll("\n", " "), 40)}` : [];
  });
  if (letters.some((letter, i) => isShown(letter, i) && !letter.read)) {
    setLetters(
      actor,
      letters.map((letter, i) => (isShown(letter, i) ? { ...letter, read: true } : letter)),
    );
  }
  return turn.tell(indented(says.list(), lines));
}

function discard(turn: Turn, number: number): Outcome {
  const letters = lettersOf(turn.actor);
  const marks = marksOf(letters);
  const index = indexListed(turn.actor, "mail", marks, number);
  if (!letters[index]) return noLetter(number);
  setLetters(turn.actor, letters.toSpliced(index, 1));
  forgetListed(turn.actor, "mail", marks[index]);
  return turn.tell(says.discarded({ number }));
}

function discardAll(turn: Turn): void {
  const { length } = lettersOf(turn.actor);
  setLetters(turn.actor, []);
  noteListed(turn.actor, "mail", []);
  turn.tell(length ? says.discardedAll({ count: length }) : says.none());
}

const mail = defineCommand({
  verb: "mail",
  summary: "Write to a player, who need not be connected, or read your own mail.",
  help: '"mail bob" alone opens the editor, for a letter of several lines. "mail delete 2" throws one letter away, and "mail delete all" every one.',
  group: "Company",
  args: {
    name: optional(word("person")),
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
    if (name === "read" && words && isMark(words)) return openMarked(turn, words);
    if (name !== undefined) return words === undefined ? compose(turn, name) : send(turn, name, words);
    return unwanted === undefined ? open(turn, number) : discard(turn, unwanted);
  },
});

export function addMail(api: ModuleApi): void {
  api.add(PLAYER_DATA, ownLetters);
  api.add(TEXT_SAVERS, letterSaver);
  api.action(sendMail);
  api.verb(mail);
  api.on(
    loggedIn,
    (ctx, { actor }) => {
      const unread = lettersOf(actor).filter(({ read }) => !read).length;
      if (unread) ctx.as(actor).tell(says.unread({ count: unread }));
    },
    2,
  );
}
