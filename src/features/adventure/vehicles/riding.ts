import {
  type ActorEvent,
  convey,
  type Entity,
  type Interceptor,
  narrated,
  oppositeOf,
} from "../../../sdk.js";
import { says } from "./messages.js";

/** Someone has set a vehicle going. Only those aboard read it. */
export const steered = narrated<ActorEvent & { vehicle: Entity; way: string }>("steer", says.steered);

/** Someone who leaves by an exit while in a vehicle takes it along, with all who are aboard, instead of walking. */
export const riding: Interceptor = {
  name: "riding",
  acts: ["leave"],
  isNeeded: (world) => world.hasSeen("enterable"),
  allows(turn, { other: to, exit, quietly }) {
    const { actor } = turn;
    const vehicle = actor.enclosure;
    if (!vehicle || !to || !exit) return true;
    const way = oppositeOf(exit.name) ? exit.name : says.byExit({ exit: exit.name });
    turn.emit({ ...steered, audience: () => vehicle.occupants }, { actor, vehicle, way });
    convey(turn, vehicle, to, exit, quietly);
    return false;
  },
};
