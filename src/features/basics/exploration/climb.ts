import {
  ACTIONS,
  type Action,
  contentsSeen,
  defineCommand,
  type Entity,
  findExit,
  fold,
  fullDirection,
  matchesFor,
  type Outcome,
  optional,
  part,
  phrase,
  type Turn,
  whyNothing,
} from "../../../sdk.js";
import { takeStep } from "./steps.js";
import { use } from "./use.js";
import { aliased, wayCalled } from "./ways.js";

const FLIGHT = /^(?:stairs?|staircase|steps|ladder)$/;

/** Gets into a thing that can be entered, and otherwise uses it, so that a rule can answer `climb tree`. */
function climbThing(turn: Turn, noun: string): Outcome {
  const { actor, world } = turn;
  const enterable = contentsSeen(actor, actor.outermost).find(
    ({ blueprint }) => blueprint.enterable && blueprint.ids.includes(noun),
  );
  // The action is found by its name, since the vehicles feature builds on this one.
  const board = world.registry(ACTIONS).get("board") as Action<{ thing: Entity }> | undefined;
  if (enterable && board) return turn.perform(board, { thing: enterable });
  const [match] = matchesFor(actor, noun, part(use.roles.thing), true);
  return match ? turn.perform(use, { thing: match.target, details: match.details }) : whyNothing(actor, noun);
}

export const climb = defineCommand({
  verb: "climb",
  summary: "Go up, take an exit, or try to climb something.",
  group: "Moving",
  local: true,
  args: { way: optional(phrase("place")) },
  natural: ["climb onto|into {way}"],
  perform(turn, { way = "up" }) {
    const [, direction, noun = way] = /^(?:(up|down) )?(?:the )?(.+)$/.exec(fold(way)) ?? [];
    const isWay = (name: string): boolean => findExit(turn.actor, name) !== undefined;
    const flight = FLIGHT.test(noun) ? (direction ? [direction] : ["up", "down"]).find(isWay) : undefined;
    const told =
      !isWay(noun) && (direction || FLIGHT.test(noun) || fullDirection(noun))
        ? wayCalled(turn.actor, noun)?.name
        : undefined;
    const slope = ["up", "down"].find((name) => name === aliased(turn.actor, noun)?.name);
    const exit =
      flight ?? told ?? slope ?? (fullDirection(noun) !== undefined || isWay(noun) ? noun : undefined);
    return exit === undefined ? climbThing(turn, noun) : takeStep(turn, exit);
  },
});
