import {
  type Attempt,
  authored,
  type DetailPath,
  defineAction,
  defineCommand,
  detailsSeen,
  type Entity,
  eyesOf,
  fold,
  type Interpreter,
  instead,
  isBlind,
  looked,
  MORE_MENU,
  optional,
  part,
  phrase,
  type Sight,
  shownAsAuthored,
  writtenDetail,
} from "../../../sdk.js";
import { canRead } from "./checks.js";

const writingOn = (thing: Entity, details: DetailPath = []): string | undefined =>
  details.length ? writtenDetail(thing, details)?.text : thing.blueprint.text;

/**
 * The actor has read `thing`, or the part of it that `details` names. If nothing is written on it they are shown its
 * description, which often holds the words.
 */
export const wasRead = shownAsAuthored<Sight>("read", (sight, viewer) => {
  const writing = writingOn(sight.thing, sight.details);
  return writing === undefined ? looked.render(sight, viewer) : authored(writing);
});

/** Shows the actor what is written on `thing`, or on the detail of it that is given. */
export const read = defineAction<Omit<Sight, "actor" | "exit">>({
  name: "read",
  safe: true,
  roles: { thing: canRead },
  report: wasRead,
  onDetails: true,
});

const hasWriting = ({ thing, details }: Attempt): boolean => writingOn(thing, details) !== undefined;

/** `read caption`, where the one piece of scenery here that has writing mentions a caption. */
export const mentionedWriting: Interpreter = {
  name: "mentioned-writing",
  stage: "unknown",
  interpret({ actor }, _, line) {
    const word = /^read (?:the )?(\p{L}{4,})$/u.exec(fold(line))?.[1];
    if (!word || isBlind(actor)) return "ignored";
    const mention = new RegExp(`\\b(?:an?|the|some) ${word}\\b`, "i");
    const bearers = detailsSeen(eyesOf(actor), actor.outermost, []).filter(
      ({ text, description }) => text !== undefined && mention.test(description ?? ""),
    );
    return bearers.length === 1 ? instead(`read ${bearers[0]?.key}`, true) : "ignored";
  },
};

export const readVerb = defineCommand({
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
  perform: (turn, { thing: { target, details } }) => turn.perform(read, { thing: target, details }),
});
