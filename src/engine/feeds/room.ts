import { areaOf } from "../../world/blueprint.js";
import { shortDirection } from "../../world/directions.js";
import { exitsOf, eyesOf } from "../../world/sight.js";
import type { RoomInfo } from "./messages.js";
import { valueFeed } from "./watch.js";

export const roomFeed = valueFeed("Room.Info", (who): RoomInfo => {
  const { world, outermost: room } = who;
  const exits = exitsOf(eyesOf(who), room).flatMap(({ name, to }) => {
    const beyond = to === undefined ? undefined : world.find(to);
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
