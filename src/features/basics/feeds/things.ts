import {
  alike,
  contentsSeen,
  counted,
  doorOf,
  type Entity,
  exitsOf,
  eyesOf,
  stepsWithin,
  valueFeed,
} from "../../../sdk.js";
import type { NearbyThing } from "./feed-messages.js";
import { says } from "./messages.js";

const MAX_THINGS = 60;

function thingsAround(who: Entity): NearbyThing[] {
  const { outermost: room } = who;
  const eyes = eyesOf(who);
  const steps = stepsWithin(who, room);
  const entry = (thing: Entity, name: string, kind: NearbyThing["kind"]): NearbyThing => ({
    name,
    ospec: `here.${steps.get(thing)}`,
    kind,
  });
  const others = contentsSeen(eyes, room).filter((thing) => thing !== who);
  return [
    ...alike(others, ({ name }) => name)
      .slice(0, MAX_THINGS)
      .map(([thing, ...more]) =>
        entry(thing, counted(thing, more.length + 1), thing.isLiving ? "person" : "thing"),
      ),
    ...[...new Set(exitsOf(eyes, room).flatMap((exit) => doorOf(room, exit) ?? []))].map((door) =>
      entry(door, says.door({ door, isClosed: door.isClosed }), "door"),
    ),
  ];
}

export const thingsFeed = valueFeed("Nearby.Things", thingsAround);
