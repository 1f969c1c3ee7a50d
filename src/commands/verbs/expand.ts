import { contextOf } from "../../ospec/context.js";
import { expand as expandOspecs } from "../../ospec/expand.js";
import {
  IGNORE_CLONES,
  LIMIT_ONE,
  MATCH_BLUEPRINTS,
  MATCH_DETAIL,
  STALE_CLONES,
  UPDATE_CONTEXT,
} from "../../ospec/match.js";
import { flag, phrase, valued } from "../../parser/args.js";
import { defineCommand } from "../../parser/command.js";
import { verbatim } from "../../text/markup.js";
import { sights } from "../messages.js";

export const expand = defineCommand({
  verb: "expand",
  summary: "List exactly what an ospec matches.",
  group: "Building",
  role: "builder",
  forAuthors: true,
  unlogged: true,
  options: [
    valued("context", "use this context instead of your own"),
    valued("root", "a root context"),
    flag("details", "let names match details"),
    flag("update", "set your context to what is found"),
    flag("one", "stop at the first match"),
    flag("blueprints", "let paths match blueprints"),
    flag("noClones", "keep paths from matching clones"),
    flag("stale", "let paths match clones of an older blueprint"),
  ],
  args: { ospec: phrase() },
  perform(turn, { ospec, context, root, details, update, one, blueprints, noClones, stale }) {
    const flags =
      (details ? MATCH_DETAIL : 0) |
      (update ? UPDATE_CONTEXT : 0) |
      (one ? LIMIT_ONE : 0) |
      (blueprints ? MATCH_BLUEPRINTS : 0) |
      (noClones ? IGNORE_CLONES : 0) |
      (stale ? STALE_CLONES : 0);
    const search = { context: context ?? contextOf(turn.actor), roots: root === undefined ? [] : [root] };
    const lines = expandOspecs([ospec], turn.world, turn.actor, search, flags).map((match) =>
      `${match.target.path} ${match.details.join(".")}`.trimEnd(),
    );
    turn.tell(lines.length ? verbatim(lines.join("\n")) : sights.noMatch());
  },
});
