import {
  defineCommand,
  type Entity,
  expand,
  eyesOf,
  fold,
  type Interpreter,
  instead,
  isRefusal,
  listThings,
  MATCH_DETAIL,
  type Match,
  mayBuild,
  type Outcome,
  optional,
  type Pool,
  phrase,
  propertyOf,
  type Refusal,
  STALE_CLONES,
  type Turn,
  VARIABLES,
  whyNothing,
  word,
} from "../../../sdk.js";
import { findAll } from "../explain/index.js";
import { refuse, says } from "./messages.js";

const MAX_VARIABLES = 50;
/** More than this many things are counted, and not listed. */
const MAX_LISTED = 20;
const NAME = /^\p{L}[\p{L}\d_]{0,29}$/u;

const withNothingInFront = (actor: Entity, ospec: string): Pool =>
  expand(
    [ospec],
    actor.world,
    actor,
    { context: "", roots: [], matchesOnly: true },
    MATCH_DETAIL | STALE_CLONES,
  );

function described(actor: Entity, pool: Pool): string {
  if (!pool.length) return says.nothing();
  const [only] = pool.length === 1 ? pool : [];
  if (only?.details.length) return only.details.join(".");
  // The name of a dark room is not to be had by naming it.
  const isNamed = ({ target, details }: Match): boolean =>
    !details.length && propertyOf(target, "name", eyesOf(actor)) !== undefined;
  const isListed = pool.length <= MAX_LISTED && pool.every(isNamed);
  return isListed ? listThings(pool.map(({ target }) => target)) : says.many({ count: pool.length });
}

function find(actor: Entity, ospec: string): Pool | Refusal {
  // Whoever starts with an absolute path means the whole world, and not the room that they stand in.
  const isAbsolute = /^[/~]/.test(ospec) && (actor.isBuilder || mayBuild(actor, actor.outermost));
  if (!isAbsolute) return findAll(actor, ospec);
  const found = withNothingInFront(actor, ospec);
  return found.length ? found : whyNothing(actor, ospec);
}

function list(turn: Turn): Outcome {
  const { actor } = turn;
  const lines = [...(actor.get(VARIABLES)?.keys() ?? [])].map((key) =>
    says.variable({ name: key, things: described(actor, withNothingInFront(actor, key)) }),
  );
  return turn.tell(lines.length ? lines.join("\n") : says.noVariables());
}

export const letVerb = defineCommand({
  verb: "let",
  summary: "Give a name to the things that an ospec finds now.",
  help: 'After "let loot = bag.all", "$loot" in any ospec is those very things, for as long as you can see them. "let" alone lists your variables, and "let loot =" forgets one. They are not saved.',
  group: "Scripting",
  yields: true,
  menu: false,
  args: { name: optional(word()), ospec: optional(phrase()) },
  unix: ["let {name} = {ospec}", "let {name} =", "let"],
  perform(turn, { name: typed, ospec }) {
    if (typed === undefined) return list(turn);
    const { actor, world } = turn;
    const name = fold(typed).replace(/^\$/, "");
    if (!NAME.test(name)) return refuse.variableName();
    const variables = new Map(actor.get(VARIABLES));
    const wasKnown = variables.delete(`$${name}`);
    if (ospec === undefined && !wasKnown) return refuse.noVariable({ name });
    if (variables.size >= MAX_VARIABLES) return refuse.variableCount({ limit: MAX_VARIABLES });
    const found = ospec === undefined ? undefined : find(actor, ospec);
    if (found && isRefusal(found)) return found;
    if (found) variables.set(`$${name}`, found);
    world.set(actor, VARIABLES, variables);
    return turn.tell(
      found
        ? says.named({ name: `$${name}`, things: described(actor, found) })
        : says.forgotten({ name: `$${name}` }),
    );
  },
});

const UNSPACED = /^(\s*let\s+[^\s=]+)(?:=\s*|\s+=(?=\S))/i;

/** Reads `let x=apple` as `let x = apple`. */
export const unspacedLet: Interpreter = {
  name: "let",
  stage: "unknown",
  interpret: (_, line) => instead(UNSPACED.test(line) ? line.replace(UNSPACED, "$1 = ") : undefined),
};
