import { styled } from "../../text/markup.js";
import { The } from "../../world/names.js";
import { text } from "../args.js";
import { defineCommand } from "../command.js";
import { type Deed, witnesses } from "../events.js";
import { ignorable } from "./spoken.js";

/** The star keeps an emote from passing for something that really happened. */
export const emoted = ignorable<Deed & { action: string }>({
  type: "emote",
  shared: true,
  audience: witnesses,
  render: ({ actor, action }) =>
    styled("speech", `${actor.isPlayer ? "* " : ""}${The(actor)}${/^[',]/.test(action) ? "" : " "}${action}`),
});

export const emote = defineCommand({
  verb: "emote",
  aliases: [":", "pose"],
  summary: 'Show the room what you are doing: "emote hums a tune."',
  group: "Company",
  local: true,
  args: { action: text() },
  perform: (turn, { action }) => turn.emit(emoted, { actor: turn.actor, action }),
});
