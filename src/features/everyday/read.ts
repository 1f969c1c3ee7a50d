import {
  type Attempt,
  authored,
  type DetailPath,
  defineCommand,
  type Entity,
  looked,
  MORE_MENU,
  optional,
  part,
  phrase,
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

const hasWriting = ({ thing, details }: Attempt): boolean => writingOn(thing, details) !== undefined;

export const read = defineCommand({
  verb: "read",
  summary: "Read what is written on something.",
  group: "Looking",
  local: true,
  menu: { under: (attempt) => (hasWriting(attempt) ? undefined : MORE_MENU) },
  args: { thing: part(canRead, { prefer: hasWriting }), topic: optional(phrase()) },
  natural: [
    "look up {topic} in|on {thing}",
    "look {topic} up in|on {thing}",
    "read about {topic} in|on {thing}",
    "consult {thing} about|on|for {topic}",
  ],
  unix: ["read {thing}"],
  perform: (turn, { thing: { target, details } }) =>
    turn.emit(wasRead, { actor: turn.actor, thing: target, details }),
});
