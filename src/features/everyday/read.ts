import {
  authored,
  type DetailPath,
  defineCommand,
  type Entity,
  looked,
  part,
  type Sight,
  shown,
  writtenDetail,
} from "../../sdk.js";
import { canRead } from "./checks.js";

const writingOn = (thing: Entity, details: DetailPath = []): string | undefined =>
  details.length ? writtenDetail(thing, details)?.text : thing.blueprint.text;

/** What has no text of its own often has its words in its description. */
export const wasRead = shown<Sight>("read", (sight, viewer) => {
  const writing = writingOn(sight.thing, sight.details);
  return writing === undefined ? looked.render(sight, viewer) : authored(writing);
});

export const read = defineCommand({
  verb: "read",
  summary: "Read what is written on something.",
  group: "Looking",
  local: true,
  args: { thing: part(canRead, { prefer: ({ thing, details }) => writingOn(thing, details) !== undefined }) },
  perform: (turn, { thing: { target, details } }) =>
    turn.emit(wasRead, { actor: turn.actor, thing: target, details }),
});
