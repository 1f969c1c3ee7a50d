import {
  type ActorEvent,
  canAddress,
  defineCommand,
  ignorable,
  narrated,
  one,
  type Speech,
  text,
  witnesses,
} from "../../../sdk.js";

export const whispered = narrated<Speech>("whisper", '{actor} {whisper|whispers} to {target}, "{words}"', {
  sense: "heard",
});

/** An event of its own, so that the words are in nothing that a bystander's client is sent. */
const overheard = ignorable<ActorEvent>({
  ...narrated<ActorEvent>("aside", "{actor} whispers something to {target}."),
  audience: (deed) =>
    [...witnesses(deed)].filter((witness) => witness !== deed.actor && witness !== deed.target),
});

export const whisper = defineCommand({
  verb: "whisper",
  summary: "Speak to someone here so that no one else can make out the words.",
  group: "Company",
  local: true,
  args: { listener: one(canAddress), words: text() },
  natural: ["whisper to {listener} {words}"],
  perform(turn, { listener: target, words }) {
    turn.emit(whispered, { actor: turn.actor, target, words, quietly: true });
    turn.emit(overheard, { actor: turn.actor, target });
  },
});
