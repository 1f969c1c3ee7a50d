// What the verb `query`, the subcommand and bulk edits share: from an ospec to matches, and from matches to rows.

import { maskBrackets } from "../text/brackets.js";
import { mayBuild } from "../world/authority.js";
import { Entity } from "../world/entity.js";
import { eyesOf } from "../world/sight.js";
import type { World } from "../world/world.js";
import { readerOfSum } from "./conditions.js";
import { contextOf } from "./context.js";
import {
  IGNORE_CLONES,
  MATCH_BLUEPRINTS,
  MATCH_DETAIL,
  type Match,
  type Pool,
  Scope,
  STALE_CLONES,
} from "./match.js";
import { parseOspec } from "./parser.js";
import type { PropertyValue } from "./properties.js";
import { Resolver } from "./resolve.js";

/** The `path` and `name` of a match, and each key that was asked for. One that is not set is `null`. */
export type QueryRow = Readonly<Record<string, PropertyValue | null>>;

export interface QueryTable {
  readonly columns: readonly string[];
  readonly rows: readonly QueryRow[];
}

/** With `blueprints`, definitions are matched in place of clones. With no `who`, all is seen. */
export const queryScope = (world: World, who?: Entity, blueprints = false): Scope =>
  new Scope(
    world,
    who,
    who && eyesOf(who),
    MATCH_DETAIL | (blueprints ? MATCH_BLUEPRINTS | IGNORE_CLONES : STALE_CLONES),
  );

/** A clone's match, turned into that of its blueprint as the files now define it. */
export function asDefined(match: Match): Match {
  const { world, blueprint, id } = match.target;
  if (blueprint.kind !== "thing" || !id) return match;
  return { ...match, target: new Entity(world, 0, world.blueprint(blueprint.path) ?? blueprint) };
}

/** The first match of each blueprint, and of each of its details. */
export function oneOfEach(matches: Pool): Pool {
  const seen = new Set<string>();
  return matches.filter(({ target: { blueprint }, details }) => {
    const place = details.length ? `${blueprint.path} ${details.join(".")}` : blueprint.path;
    return seen.size < seen.add(place).size;
  });
}

/** All that an ospec names and its asker may build on. Throws an `OspecError`. */
export function queryMatches(scope: Scope, ospec: string): Pool {
  const { who, eyes } = scope;
  const place = who ? { context: contextOf(who), roots: ["(here,me)", ""] } : { context: "", roots: [] };
  const search = { ...place, anchored: true, absolute: true, matchesOnly: true };
  const { matches } = new Resolver(scope, search).all(parseOspec(ospec));
  const own = eyes ? matches.filter(({ target }) => mayBuild(eyes, target)) : matches;
  if (!(scope.flags & MATCH_BLUEPRINTS)) return own;
  return oneOfEach(own.filter(({ target }) => !target.isPlayer)).map(asDefined);
}

/** Splits `cost,max(level,1)` at the commas that are in no brackets. */
function keysIn(show: string): string[] {
  const keys = [""];
  let depth = 0;
  for (const [at, character] of maskBrackets(show).split("").entries()) {
    depth += Number(character === "(") - Number(character === ")");
    if (character === "," && !depth) keys.push("");
    else keys[keys.length - 1] += show.charAt(at);
  }
  return keys.map((key) => key.trim()).filter(Boolean);
}

function pathOf({ target, details }: Match): string {
  return [target.id ? target.path : target.blueprint.path, ...details].join(".");
}

/** `show` lists keys, or sums of them, with commas between. Throws an `OspecError` for a bad one, even with no matches. */
export function queryTable(scope: Scope, matches: Pool, show = ""): QueryTable {
  const keys = [...new Set(["name", ...keysIn(show)])].filter((key) => key !== "path");
  const readers = keys.map((key) => [key, readerOfSum(scope, key)] as const);
  const rows = matches.map((match) =>
    Object.fromEntries([
      ["path", pathOf(match)],
      ...readers.map(([key, read]) => [key, read(match) ?? null]),
    ]),
  );
  return { columns: ["path", ...keys], rows };
}
