// From many matches to one list of edits, and from the proposal that those make to a preview.

import {
  asDefined,
  type Choosing,
  clean,
  type Edit,
  type EditTarget,
  type Entity,
  excerpt,
  isRefusal,
  type Markup,
  type Match,
  type MatchReader,
  maskBrackets,
  OspecError,
  oneOfEach,
  type Proposal,
  queryMatches,
  queryScope,
  type Refusal,
  readerOfSum,
  refusalFor,
  type Workbench,
} from "../../../sdk.js";
import { refuse, says } from "./messages.js";
import { ANYTHING, editTargetsAt, labelOf } from "./naming.js";
import { MAX_ROWS } from "./query.js";

const HAS_ABSOLUTE_PATH = /(?:^|[,(])\s*[/~]/;
const LAST_OPTIONS = /(?:(?:^|\s+)--(?:dry-run|blueprints))+$/i;
const DICE = /\dd\d/i;
const NUMBER = /^-?\d+(?:\.\d+)?$/;

/** A value is the rest of the line, so the parser leaves in it the options that are typed last. */
export function withoutOptions(value: string): { value: string; dryRun: boolean; blueprints: boolean } {
  const options = LAST_OPTIONS.exec(value)?.[0] ?? "";
  return {
    value: value.slice(0, value.length - options.length),
    dryRun: /dry-run/i.test(options),
    blueprints: /blueprints/i.test(options),
  };
}

/** As `ANYTHING`, but a path that starts with `/` or `~` is read as `query` reads it. */
export const QUERIED: Choosing = {
  ...ANYTHING,
  instead(actor, typed, given) {
    if (!HAS_ABSOLUTE_PATH.test(maskBrackets(typed))) return undefined;
    const blueprints = given.blueprints === true || withoutOptions(String(given.value ?? "")).blueprints;
    const found = queryMatches(queryScope(actor.world, actor, blueprints), typed);
    const matches = oneOfEach(found.filter(({ target }) => !target.isPlayer));
    // The usual search knows a plain path as a key, and has the words for one that is not the actor's.
    return matches.length ? matches : /[*[]/.test(typed) ? refuse.nothingToEdit({ blueprints }) : undefined;
  },
};

/** Where a key takes text as well as a number, as `2d6` and `15m` are, only what is plainly a sum counts as one. */
function readerFor(
  actor: Entity,
  typed: string,
  types: ReadonlySet<string>,
): MatchReader | Refusal | undefined {
  const isMixed = types.size > 1;
  if (!types.has("number") || NUMBER.test(typed)) return undefined;
  if (isMixed && (DICE.test(typed) || !/[-+*/%(]/.test(typed) || /^["{[]/.test(typed))) return undefined;
  try {
    return readerOfSum(queryScope(actor.world, actor), typed);
  } catch (error) {
    if (!(error instanceof OspecError)) throw error;
    return refusalFor(error);
  }
}

/**
 * The edits that set a key of every match's blueprint. Given the workbench, which knows what each key takes, `typed` may
 * be a sum. That is worked out on the definition, so a bag's `weight` leaves out what one of its clones holds.
 */
export function editsSetting(
  actor: Entity,
  matches: readonly Match[],
  key: string,
  typed: string,
  workbench?: Workbench,
): Edit[] | Refusal {
  if (!workbench) return editTargetsAt(actor, matches, key).map((set) => ({ set, typed }));
  const readers = new Map<string, ReturnType<typeof readerFor>>();
  const edits = new Map<string, Edit>();
  for (const match of matches) {
    const set = editTargetsAt(actor, [match], key)[0] as EditTarget;
    const place = `${set.kind} ${set.keys}`;
    if (!readers.has(place)) readers.set(place, readerFor(actor, typed, workbench.typesAt(set)));
    const read = readers.get(place);
    if (read && isRefusal(read)) return read;
    try {
      const value = read ? read(asDefined(match)) : typed;
      if (read && typeof value !== "number")
        return refuse.sumIsNoNumber({ sum: excerpt(typed), path: set.path });
      edits.set(labelOf(set), { set, typed: String(value) });
    } catch (error) {
      if (!(error instanceof OspecError)) throw error;
      return refusalFor(error);
    }
  }
  return [...edits.values()];
}

/** Among several, one that does not have the key is passed over. */
export const editsUnsetting = (actor: Entity, matches: readonly Match[], key: string): Edit[] =>
  editTargetsAt(actor, matches, key).map((remove, _, all) => ({ remove, ifPresent: all.length > 1 }));

const brief = (value: string | undefined): string =>
  value === undefined ? says.notSet() : excerpt(clean(value.replaceAll("\n", "\\n")), 70);

/** A line for each key that a proposal would change. */
export function previewOf({ keysChanged = [] }: Proposal): Markup {
  const lines = keysChanged
    .slice(0, MAX_ROWS)
    .map(({ target, before, after }) =>
      says.keyChange({ label: clean(labelOf(target)), before: brief(before), after: brief(after) }),
    );
  const count = keysChanged.length;
  return [
    ...lines,
    ...(count > MAX_ROWS ? [says.moreChanges({ count: count - MAX_ROWS })] : []),
    says.wouldChange({ count }),
  ].join("\n");
}
