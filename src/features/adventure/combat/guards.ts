import { confinementOf, type ModuleApi } from "../../../sdk.js";
import { leaderOf } from "../../social/following/index.js";
import { isAsleep } from "../vitals/index.js";
import { inAFight } from "./checks.js";
import { hasFights } from "./components.js";
import { refuse } from "./messages.js";
import { foeOf } from "./state.js";

/** Keeps fighters from walking off or quitting, and sleepers and followers from wandering. */
export function addFightGuards(api: ModuleApi): void {
  api.guard({
    name: "not-fighting",
    acts: ["leave", "wander", "rest", "sit", "shop", "board"],
    test: ({ actor }) => (foeOf(actor) ? inAFight() : undefined),
  });
  api.guard({
    name: "free-to-wander",
    acts: ["wander"],
    test: ({ actor }) => (isAsleep(actor) || leaderOf(actor) ? refuse.detained({ actor }) : undefined),
  });
  api.guard({
    name: "not-quitting-a-fight",
    acts: ["command"],
    isNeeded: hasFights,
    test: ({ actor, command }) =>
      command?.verb === "quit" && foeOf(actor) && !confinementOf(actor.outermost) ? inAFight() : undefined,
  });
}
