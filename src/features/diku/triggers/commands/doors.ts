import { isDeepStrictEqual } from "node:util";
import {
  type Blueprint,
  clean,
  doorOf,
  type Entity,
  EXIT_CHANGES,
  type Exit,
  fold,
  LOCKED,
  OPEN,
  setExit,
} from "../../../../sdk.js";
import { findBlueprint } from "../catalogue.js";
import { findRoom, notFound } from "../finding.js";
import { abbreviated, bitsIn, firstArgument, unseal } from "../language/words.js";
import type { Run } from "../run.js";

const DIRECTIONS = "north east south west up down northwest northeast southeast southwest".split(" ");
const DOOR_FIELDS = ["purge", "description", "flags", "key", "name", "room"];

/** No file defines a door that a script puts up, and it belongs to one side of one exit. */
const madePath = (room: Entity, direction: string): string => `/-/door-${room.id}-${direction}`;

/** The exit's own door, with these changes. A door of the area file is copied first, as its other side shares it. */
function changeDoor(room: Entity, exit: Exit, changes: Partial<Blueprint>): Entity {
  const { world } = room;
  const path = madePath(room, exit.name);
  const old = doorOf(room, exit) ?? world.find(path);
  const plainDoor = {
    kind: "door",
    name: "the door",
    ids: ["door"],
    description: "",
    door: { open: true },
  } as const;
  const blueprint = { ...(old?.blueprint ?? plainDoor), ...changes, path };
  const made = world.find(path) ?? world.create(blueprint);
  if (old) setState(made, old.isClosed, old.isLocked);
  if (!isDeepStrictEqual(made.blueprint, blueprint)) world.rebase(made, blueprint);
  return made;
}

function setState(door: Entity, isClosed: boolean, isLocked: boolean): void {
  door.world.set(door, OPEN, !isClosed);
  door.world.set(door, LOCKED, isLocked);
}

function removeMadeDoor(room: Entity, direction: string): void {
  const made = room.world.find(madePath(room, direction));
  if (made) room.world.destroy(made);
}

/** Puts a room's exits back as its file has them. */
export function restoreExits(room: Entity): void {
  for (const [name] of room.get(EXIT_CHANGES) ?? []) removeMadeDoor(room, name);
  room.world.set(room, EXIT_CHANGES, undefined);
}

function changed(run: Run, room: Entity, exit: Exit, field: string, value: string): Exit {
  const text = clean(unseal(value)).trim().slice(0, 1000);
  if (field === "description") return { ...exit, description: text.replaceAll("{", "{{") };
  if (field === "room") {
    const to = findRoom(run, value.trim()) ?? notFound(run, "room", value);
    return { ...exit, to: to && run.reaches(to) ? to.blueprint.path : undefined };
  }
  if (field === "flags") {
    // Its bits are: a door, closed, locked and pickproof.
    const bits = bitsIn(text);
    if (!bits.includes(0) && !bits.includes(1)) return { ...exit, door: undefined };
    const door = doorOf(room, exit) ?? changeDoor(room, exit, {});
    setState(door, bits.includes(1), bits.includes(2));
    return { ...exit, door: door.blueprint.path };
  }
  const ids = [...new Set([...fold(text).split(" ").filter(Boolean), "door"])];
  const key = findBlueprint(run.world, "object", value.trim(), run.area)?.path;
  const door = changeDoor(
    room,
    exit,
    field === "name" ? { name: `the ${ids[0]}`, ids } : { door: { open: true, ...(key && { key }) } },
  );
  return { ...exit, door: exit.door && door.blueprint.path };
}

/** `door ROOM DIRECTION FIELD VALUE`. Any field but `purge` makes the exit, if there is none. */
export function door(run: Run, text: string): void {
  const [where, afterRoom] = firstArgument(text);
  const [way, afterWay] = firstArgument(afterRoom);
  const [what, value] = firstArgument(afterWay);
  const room = findRoom(run, where) ?? notFound(run, "room", where);
  const name = abbreviated(way, DIRECTIONS) ?? notFound(run, "direction", way);
  const field = abbreviated(what, DOOR_FIELDS) ?? notFound(run, "field of a door", what);
  if (!room || !name || !field) return;
  run.requireReach(room);
  if (field === "purge") removeMadeDoor(room, name);
  const exit = room.exits?.find((each) => each.name === name) ?? { name };
  setExit(room, name, field === "purge" ? null : changed(run, room, exit, field, value));
}
