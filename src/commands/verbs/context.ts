import type { Outcome, Turn } from "../../actions/turn.js";
import { spell } from "../../ospec/ast.js";
import { contextOf, parseContext, setContext, trimContext } from "../../ospec/context.js";
import { expand } from "../../ospec/expand.js";
import { MATCH_DETAIL, STALE_CLONES, UPDATE_CONTEXT } from "../../ospec/match.js";
import { flag, optional, phrase } from "../../parser/args.js";
import { defineCommand } from "../../parser/command.js";
import { withOwnKeywords } from "../../parser/own-words.js";
import { whyNothing } from "../../parser/phrases.js";
import { sights } from "../messages.js";

function change({ world, actor }: Turn, ospec: string): Outcome {
  const current = contextOf(actor);
  if (ospec === "..") return setContext(actor, spell(parseContext(current).slice(0, -1)));
  const search = { context: current, roots: ["(here,me)", ""], anchored: true };
  const matches = expand([ospec], world, actor, search, MATCH_DETAIL | STALE_CLONES | UPDATE_CONTEXT);
  return matches.length ? undefined : whyNothing(actor, ospec);
}

export const context = defineCommand({
  verb: "context",
  aliases: ["cd"],
  summary: "Show or change the ospec that is put in front of what you type.",
  help: '"context .." drops its last step. See "help ospec".',
  group: "Looking",
  options: [flag("clear", "empty the context", { short: "c" })],
  args: { ospec: optional(phrase()) },
  perform(turn, { ospec, clear }) {
    trimContext(turn.actor);
    if (clear) setContext(turn.actor, "");
    const refusal = ospec === undefined ? undefined : change(turn, ospec);
    const now = contextOf(turn.actor);
    return refusal ?? turn.tell(now ? sights.context({ context: withOwnKeywords(now) }) : sights.noContext());
  },
});
