import { passage } from "../../validation/passage.js";
import { areaOf } from "../../world/blueprint.js";
import { isPlaying } from "../../world/boards.js";
import type { Wandering } from "../../world/conduct.js";
import type { Entity } from "../../world/entity.js";
import { passingField } from "../../world/fields.js";
import { travel } from "../travel.js";
import type { Moment } from "../turn.js";

const DETAINED_UNTIL = passingField<number>("detainedUntil");
const ATTENTION = 30_000;

/** Keeps a character from walking off in the middle of a conversation. */
export const detain = ({ world, now }: Moment, character: Entity): void =>
  world.set(character, DETAINED_UNTIL, now + ATTENTION);

/** Takes one of the ways that `walk` would allow, if there is one. */
export function wander(moment: Moment, character: Entity, { leavesArea, rooms }: Wandering): void {
  const room = character.env;
  if (!room?.isRoom || (character.get(DETAINED_UNTIL) ?? 0) > moment.now || isPlaying(character)) return;
  const area = areaOf(room.blueprint.path);
  const exits = (room.blueprint.exits ?? []).filter(
    ({ to, hidden }) => to && !hidden && (rooms ? rooms.includes(to) : leavesArea || areaOf(to) === area),
  );
  while (exits.length) {
    const [exit] = exits.splice(Math.floor(moment.random() * exits.length), 1);
    const way = passage(character, exit?.name ?? "");
    if ("cause" in way) continue;
    travel(moment.as(character), way.to, way.exit);
    return;
  }
}
