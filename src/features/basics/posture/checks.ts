import {
  defineCheck,
  type Entity,
  extensionPoint,
  type Guard,
  needs,
  permitted,
  type Requirement,
  reachable,
} from "../../../sdk.js";
import { refuse, says } from "./messages.js";
import { postureOf } from "./state.js";

/** Lets things be sat at that do not say `seat: true`, such as a game's table. */
export const SEATS = extensionPoint<{ readonly name: string; isSeat(thing: Entity): boolean }>(
  "seats",
  ({ name }) => name,
);

const isSeat = needs(
  "seat",
  (thing) =>
    thing.blueprint.seat ||
    thing.world
      .registry(SEATS)
      .all()
      .some((each) => each.isSeat(thing)),
  (thing) => says.notSeat({ thing }),
);

const standing = needs(
  "on-the-floor",
  (thing) => thing.env?.isRoom,
  (thing) => says.notOnTheFloor({ thing }),
);

/** Checks that the thing is a seat within reach, that it stands where it can be sat on, and that no guard objects. */
export const canSitOn: Requirement = [reachable, isSeat, standing, permitted("sit")];

export const notYetSeated = defineCheck("not-yet-seated", ({ actor, thing }) =>
  postureOf(actor) === thing ? refuse.alreadySitting() : undefined,
);

export const seated = defineCheck("seated", ({ actor }) =>
  postureOf(actor) ? undefined : refuse.standing(),
);

export const notSatOn: Guard = {
  name: "not-sat-on",
  acts: ["lift"],
  test: ({ actor, thing }) =>
    thing.blueprint.seat &&
    [...actor.outermost.occupants].some((who) => who !== actor && postureOf(who) === thing)
      ? refuse.satOn({ thing })
      : undefined,
};
