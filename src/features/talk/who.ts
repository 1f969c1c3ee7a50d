import {
  defineCommand,
  type Entity,
  GUEST,
  indented,
  roleOf,
  SESSIONS,
  spellDuration,
  styled,
  type Turn,
} from "../../sdk.js";

const IDLE_MINUTES = 5;

function lineFor(turn: Turn, player: Entity): string {
  const minutes = Math.floor((turn.now - (turn.use(SESSIONS).lastActive(player) ?? turn.now)) / 60_000);
  const standing = roleOf(player) === "player" ? player.get(GUEST) && "guest" : roleOf(player);
  const notes = [standing, minutes >= IDLE_MINUTES && `idle for ${spellDuration(minutes * 60)}`].filter(
    Boolean,
  );
  return styled("person", player.name) + (notes.length ? ` (${notes.join(", ")})` : "");
}

export const who = defineCommand({
  verb: "who",
  summary: "List the players who are connected.",
  group: "Company",
  perform(turn) {
    const lines = turn.world.users().map((player) => lineFor(turn, player));
    turn.tell(
      indented(`${lines.length} ${lines.length === 1 ? "player is" : "players are"} connected:`, lines),
    );
  },
});
