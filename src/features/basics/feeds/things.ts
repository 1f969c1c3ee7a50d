import {
  addressOf,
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

/** What can be seen in the room, and then on each surface there, as `look` lists them. */
function lyingAround(who: Entity): NearbyThing[] {
  const eyes = eyesOf(who);
  const found: NearbyThing[] = [];
  const holders: [holder: Entity, ospec: string][] = [[who.outermost, addressOf(who, who.outermost)]];
  for (const [holder, address] of holders) {
    const others = contentsSeen(eyes, holder).filter((thing) => thing !== who);
    if (!others.length || found.length === MAX_THINGS) continue;
    const steps = stepsWithin(who, holder);
    const ospecOf = (thing: Entity): string => `${address}.${steps.get(thing)}`;
    for (const [thing, ...more] of alike(others, ({ name }) => name).slice(0, MAX_THINGS - found.length)) {
      const name = counted(thing, more.length + 1);
      found.push({
        name: holder.isRoom ? name : says.onSurface({ name, surface: holder }),
        ospec: ospecOf(thing),
        kind: thing.isLiving ? "person" : "thing",
      });
    }
    for (const thing of others) if (thing.blueprint.surface) holders.push([thing, ospecOf(thing)]);
  }
  return found;
}

function doorsAround(who: Entity): NearbyThing[] {
  const { outermost: room } = who;
  const ways = exitsOf(eyesOf(who), room).flatMap((exit) => {
    const door = doorOf(room, exit);
    return door ? { door, direction: exit.name } : [];
  });
  return alike(ways, ({ door }) => String(door.id)).map(([{ door, direction }]) => ({
    name: says.door({ door, direction, isClosed: door.isClosed }),
    ospec: addressOf(who, door),
    kind: "door",
  }));
}

export const thingsFeed = valueFeed("Nearby.Things", (who) => [...lyingAround(who), ...doorsAround(who)]);
