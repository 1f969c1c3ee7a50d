import { authored, defineCommand, styled } from "../../../sdk.js";
import { says } from "./messages.js";

export const credits = defineCommand({
  verb: "credits",
  summary: "See who wrote this world.",
  group: "You",
  perform(turn) {
    const areas = [...turn.world.definitions.areas.values()];
    const lines = areas.flatMap(({ title, credits }) =>
      credits ? `${styled("title", title)}: ${authored(credits)}` : [],
    );
    turn.tell([...lines, says.engine()].join("\n"));
  },
});
