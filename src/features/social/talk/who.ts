import {
  defineCommand,
  type Entity,
  extensionPoint,
  GUEST,
  indented,
  isInvisible,
  roleOf,
  SESSIONS,
  spellDuration,
  styled,
  type Turn,
  usersSeenBy,
} from "../../../sdk.js";
import { says } from "./messages.js";

const IDLE_MINUTES = 5;

/** Adds to a player's line in `who`. It only reads. */
export interface WhoPart {
  readonly name: string;
  /** The player's own words, which end the line. */
  title?(player: Entity): string | undefined;
  /** A word or two within the brackets. */
  note?(player: Entity): string | undefined;
}

/** Add a part here to put a note or a title beside each player's name in the `who` list. */
export const WHO_PARTS = extensionPoint<WhoPart>("who-parts", ({ name }) => name);

function lineFor(turn: Turn, player: Entity): string {
  const minutes = Math.floor((turn.now - (turn.use(SESSIONS).lastActive(player) ?? turn.now)) / 60_000);
  const standing = roleOf(player) === "player" ? player.get(GUEST) && "guest" : roleOf(player);
  const parts = turn.world.registry(WHO_PARTS).all();
  const titles = parts.flatMap((part) => part.title?.(player) ?? []).join("");
  const notes = [
    standing && says.role({ role: standing, player }),
    isInvisible(player) && says.invisible({ player }),
    ...parts.map((part) => part.note?.(player)),
    minutes >= IDLE_MINUTES && says.idle({ time: spellDuration(minutes * 60) }),
  ].filter(Boolean);
  return styled("person", player.name) + (notes.length ? ` (${notes.join(", ")})` : "") + titles;
}

export const who = defineCommand({
  verb: "who",
  summary: "List the players who are connected.",
  group: "Company",
  perform(turn) {
    const lines = usersSeenBy(turn.actor).map((player) => lineFor(turn, player));
    turn.tell(indented(says.connected({ count: lines.length }), lines));
  },
});
