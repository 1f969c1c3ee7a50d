import {
  defineAction,
  defineCommand,
  type Entity,
  eyesOf,
  type Handling,
  isInView,
  narrated,
  one,
  optional,
  part,
  reachable,
  type Section,
  validate,
} from "../../../sdk.js";
import { canSitOn, notYetSeated, seated } from "./checks.js";
import { says } from "./messages.js";
import { postureOf, setPosture } from "./state.js";

/** The actor has sat down on `thing`, which is the room if they sit on the ground. */
export const sat = narrated<Handling & { where: string }>("sit", says.sat);
/** The actor has stood up. */
export const stood = narrated<Handling>("stand", says.stood);

/** Sits down on `thing`, or on the ground. */
export const sit = defineAction<{ thing?: Entity }>({
  name: "sit",
  safe: true,
  roles: { thing: [canSitOn, notYetSeated] },
  check: (actor, { thing = actor.outermost }) => validate(notYetSeated, { actor, thing }),
  involves: ({ actor, thing = actor.outermost }) => ({ thing }),
  perform(turn, { actor, thing = actor.outermost }) {
    setPosture(actor, thing);
    turn.emit(sat, { actor, thing, where: placeAt(thing) });
  },
  report: null,
  onDetails: true,
});

/** Gets up from a seat or from the ground. */
export const stand = defineAction({
  name: "stand",
  safe: true,
  check: (actor) => validate(seated, { actor, thing: postureOf(actor) ?? actor }),
  perform(turn, { actor }) {
    const thing = postureOf(actor) ?? actor;
    setPosture(actor, undefined);
    turn.emit(stood, { actor, thing });
  },
  report: null,
});

export const sitVerb = defineCommand({
  verb: "sit",
  aliases: ["rest", "lie"],
  summary: "Sit down, on something or on the ground.",
  group: "Moving",
  local: true,
  args: {
    seat: optional(one(sit.roles.thing, { action: sit })),
    neighbour: optional(part(reachable)),
  },
  natural: [
    "sit down on|in|at {seat}",
    "sit on|in|at {seat}",
    "sit down",
    "sit on the floor|ground",
    "sit on floor|ground",
    "sit by|beside|near|under|with {neighbour}",
    "sit down by|beside|near|under|with {neighbour}",
    "sit next to {neighbour}",
  ],
  unix: ["sit", "sit {seat}"],
  perform: (turn, { seat }) => turn.perform(sit, { thing: seat }),
});

export const standVerb = defineCommand({
  verb: "stand",
  summary: "Stand up. Walking away does too.",
  group: "Moving",
  local: true,
  natural: ["stand up", "get up"],
  action: stand,
});

/** " on the bench"; nothing for the ground. */
const placeAt = (seat: Entity): string =>
  seat.isRoom || seat.blueprint.hidden ? "" : seat.blueprint.seat ? "on" : "at";

export const sitting: Section = {
  of: "thing",
  name: "posture",
  order: 50,
  render({ viewer: { who }, subject }) {
    const seat =
      subject.isLiving && subject.env === who.env && isInView(eyesOf(who), subject)
        ? postureOf(subject)
        : undefined;
    return seat && says.sitting({ subject, isSelf: subject === who, seat, where: placeAt(seat) });
  },
};
