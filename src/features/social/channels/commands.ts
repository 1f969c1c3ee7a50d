import {
  ago,
  type Command,
  defineAction,
  defineCommand,
  deletedName,
  type Entity,
  extensionPoint,
  fold,
  GUEST,
  ignorable,
  ignores,
  indented,
  type Markup,
  type ModuleApi,
  mayUse,
  optional,
  overlong,
  type PlayerData,
  type Role,
  type Speech,
  savedField,
  savedTable,
  speechRefusal,
  summaryOf,
  The,
  type Turn,
  text,
  type World,
  word,
} from "../../../sdk.js";
import { noChannel, notOnChannel } from "./checks.js";
import { says } from "./messages.js";

export interface Channel {
  readonly name: string;
  readonly summary: string;
  readonly aliases?: readonly string[];
  readonly role?: Role;
  /** Authors are on it too, whatever its `role`. */
  readonly forAuthors?: boolean;
  /** As for a verb. */
  isOffered?(world: World): boolean;
}

interface Line {
  readonly from: string;
  readonly words: string;
  readonly at: number;
  /** Orders the lines of accounts and guests among each other. */
  readonly place?: number;
}

const KEPT_LINES = 50;
const CHANNELS = extensionPoint<Channel>("channels", ({ name }) => name);
const LEFT = savedField<readonly string[]>("channelsLeft");
// A ring of records, so that speaking writes one line and not the whole history.
const LINES = savedTable<Line>("channel-lines", { literal: true });
const COUNTS = savedTable<number>("channel-counts");

/** Guests' lines are kept apart, so that they push no account's out of the history. */
const guestRing = (channel: string): string => `${channel} guests`;
const countOf = (world: World, ring: string): number => world.records.get(COUNTS, ring) ?? 0;

/** Oldest first. */
const linesIn = (world: World, ring: string): Line[] =>
  Array.from(
    { length: KEPT_LINES },
    (_, i) => world.records.get(LINES, `${ring} ${(countOf(world, ring) + i) % KEPT_LINES}`) ?? [],
  ).flat();

const channelsFor = (who: Entity): Channel[] =>
  who.world
    .registry(CHANNELS)
    .all()
    .filter((channel) => mayUse(who, channel) && (channel.isOffered?.(who.world) ?? true));
const channelNames = (who: Entity): string[] => channelsFor(who).map(({ name }) => name);
export const hasLeftChannel = (who: Entity, channel: string): boolean =>
  who.get(LEFT)?.includes(channel) ?? false;

export function setLeftChannel(who: Entity, channel: string, isOff: boolean): void {
  const others = (who.get(LEFT) ?? []).filter((name) => name !== channel);
  who.world.set(who, LEFT, isOff ? [...others, channel] : others);
}

const lineOf = (channel: string, from: string, words: string): Markup => says.line({ channel, from, words });

export const broadcast = ignorable<Speech & { channel: string }>({
  type: "channel",
  sense: "remote",
  shared: true,
  audience({ actor: { world }, channel }) {
    const known = world.registry(CHANNELS).get(channel) ?? {};
    return world.users().filter((user) => mayUse(user, known) && !hasLeftChannel(user, channel));
  },
  render: ({ actor, channel, words }) => lineOf(channel, The(actor), words),
});

/** Says `words` to all who listen to `channel`, and keeps them in its history. */
export const speakOnChannel = defineAction<{ channel: string; words: string }>({
  name: "channel",
  check(actor, { channel, words }) {
    const known = channelNames(actor);
    if (!known.includes(channel)) return noChannel(channel, known);
    return hasLeftChannel(actor, channel) ? notOnChannel(channel) : (speechRefusal(actor) ?? overlong(words));
  },
  perform({ world, now }, { actor, channel, words }) {
    world.journal.ifWritable(() => {
      const ring = actor.get(GUEST) ? guestRing(channel) : channel;
      const count = countOf(world, ring);
      const place = countOf(world, channel) + countOf(world, guestRing(channel));
      world.records.set(LINES, `${ring} ${count % KEPT_LINES}`, { from: The(actor), words, at: now, place });
      world.records.set(COUNTS, ring, count + 1);
    });
  },
  report: broadcast,
  isPrivate: true,
});

