import {
  type ActorEvent,
  defineCommand,
  deletedName,
  type Entity,
  fold,
  hasRole,
  indented,
  lacksRole,
  type Markup,
  type Outcome,
  optional,
  type PlayerData,
  plain,
  type Refusal,
  savedField,
  savedTable,
  staffActed,
  styled,
  type Turn,
  type TurnContext,
  text,
  updateRows,
  type World,
  wholeNumber,
  word,
  wrongForm,
} from "../../../sdk.js";
import { openEditor, type TextSaver } from "../../basics/editor/index.js";
import { motdKey, newsKey, writtenIn } from "./components.js";
import { refuse, says } from "./messages.js";

interface NewsItem {
  readonly words: string;
  readonly by: string;
  readonly at: number;
}

const MAX_LENGTH = 4000;
const PAGE = 5;

/** By number. */
const NEWS = savedTable<NewsItem>("news", { literal: true });
const COUNT = savedTable<number>("news-counted");
const MESSAGES = savedTable<string>("motd", { literal: true });
const LAST_READ = savedField<number>("newsRead");

const itemsOf = (world: World): [number, NewsItem][] =>
  Array.from(world.records.all(NEWS), ([key, item]): [number, NewsItem] => [Number(key), item]).sort(
    ([a], [b]) => a - b,
  );

const unreadBy = (who: Entity): [number, NewsItem][] =>
  itemsOf(who.world).filter(([number]) => number > (who.get(LAST_READ) ?? 0));

const shownItem = ([number, { words, by, at }]: [number, NewsItem]): Markup =>
  indented(
    styled("title", says.heading({ number, date: new Date(at).toISOString().slice(0, 10), by })),
    words.split("\n"),
  );

const noItem = (number: number): Refusal => refuse.noNews({ number });

type AdminCommand = "news add" | "motd set";

export const newsSaver: TextSaver<AdminCommand> = {
  name: "news",
  save(turn, written, command) {
    const { actor } = turn;
    if (!hasRole(actor, "admin")) return lacksRole(actor, "admin");
    if (!written) return turn.tell(says.empty());
    if (written.length > MAX_LENGTH) return refuse.newsLength({ limit: MAX_LENGTH });
    turn.emit(staffActed, { actor, line: `${command} ${written.replaceAll("\n", " ")}` });
    return command === "news add" ? publish(turn, written) : setMessage(turn, written);
  },
};

/** Takes an admin's text from the line, or else from the editor. */
function writing(turn: Turn, subject: string, command: AdminCommand, words?: string, text?: string): Outcome {
  if (words !== undefined || !hasRole(turn.actor, "admin")) return newsSaver.save(turn, words ?? "", command);
  return openEditor(turn, { subject, text, limit: MAX_LENGTH, saver: newsSaver, about: command });
}

function setMessage(turn: Turn, words: string): void {
  turn.world.records.set(MESSAGES, "today", words);
  turn.tell(says.motdSet());
}

function publish(turn: Turn, words: string): void {
  const { world, actor, now } = turn;
  const number = (world.records.get(COUNT, "all") ?? 0) + 1;
  world.records.set(COUNT, "all", number);
  world.records.set(NEWS, String(number), { words, by: actor.name, at: now });
  for (const user of world.users()) if (user !== actor) turn.as(user).tell(styled("hint", says.arrived()));
  turn.tell(says.published({ number }));
}

function readLatest(turn: Turn): void {
  const { world, actor } = turn;
  const all = itemsOf(world);
  const items = all.slice(-Math.max(PAGE, Math.min(unreadBy(actor).length, 4 * PAGE)));
  const latest = all.at(-1)?.[0];
  if (latest) world.journal.ifWritable(() => world.set(actor, LAST_READ, latest));
  const earlier = all.at(-items.length - 1)?.[0];
  const more = earlier
    ? [styled("hint", says.earlier({ earlier }))]
    : (writtenIn(world, newsKey)?.split("\n") ?? []);
  turn.tell([...more, ...items.map(shownItem)].join("\n") || says.none());
}

export const news = defineCommand({
  verb: "news",
  summary: "Read the news of this world.",
  help: 'An admin writes it with "news add TEXT", or "news add" for the editor, and takes an item out with "news remove 3".',
  group: "Company",
  yields: true,
  args: {
    number: optional(wholeNumber()),
    unwanted: optional(wholeNumber()),
    action: optional(word()),
    words: optional(text()),
  },
  natural: ["news remove|delete {unwanted}"],
  unix: ["news", "news {number}", "news {action}", "news {action} {words}"],
  perform(turn, { number, unwanted, action, words }) {
    const { world, actor } = turn;
    if (action !== undefined)
      return fold(action) === "add"
        ? writing(turn, says.subject(), "news add", words)
        : wrongForm(["news", "news NUMBER", "news add [TEXT]", "news remove NUMBER"]);
    const wanted = number ?? unwanted;
    if (wanted === undefined) return readLatest(turn);
    const item = world.records.get(NEWS, String(wanted));
    if (!item) return noItem(wanted);
    if (unwanted === undefined) return turn.tell(shownItem([wanted, item]));
    if (!hasRole(actor, "admin")) return lacksRole(actor, "admin");
    world.records.set(NEWS, String(wanted), undefined);
    turn.emit(staffActed, { actor, line: `news remove ${wanted}` });
    return turn.tell(says.removed({ number: wanted }));
  },
});

const messageOf = (world: World): string | undefined =>
  world.records.get(MESSAGES, "today") ?? writtenIn(world, motdKey);
const shownMessage = (words: string): Markup => indented(styled("title", says.motd()), words.split("\n"));

export const motd = defineCommand({
  verb: "motd",
  summary: "Read the message of the day, which is shown at each login.",
  help: 'An admin changes it with "motd set TEXT", or "motd set" for the editor, and ends it with "motd clear".',
  group: "Company",
  yields: true,
  args: { action: optional(word()), words: optional(text()) },
  perform(turn, { action = "", words }) {
    const { world, actor } = turn;
    const message = messageOf(world);
    if (!action) return turn.tell(message ? shownMessage(message) : says.noMotd());
    if (/^(?:set|edit)$/i.test(action))
      return writing(turn, says.motdSubject(), "motd set", words, message && plain(message));
    if (fold(action) !== "clear" || words !== undefined)
      return wrongForm(["motd", "motd set [TEXT]", "motd clear"]);
    if (!hasRole(actor, "admin")) return lacksRole(actor, "admin");
    // An empty message hides that of an area file.
    world.records.set(MESSAGES, "today", writtenIn(world, motdKey) && "");
    turn.emit(staffActed, { actor, line: "motd clear" });
    return turn.tell(says.motdCleared());
  },
});

export function greet(ctx: TurnContext, { actor }: ActorEvent): void {
  const message = messageOf(ctx.world);
  const { length } = unreadBy(actor);
  if (message) ctx.as(actor).tell(shownMessage(message));
  if (length) ctx.as(actor).tell(styled("hint", says.unread({ count: length })));
}

const sign = (world: World, name: string, by: string): void =>
  updateRows(world, NEWS, (item) => (item.by === name ? { ...item, by } : undefined));

export const bylines: PlayerData = {
  name: "news",
  rename: ({ world, name }, from) => sign(world, from.name, name),
  remove: ({ world, name }) => sign(world, name, deletedName(name)),
};
