import {
  defineCheck,
  defineCommand,
  fold,
  type Guard,
  isRefusal,
  notSelf,
  optional,
  type PlayerData,
  playerNamed,
  type Requirement,
  savedField,
  word,
} from "../../../sdk.js";
import { LAST_TELLER, notIgnoring } from "./checks.js";
import { refuse, says } from "./messages.js";
import { playerNames } from "./tell.js";

/** Names rather than characters, so that a guest who comes back is still ignored. */
export const IGNORED = savedField<readonly string[]>("ignored");

const MAX_IGNORED = 200;

const roomToIgnore = defineCheck("room-to-ignore", ({ actor }) =>
  (actor.get(IGNORED)?.length ?? 0) < MAX_IGNORED ? undefined : refuse.ignoreLimit({ limit: MAX_IGNORED }),
);
const canIgnore: Requirement = [notSelf, roomToIgnore];

export const ignoring: Guard = {
  name: "ignoring",
  acts: ["hear"],
  test: ({ actor, words = "" }) =>
    actor.get(IGNORED)?.includes(words) ? refuse.ignoring({ name: words }) : undefined,
};

export const ignore = defineCommand({
  verb: "ignore",
  summary: "Stop hearing from a player. Alone, it lists whom you ignore.",
  help: "It covers speech, emotes, channels, tells and mail.",
  group: "Company",
  args: { name: optional(word("person")) },
  complete: playerNames,
  perform(turn, { name }) {
    const { actor, world } = turn;
    const ignored = actor.get(IGNORED) ?? [];
    if (name === undefined) return turn.tell(says.ignoredList({ names: ignored }));
    const player = playerNamed(actor, name, canIgnore);
    if (isRefusal(player)) return player;
    world.set(actor, IGNORED, [...new Set([...ignored, player.name])]);
    return turn.tell(says.ignored({ player, name: fold(player.name) }));
  },
});

export const unignore = defineCommand({
  verb: "unignore",
  summary: "Hear from a player again.",
  group: "Company",
  args: { name: word("person") },
  natural: ["stop ignoring {name}"],
  complete: (actor) => (actor.get(IGNORED) ?? []).map(fold),
  perform(turn, { name }) {
    const ignored = turn.actor.get(IGNORED) ?? [];
    const known = ignored.find((each) => fold(each) === fold(name));
    if (!known) return notIgnoring(name);
    turn.world.set(
      turn.actor,
      IGNORED,
      ignored.filter((each) => each !== known),
    );
    return turn.tell(says.unignored({ name: known }));
  },
});

/** A new name is no way to be heard again. */
export const ignoredNames: PlayerData = {
  name: "ignoring",
  rename({ world, name }, from) {
    for (const listener of world.players()) {
      const ignored = listener.get(IGNORED);
      if (ignored?.includes(from.name))
        world.set(listener, IGNORED, [...new Set(ignored.map((each) => (each === from.name ? name : each)))]);
      if (listener.get(LAST_TELLER) === from.name) world.set(listener, LAST_TELLER, name);
    }
  },
};
