// Rooms and exits that a module makes in play, such as those of a generated maze.

import { isDeepStrictEqual } from "node:util";
import { fold } from "../text/grammar.js";
import type { Exit } from "./blueprint.js";
import { exitName } from "./directions.js";
import type { Entity } from "./entity.js";
import { EXIT_CHANGES } from "./fields.js";
import { copyAround } from "./places.js";
import { spawn } from "./stock.js";
import type { World } from "./world.js";

/** This is what `makeRoom` makes a room from. */
export interface RoomPlan {
  /** Such as `/caves/maze-3`. The room counts as part of the area that its path names, which need have no file. */
  readonly path: string;
  readonly title: string;
  readonly description?: string;
  /** The path of the room that each exit leads to, which may be made later. */
  readonly exits?: Readonly<Record<string, string>>;
  /** The paths of the things that it starts with. */
  readonly contents?: readonly string[];
  /** If this is in a copy of an area, the room is made part of that copy. */
  readonly near?: Entity;
}

/**
 * Makes a room that no area file defines. It is saved with the world until it is destroyed. If a room has been made at
 * that path already, it takes the new title, description and exits, and keeps what is in it.
 */
export function makeRoom(world: World, plan: RoomPlan): Entity {
  const { title, description = "", exits = {}, contents = [], near } = plan;
  const path = fold(plan.path);
  if (!/^(?:\/[^/#]+){2,}$/.test(path) || path.startsWith("/players/"))
    throw new Error(`"${plan.path}" is no path for a room. Write one like /caves/maze-3.`);
  if (world.blueprint(path)) throw new Error(`An area file already defines ${path}.`);
  const blueprint = {
    path,
    kind: "room",
    name: title,
    ids: [],
    description,
    exits: Object.entries(exits).map(([name, to]) => ({ name: exitName(name), to: fold(to) })),
    contents: contents.map((thing) => ({ thing })),
  } as const;
  return spawn(world, blueprint, undefined, undefined, near && copyAround(near));
}

/** Adds an exit to a room or replaces one, or with `null` takes one away. The change is saved with the room. */
export function setExit(room: Entity, name: string, way: Omit<Exit, "name"> | null): void {
  const key = exitName(name);
  const written = room.blueprint.exits?.find((each) => each.name === key) ?? null;
  const changes = (room.get(EXIT_CHANGES) ?? []).filter(([each]) => each !== key);
  const json: Exit | null = way && JSON.parse(JSON.stringify({ ...way, name: key }));
  if (!isDeepStrictEqual(json, written)) changes.push([key, json]);
  room.world.set(room, EXIT_CHANGES, changes.length ? changes : undefined);
}