function showHistory(turn: Turn, channel: string): void {
  const lines = [...linesIn(turn.world, channel), ...linesIn(turn.world, guestRing(channel))]
    .sort((a, b) => (a.place ?? -1) - (b.place ?? -1))
    .filter(({ from }) => !ignores(turn.actor, from))
    .map(({ from, words, at }) => `(${ago(turn.now - at)}) ${lineOf(channel, from, words)}`);
  turn.tell(lines.join("\n") || says.noHistory({ channel }));
}

/** A verb that takes the name of a channel, as `join` does. */
const channelVerb = (
  verb: string,
  summary: string,
  act: (turn: Turn, channel: string) => void,
  natural: string[] = [],
): Command =>
  defineCommand({
    verb,
    summary,
    group: "Company",
    args: { channel: word() },
    natural,
    complete: channelNames,
    namesNothing: (actor, { channel }) => !channelNames(actor).includes(fold(channel)),
    perform(turn, { channel }) {
      const known = channelNames(turn.actor);
      return known.includes(fold(channel)) ? act(turn, fold(channel)) : noChannel(channel, known);
    },
  });

const tune =
  (on: boolean) =>
  (turn: Turn, channel: string): void => {
    setLeftChannel(turn.actor, channel, !on);
    turn.tell(on ? says.joined({ channel }) : says.left({ channel }));
  };

const channels = defineCommand({
  verb: "channels",
  summary: "List the channels, which reach every player who listens.",
  group: "Company",
  perform(turn) {
    const lines = channelsFor(turn.actor).map(({ name, summary }) =>
      says.listed({
        name,
        isOn: !hasLeftChannel(turn.actor, name),
        summary: summaryOf({ verb: name, summary }),
      }),
    );
    turn.tell([indented(says.heading(), lines), says.howToSpeak()].join("\n"));
  },
});

/** Adds a channel, and the verb of the same name that speaks on it. */
export function addChannel(api: ModuleApi, channel: Channel): void {
  const { name, summary, aliases, role, forAuthors, isOffered } = channel;
  api.add(CHANNELS, channel);
  api.verb(
    defineCommand({
      verb: name,
      aliases,
      summary,
      help: `Alone, it shows the last ${KEPT_LINES} lines. "${name} off" leaves the channel and "${name} on" comes back.`,
      group: "Company",
      role,
      forAuthors,
      isOffered,
      unlogged: true,
      args: { words: optional(text()) },
      perform(turn, { words = "history" }) {
        if (/^(?:on|off)$/i.test(words)) return tune(fold(words) === "on")(turn, name);
        return fold(words) === "history"
          ? showHistory(turn, name)
          : turn.perform(speakOnChannel, { channel: name, words });
      },
    }),
  );
}

const isFrom = (name: string, ring: string, { from }: Line): boolean =>
  from === name && !ring.includes(" guests ");

function renameSpeaker(world: World, name: string, from: string): void {
  for (const [key, line] of [...world.records.all(LINES)])
    if (isFrom(name, key, line)) world.records.set(LINES, key, { ...line, from });
}

export const channelLines: PlayerData = {
  name: "channels",
  rename: ({ world, name }, from) => renameSpeaker(world, from.name, name),
  remove: ({ world, name }) => renameSpeaker(world, name, deletedName(name)),
  export: ({ world, name }) =>
    [...world.records.all(LINES)]
      .filter(([key, line]) => isFrom(name, key, line))
      .map(([key, { words, at }]) => ({ channel: key.split(" ")[0], words, at })),
};

export const channelVerbs = [
  channels,
  channelVerb("join", "Listen to a channel again.", tune(true)),
  channelVerb("mute", "Stop listening to a channel.", tune(false), ["leave {channel}"]),
  channelVerb("history", "Read what was last said on a channel.", showHistory),
];
