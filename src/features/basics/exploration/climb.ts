import {
  contentsSeen,
  defineCommand,
  findExit,
  fold,
  fullDirection,
  optional,
  phrase,
} from "../../../sdk.js";
import { aliased, wayCalled } from "./ways.js";

const FLIGHT = /^(?:stairs?|staircase|steps|ladder)$/;

export const climb = defineCommand({
  verb: "climb",
  summary: "Go up, take an exit, or try to climb something.",
  group: "Moving",
  local: true,
  args: { way: optional(phrase()) },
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
    const isEnterable = contentsSeen(turn.actor, turn.actor.outermost).some(
      ({ blueprint }) => blueprint.enterable && blueprint.ids.includes(noun),
    );
    turn.run(exit === undefined ? `${isEnterable ? "enter" : "use"} "${noun}"` : `walk "${exit}"`);
  },
});
