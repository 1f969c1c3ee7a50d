import { type Area, areaOf, capitalise, destinationOf, doorOf, type Entity } from "../../../../sdk.js";
import { skyIn } from "../../../adventure/weather/index.js";
import { vnumOf } from "../catalogue.js";
import { peopleIn } from "../finding.js";
import { lower, unseal } from "../language/words.js";
import {
  COMMON_FIELDS,
  extraOf,
  type FieldReader,
  type FieldTable,
  firstHeld,
  flagNames,
  flagsText,
  listIn,
} from "./table.js";

const ROOM_FLAGS = flagNames(
  "DARK DEATH NO_MOB INDOORS PEACEFUL SOUNDPROOF NO_TRACK NO_MAGIC TUNNEL PRIVATE GODROOM=gods-only HOUSE HCRSH=house-crash ATRIUM OLC WORLDMAP=world-map",
);

const SECTORS: Readonly<Record<string, string>> = {
  mountain: "Mountains",
  "shallow-water": "Water (Swim)",
  "deep-water": "Water (No Swim)",
  air: "In Flight",
};

const SKIES: Readonly<Record<string, string>> = {
  clear: "sunny",
  rain: "rainy",
  raining: "rainy",
  storm: "lightning",
  stormy: "lightning",
};

const way =
  (direction: string): FieldReader =>
  (room, part) => {
    const exit = room.exits?.find(({ name }) => name === direction);
    if (!exit) return "";
    const to = destinationOf(room, exit);
    const door = doorOf(room, exit);
    const key = room.world.blueprint(door?.closure?.key ?? "");
    switch (lower(part)) {
      case "vnum":
        return to ? vnumOf(to.blueprint) : 65_535;
      case "room":
        return to;
      case "key":
        return key ? vnumOf(key) : door ? 65_535 : 0;
      case "":
      case "bits": {
        const bits = {
          DOOR: door,
          CLOSED: door?.isClosed,
          LOCKED: door?.isLocked,
          PICKPROOF: door && listIn(door, "flags").includes("pickproof"),
        };
        return flagsText(Object.entries(bits).flatMap(([name, isSet]) => (isSet ? name : [])));
      }
    }
    return "";
  };

const areaHolding = ({ world, blueprint }: Entity): Area | undefined =>
  world.definitions.areas.get(areaOf(blueprint.path));

export const ROOM_FIELDS: FieldTable = {
  ...COMMON_FIELDS,
  name: ({ name }) => name,
  people: (room) => peopleIn(room)[0],
  contents: firstHeld,
  sector(room) {
    const sector = String(extraOf(room).sector ?? "inside");
    return Object.hasOwn(SECTORS, sector) ? SECTORS[sector] : capitalise(sector);
  },
  weather: (room) =>
    listIn(room, "flags").includes("indoors")
      ? ""
      : (SKIES[skyIn(room.world).name] ?? skyIn(room.world).name),
  roomflag: (room, name) => listIn(room, "flags").includes(ROOM_FLAGS.get(unseal(name))),
  zonename: (room) => areaHolding(room)?.title,
  zonenumber: (room) =>
    Number(/^\/(\d+)-/.exec(room.blueprint.path)?.[1] ?? Math.floor(vnumOf(room.blueprint) / 100)),
  ...Object.fromEntries(
    ["north", "east", "south", "west", "up", "down"].map((direction) => [direction, way(direction)]),
  ),
};
