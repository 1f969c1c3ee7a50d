import {
  type ActorEvent,
  canAddress,
  defineAction,
  defineCommand,
  type Entity,
  ignorable,
  narrated,
  one,
  type Speech,
  text,
  witnesses,
} from "../../../sdk.js";
import { says } from "./messages.js";

/** The actor has whispered `words` to `target`. */
export const whispered = narrated<Speech>("whisper", says.whispered, {
  sense: "heard",
});

/** An event of its own, so that the words are in nothing that a bystander's client is sent. */
const overheard = ignorable<ActorEvent>({
  ...narrated<ActorEvent>("aside", says.overheard),
  audience: (aside) =>
    [...witnesses(aside)].filter((witness) => witness !== aside.actor && witness !== aside.target),
});

/** Says `words` to `target`, while the rest of the room sees only that something was said. */
export const whisper = defineAction<{ target: Entity; words: string }>({
  name: "whisper",
  safe: true,
  roles: { target: canAddress },
  perform(turn, { actor, target, words }) {
    turn.emit(whispered, { actor, target, words, quietly: true });
    turn.emit(overheard, { actor, target });
  },
  report: null,
  isPrivate: true,
});

export const whisperVerb = defineCommand({
  verb: "whisper",
  summary: "Speak to someone here so that no one else can make out the words.",
  group: "Company",
  local: true,
  args: { listener: one(canAddress), words: text() },
  natural: ["whisper to {listener} {words}"],
  perform: (turn, { listener, words }) => turn.perform(whisper, { target: listener, words }),
});
