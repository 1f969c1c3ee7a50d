import {
  type Attempt,
  canReachInto,
  defineCheck,
  type Entity,
  fits,
  type Guard,
  inOrOn,
  isInEffect,
  outOfReach,
  permitted,
  type Refusal,
  type Requirement,
  refusal,
  The,
  TheIs,
  the,
  validate,
} from "../../../sdk.js";
import { enterable } from "./components.js";

export const outOf = (vehicle: Entity): string => (vehicle.blueprint.surface ? "off" : "out of");

export const notAboard = (): Refusal => refusal("not-aboard", "You are not in or on anything.");

export const hasRoomFor = defineCheck("has-room", ({ actor, thing }) =>
  thing.occupants.size >= (enterable.of(thing)?.seats ?? Infinity)
    ? refusal("no-seat", `There is no room for you ${inOrOn(thing)} ${the(thing)}.`, thing)
    : validate(fits, { actor, thing: actor, other: thing }),
);

export const canEnterThing: Requirement = [
  defineCheck("enterable", ({ thing }) =>
    thing.blueprint.enterable
      ? undefined
      : { ...refusal("not-enterable", `${TheIs(thing)} not something to get into.`, thing), givesWay: true },
  ),
  defineCheck("room-aboard", ({ actor, thing }) => {
    const { enclosure: vehicle } = actor;
    if (vehicle === thing)
      return refusal("already-aboard", `You are already ${inOrOn(thing)} ${the(thing)}.`, thing);
    if (vehicle) return stillAboard(vehicle);
    if (!thing.env?.isRoom)
      return refusal("not-on-the-floor", `${The(thing)} would have to be put down first.`, thing);
    if (!isInEffect(thing)) return outOfReach(thing);
    return validate(canReachInto, { actor, thing }) ?? hasRoomFor.test({ actor, thing });
  }),
  permitted("board"),
];

export const isOwnVehicle = defineCheck("own-vehicle", ({ actor, thing }) =>
  thing === actor.enclosure
    ? undefined
    : { ...refusal("not-aboard", `You are not ${inOrOn(thing)} ${the(thing)}.`, thing), givesWay: true },
);

const stillAboard = (vehicle: Entity): Refusal =>
  refusal("aboard", `You would have to get ${outOf(vehicle)} ${the(vehicle)} first.`, vehicle);

export const notOccupied: Guard = {
  name: "not-occupied",
  isNeeded: (world) => world.hasSeen("enterable"),
  acts: ["lift"],
  test({ actor, thing }) {
    if (!thing.blueprint.enterable || !thing.occupants.size) return undefined;
    return thing === actor.enclosure
      ? stillAboard(thing)
      : refusal("occupied", `${TheIs(thing)} too heavy, with someone ${inOrOn(thing)} it.`, thing);
  },
};

/** The passengers are asked too, with this guard standing aside, so that a boat takes no one where they may not go. */
let isAskingPassengers = false;

function barredPassenger(
  { actor, thing: from, other: to, exit }: Attempt,
  vehicle: Entity,
): Entity | undefined {
  isAskingPassengers = true;
  try {
    return [...vehicle.occupants].find(
      (rider) =>
        rider !== actor &&
        (validate(permitted("leave"), { actor: rider, thing: from, other: to, exit }) ??
          (to && validate(permitted("enter"), { actor: rider, thing: to, other: from, exit }))),
    );
  } finally {
    isAskingPassengers = false;
  }
}

export const steering: Guard = {
  name: "steering",
  acts: ["leave"],
  test(attempt) {
    const { actor, other: to } = attempt;
    const { enclosure: vehicle } = actor;
    if (!vehicle || !to || isAskingPassengers) return undefined;
    const { moves, rooms } = enterable.of(vehicle) ?? {};
    if (!moves) return stillAboard(vehicle);
    if (rooms?.includes(to.path) === false || !isInEffect(vehicle, to))
      return refusal(
        "no-way-for-vehicle",
        `You can't go that way ${inOrOn(vehicle)} ${the(vehicle)}.`,
        vehicle,
      );
    const barred = barredPassenger(attempt, vehicle);
    return barred && refusal("passenger-barred", `You can't go that way with ${the(barred)} aboard.`, barred);
  },
};
