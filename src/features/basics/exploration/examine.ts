import { canLookAt, defineCommand, parts, showAll } from "../../../sdk.js";

export const examine = defineCommand({
  verb: "examine",
  aliases: ["x", "exa", "inspect", "study"],
  summary: "Look at something without changing your context.",
  group: "Looking",
  local: true,
  menu: false,
  args: { things: parts(canLookAt, { exits: true, onShow: true }) },
  perform: (turn, { things }) => showAll(turn, things),
});
