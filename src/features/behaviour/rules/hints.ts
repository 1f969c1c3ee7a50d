import { defineCommand, type Turn, type World } from "../../../sdk.js";
import { steps } from "./components.js";
import type { Rule } from "./model.js";
import { runSteps } from "./steps.js";

const hintsIn = ({ definitions }: World): Rule[] =>
  [...definitions.areas.values()].flatMap(
    (area) => steps.of(area)?.filter(({ name }) => name === "hint") ?? [],
  );

export const hasHints = (world: World): boolean => hintsIn(world).length > 0;

/** Runs each area's `steps` called `hint`, whose conditions say what this player should do next. */
export function giveHints(turn: Turn): void {
  const { actor: player, world } = turn;
  const room = player.outermost;
  for (const { actions } of hintsIn(world)) runSteps(turn, actions, { owner: room, room, player });
}

export const hint = defineCommand({
  verb: "hint",
  aliases: ["hints"],
  summary: "Learn what to do next.",
  group: "You",
  isOffered: hasHints,
  perform: giveHints,
});
