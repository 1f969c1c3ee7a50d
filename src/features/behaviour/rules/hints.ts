import { defineCommand, type World } from "../../../sdk.js";
import { steps } from "./components.js";
import type { Rule } from "./model.js";
import { runSteps } from "./steps.js";

const hintsIn = ({ definitions }: World): Rule[] =>
  [...definitions.areas.values()].flatMap(
    (area) => steps.of(area)?.filter(({ name }) => name === "hint") ?? [],
  );

/** Runs each area's `steps` called `hint`, whose conditions say what this player should do next. */
export const hint = defineCommand({
  verb: "hint",
  aliases: ["hints"],
  summary: "Learn what to do next.",
  group: "You",
  isOffered: (world) => hintsIn(world).length > 0,
  perform(turn) {
    const { actor: player, world } = turn;
    const room = player.outermost;
    for (const { actions } of hintsIn(world)) runSteps(turn, actions, { owner: room, room, player });
  },
});
