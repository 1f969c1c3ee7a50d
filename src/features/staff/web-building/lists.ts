// What the query box and the history list.

import {
  areaOf,
  clean,
  defineRequest,
  type Entity,
  excerpt,
  lineTooLong,
  type Match,
  mayBuild,
  OspecError,
  queryMatches,
  queryScope,
  queryTable,
  refusalFor,
  refusalToBuild,
} from "../../../sdk.js";
import { describeEntry, doerOf, isStanding, latestFirst, mayReadEntry } from "../history/index.js";
import type { Found, PastEdit } from "./protocol.js";

const MAX_ROWS = 200;

/** A definition is wherever its clones are. */
function roomsOf({ target }: Match, actor: Entity): string[] {
  const places = target.id ? [target] : [...actor.world.instances(target.blueprint.path)];
  actor.world.work.spend(places.length);
  return places.flatMap(({ outermost }) => (outermost.isRoom ? outermost.blueprint.path : []));
}

const subjectOf = ({
  target: {
    blueprint: { path, kind },
  },
}: Match): Found["rows"][number]["subject"] => (kind === "player" ? undefined : { path, kind });

const query = defineRequest({
  name: "build.query",
  verb: "query",
  takes: { area: "string", ospec: "string", show: "string", of: "string" },
  perform(turn, { area, ospec, show, of }, answer) {
    const { world, actor } = turn;
    if (ospec.length + show.length > world.limits.lineLength) return lineTooLong(world.limits.lineLength);
    const scope = queryScope(world, actor, of === "blueprints");
    try {
      const matches = queryMatches(scope, clean(ospec));
      const { columns, rows } = queryTable(scope, matches.slice(0, MAX_ROWS), clean(show));
      const rooms = new Set(mayBuild(actor, area) ? matches.flatMap((match) => roomsOf(match, actor)) : []);
      return answer(turn, {
        count: matches.length,
        columns,
        rows: rows.map((row, at) => ({
          subject: subjectOf(matches[at] as Match),
          cells: columns.map((key) => excerpt(clean(String(row[key] ?? "")), 100)),
        })),
        rooms: [...rooms].filter((path) => areaOf(path) === area),
      } satisfies Found);
    } catch (error) {
      if (error instanceof OspecError) return refusalFor(error);
      throw error;
    }
  },
});

const history = defineRequest({
  name: "build.history",
  verb: "edits",
  takes: { area: "string", count: "number" },
  perform(turn, { area, count }, answer) {
    const { world, actor } = turn;
    const refused = refusalToBuild(actor, area);
    if (refused) return refused;
    const found: PastEdit[] = [];
    for (const [number, entry] of latestFirst(world)) {
      if (found.length >= count) break;
      if (!entry.files?.some((file) => file.area === area) || !mayReadEntry(actor, entry)) continue;
      const line = excerpt(entry.line, 200);
      found.push({
        number,
        at: entry.at,
        by: doerOf(world, entry),
        line,
        isStanding: isStanding(world, entry),
      });
    }
    return answer(turn, found);
  },
});

const entry = defineRequest({
  name: "build.entry",
  verb: "edits",
  takes: { number: "number" },
  perform(turn, { number }, answer) {
    const text = describeEntry(turn.actor, number);
    return typeof text === "string" ? answer(turn, text) : text;
  },
});

export const listRequests = [query, history, entry];
