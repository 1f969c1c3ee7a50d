import {
  type ActorEvent,
  defineAction,
  defineCommand,
  ignorable,
  isObscured,
  styled,
  The,
  text,
  witnesses,
} from "../../../sdk.js";
import { says } from "./messages.js";

/**
 * The actor has acted out `action` with `emote`. A player's emote is shown after a star, so that it cannot pass for
 * something that really happened.
 */
export const emoted = ignorable<ActorEvent & { action: string }>({
  type: "emote",
  shared: true,
  audience: witnesses,
  render: ({ actor, action }, { who }) =>
    styled(
      "speech",
      `${actor.isPlayer ? "* " : ""}${isObscured(who, actor) ? says.someone() : The(actor)}${/^[',]/.test(action) ? "" : " "}${action}`,
    ),
});

/** Shows the room the actor's name and then `action`, such as "hums a tune." */
export const emote = defineAction<{ action: string }>({
  name: "emote",
  safe: true,
  involves: ({ action }) => ({ words: action }),
  report: emoted,
  hasWords: true,
  isAmbient: true,
});

export const emoteVerb = defineCommand({
  verb: "emote",
  aliases: [":", "pose"],
  summary: 'Show the room what you are doing: "emote hums a tune."',
  group: "Company",
  local: true,
  args: { action: text() },
  action: emote,
});
