import {
  type Attempt,
  canReachInto,
  defineCheck,
  type Entity,
  fits,
  type Guard,
  permitted,
  type Refusal,
  type Requirement,
  validate,
} from "../../../sdk.js";
import { enterable } from "./components.js";
import { refuse } from "./messages.js";

export const outOf = (vehicle: Entity): string => (vehicle.blueprint.surface ? "off" : "out of");

/** A creature is ridden as a surface is: one is on it, and not in it. */
export const isRidden = ({ blueprint, isLiving }: Entity): boolean =>
  blueprint.surface !== undefined || isLiving;

export const notAboard = (thing?: Entity): Refusal =>
  refuse.notAboard({ thing, isOn: thing && isRidden(thing) });

export const hasRoomFor = defineCheck("has-room", ({ actor, thing }) =>
  thing.occupants.size >= (enterable.of(thing)?.seats ?? Infinity)
    ? refuse.noSeat({ isOn: isRidden(thing), thing })
    : validate(fits, { actor, thing: actor, other: thing }),
);

export const canEnterThing: Requirement = [
  defineCheck("enterable", ({ thing }) =>
    enterable.of(thing) ? undefined : { ...refuse.notEnterable({ thing }), givesWay: true },
  ),
  defineCheck("room-aboard", ({ actor, thing }) => {
    const { enclosure: vehicle } = actor;
    if (vehicle === thing) return refuse.alreadyAboard({ isOn: isRidden(thing), thing });
    if (vehicle) return stillAboard(vehicle);
    if (!thing.env?.isRoom) return refuse.notOnTheFloor({ thing });
    return validate(canReachInto, { actor, thing }) ?? hasRoomFor.test({ actor, thing });
  }),
  permitted("board"),
];

export const isOwnVehicle = defineCheck("own-vehicle", ({ actor, thing }) =>
  thing === actor.enclosure ? undefined : { ...notAboard(thing), givesWay: true },
);

const stillAboard = (vehicle: Entity): Refusal =>
  refuse.aboard({ thing: vehicle, isOn: vehicle.blueprint.surface !== undefined });

export const notOccupied: Guard = {
  name: "not-occupied",
  isNeeded: (world) => world.hasSeen("enterable"),
  acts: ["lift"],
  test({ actor, thing }) {
    if (!thing.blueprint.enterable || !thing.occupants.size) return undefined;
    return thing === actor.enclosure ? stillAboard(thing) : refuse.occupied({ thing, isOn: isRidden(thing) });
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
    if (rooms?.includes(to.path) === false || !enterable.at(vehicle, to))
      return refuse.noWayForVehicle({ isOn: isRidden(vehicle), vehicle }, vehicle);
    const barred = barredPassenger(attempt, vehicle);
    return barred && refuse.passengerBarred({ barred }, barred);
  },
};
