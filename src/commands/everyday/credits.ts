import { authored, styled } from "../../text/markup.js";
import { defineCommand } from "../command.js";

export const credits = defineCommand({
  verb: "credits",
  summary: "See who wrote this world.",
  group: "You",
  perform(turn) {
    const areas = [...turn.world.definitions.areas.values()];
    const lines = areas.flatMap(({ title, credits }) =>
      credits ? `${styled("title", title)}: ${authored(credits)}` : [],
    );
    turn.tell([...lines, "This world runs on ospec-mud."].join("\n"));
  },
});
