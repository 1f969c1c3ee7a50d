import type { Interpreter } from "../../../sdk.js";
import { BUSY_UNTIL, notReady } from "../../adventure/combat/index.js";
import { isDiku } from "./components.js";

const PULSE = 100;

/** A player's own command is put off until they have recovered. Their later lines wait behind it, as the prompt does. */
export const waitingOutLag: Interpreter = {
  name: "lag",
  stage: "command",
  isNeeded: isDiku,
  concerns(actor) {
    const { cause } = actor.world;
    return cause.by === "player" && cause.who === actor && notReady(actor) !== undefined;
  },
  interpret: (turn, line) =>
    turn.next((later) => void later.run(line), Math.max(PULSE, (turn.actor.get(BUSY_UNTIL) ?? 0) - turn.now)),
};
