import {
  areaOf,
  exitsOf,
  eyesOf,
  type Feed,
  type GameEvent,
  isBlind,
  looked,
  placeFrom,
  type RoomInfo,
  type Sight,
  shortDirection,
  valueFeed,
} from "../../../sdk.js";
import { says } from "./messages.js";

/** Tells a mapper that the player is somewhere else, and no more. */
const unseenRoom = (): RoomInfo => ({
  num: -1,
  id: "",
  name: says.unseenRoom(),
  area: "",
  environment: "",
  exits: {},
});

const roomChanges = valueFeed("Room.Info", (who): RoomInfo => {
  if (isBlind(who)) return unseenRoom();
  const { world, outermost: room } = who;
  const exits = exitsOf(eyesOf(who), room).flatMap(({ name, to }) => {
    const beyond = to === undefined ? undefined : placeFrom(room, to, who);
    return beyond ? [[shortDirection(name) ?? name, beyond.id] as const] : [];
  });
  const area = areaOf(room.path);
  const { environment, sector } = room.blueprint.extra ?? {};
  return {
    num: room.id,
    id: room.path,
    name: room.name,
    area: world.definitions.areas.get(area)?.title ?? area,
    environment: [environment, sector].find((value) => typeof value === "string") ?? "",
    exits: Object.fromEntries(exits),
  };
});

function isLookAround({ kind, data }: GameEvent): boolean {
  if (kind.type !== looked.type) return false;
  const { thing, details, exit } = data as Sight;
  return thing.isRoom && !details.length && !exit;
}

/** Sent again on `look`, which is how a mapper that has lost its place finds it. */
export const roomFeed: Feed = {
  name: roomChanges.name,
  isDefault: true,
  isDue: (events) => events.some(isLookAround),
  open() {
    let stream = roomChanges.open();
    return (viewer, events) => {
      if (events.some(isLookAround)) stream = roomChanges.open();
      return stream(viewer, events);
    };
  },
};
