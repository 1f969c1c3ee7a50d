import {
  defineCommand,
  flag,
  inColumns,
  OspecError,
  phrase,
  queryMatches,
  queryScope,
  queryTable,
  refusalFor,
  styled,
  valued,
  verbatim,
} from "../../../sdk.js";
import { BUILDING } from "./checks.js";
import { says } from "./messages.js";

export const MAX_ROWS = 200;

export const blueprints = flag("blueprints", "match definitions, placed or not, in place of clones");

export const query = defineCommand({
  verb: "query",
  summary: "Show a table of all that an ospec matches.",
  help: '"query /*/*[room and count(exits) = 0]" lists the rooms with no way out, and "query /*/*[weapon][by -cost][1..10] --show cost,weight" the dearest weapons. "set" and "unset" change all that such an ospec matches. See "help ospec".',
  ...BUILDING,
  yields: true,
  options: [valued("show", "the keys to show, with commas between"), blueprints],
  args: { ospec: phrase() },
  perform(turn, { ospec, show, blueprints }) {
    const scope = queryScope(turn.world, turn.actor, blueprints);
    try {
      const matches = queryMatches(scope, ospec);
      const { columns, rows } = queryTable(scope, matches.slice(0, MAX_ROWS), show);
      if (!rows.length) return turn.tell(says.noMatches());
      const [heading = "", ...lines] = inColumns(columns, rows);
      const count = matches.length;
      const total =
        count > MAX_ROWS
          ? says.firstMatches({ count, shown: MAX_ROWS, from: MAX_ROWS + 1, to: 2 * MAX_ROWS })
          : says.matches({ count });
      return turn.tell(`${verbatim([styled("title", heading), ...lines].join("\n"))}\n${total}`);
    } catch (error) {
      if (error instanceof OspecError) return refusalFor(error);
      throw error;
    }
  },
});
