import { memoised } from "../text/memo.js";
import type { Entity } from "../world/entity.js";
import { transientField } from "../world/fields.js";
import { eyesOf } from "../world/sight.js";
import { metered, TooMuchWork } from "../world/work.js";
import { OspecError, type Path, spell, united } from "./ast.js";
import { applyStep, type Input } from "./evaluate.js";
import { MATCH_BLUEPRINTS, MATCH_DETAIL, type Pool, Scope, STALE_CLONES } from "./match.js";
import { parseOspec } from "./parser.js";

/** Grouped contexts can double with each look, so a longer one is not kept. */
const LONGEST_CONTEXT = 1000;
/** Nor is one that would use up more than this share of the work of every later command. */
const CONTEXT_SHARE = 0.25;

const CONTEXT = transientField<string>("context", { safe: "visitors" });
const CONTEXT_NAME = transientField<string>("contextName", { safe: "visitors" });
const UNREPEATED = new Set(["me", "here", "users", "living"]);

export const contextOf = (who: Entity): string => who.get(CONTEXT) ?? "";

/** The name that was typed to set the context, such as `boa` for `here.board`. */
export const contextNameOf = (who: Entity): string | undefined => who.get(CONTEXT_NAME);

export function setContext(who: Entity, context: string, name?: string): void {
  if (name !== contextNameOf(who)) who.world.set(who, CONTEXT_NAME, name);
  who.world.set(who, CONTEXT, context.length > LONGEST_CONTEXT ? "here" : context);
}

/** A context or root context as one path. */
export const parseContext: (context: string) => Path = memoised(1024, (context) =>
  context.trim() ? united(parseOspec(context)) : [],
);

/** The context that results from finding `path` after `prefix`. */
export function joined(prefix: Path, path: Path): Path {
  return [...prefix, ...path].filter(
    ({ text }, i, all) => text !== all[i - 1]?.text || !UNREPEATED.has(text),
  );
}

/** The pool after each step of a context, as far as it still matches. */
export function poolsAlong(scope: Scope, context: Path): Pool[] {
  const pools: Pool[] = [];
  let pool: Input;
  for (const step of context) {
    pool = applyStep(scope, pool, step);
    if (!pool.length) break;
    pools.push(pool);
  }
  return pools;
}

/** Cuts the context back to the longest prefix that still matches, or to `here`. */
export function trimContext(who: Entity): void {
  const context = contextOf(who);
  if (context === "here" || context === "") return;
  const path = parseContext(context);
  const scope = new Scope(who.world, who, eyesOf(who), MATCH_DETAIL | MATCH_BLUEPRINTS | STALE_CLONES);
  try {
    const { length } = metered(who, CONTEXT_SHARE, () => poolsAlong(scope, path));
    if (length < path.length) setContext(who, spell(path.slice(0, length)) || "here");
  } catch (error) {
    if (!(error instanceof OspecError || error instanceof TooMuchWork)) throw error;
    setContext(who, "here");
  }
}
