import {
  cachedBy,
  type Definitions,
  defineCommand,
  type Edit,
  type EditTarget,
  flag,
  isRefusal,
  LAST_COMMAND,
  listed,
  type Markup,
  type Match,
  type Outcome,
  onlyOne,
  optional,
  type Proposal,
  parts,
  type Refusal,
  type Turn,
  text,
  type Workbench,
  word,
} from "../../../sdk.js";
import { editsSetting, editsUnsetting, previewOf, QUERIED, withoutOptions } from "./bulk.js";
import { BUILDING, canEdit } from "./checks.js";
import { editDescription, withWorkbench } from "./editing.js";
import { refuse, says } from "./messages.js";
import { ANYTHING, afterName, editTargetsOf, labelOf, unquoted } from "./naming.js";
import { blueprints } from "./query.js";
import { applyPlan, type EditPlan } from "./rebuild.js";

const MAX_NAMED = 5;

const labels = (editTargets: readonly EditTarget[]): string =>
  editTargets.length > MAX_NAMED
    ? says.keys({ count: editTargets.length })
    : listed(editTargets.map(labelOf));

export const describe = defineCommand({
  verb: "describe",
  summary: "Write the description of a room, thing, detail or exit.",
  help: '"describe here A low, damp cellar." It changes the blueprint, and so every clone. \\n starts a new line, and with no text it opens the editor. For a new detail, use "set here details.mural A harbour at dusk."',
  ...BUILDING,
  args: { things: parts(canEdit, ANYTHING), description: optional(text()) },
  natural: ["describe {things} as|= {description}"],
  unix: ["describe {things} {description}", "describe {things}"],
  perform(turn, { things, description }) {
    if (description === undefined || afterName(things, description, (rest) => !rest) === "")
      return things.length > 1 ? onlyOne() : editDescription(turn, things[0] as Match);
    return applyPlan(turn, ({ actor }) => {
      const value = unquoted(afterName(things, description, (rest) => /^["\p{Lu}]/u.test(rest))).replaceAll(
        "\\n",
        "\n",
      );
      const edits = editTargetsOf(actor, things, "description").map((put) => ({ put, value }));
      return { edits, done: says.described({ what: labels(editTargetsOf(actor, things)) }) };
    });
  },
});

const OPTIONS = [flag("dryRun", "list the changes, and make none"), blueprints] as const;

/**
 * Makes the edits as one, or previews them. They are worked out again only if the definitions change meanwhile, since
 * there may be thousands, and a sum may roll dice.
 */
function editAll(
  turn: Turn,
  edits: () => Edit[] | Refusal,
  done: typeof says.set,
  isDry: boolean,
  line?: string,
): Outcome {
  const editsFor = cachedBy((_: Definitions) => edits());
  const plan = ({ world }: Turn): EditPlan | Refusal => {
    const made = editsFor(world.definitions);
    if (isRefusal(made)) return made;
    const report = (proposal: Proposal): Markup => {
      if (isDry) return previewOf(proposal);
      const named = made.flatMap((edit) => ("set" in edit ? edit.set : []));
      const removed = proposal.keysChanged?.filter(({ after }) => after === undefined) ?? [];
      return done({ what: labels([...named, ...removed.map(({ target }) => target)]) });
    };
    return { edits: made, report, isDry };
  };
  return applyPlan(turn, plan, line);
}

export const set = defineCommand({
  verb: "set",
  summary: "Set any key of a room, thing, door, detail or exit.",
  help: 'The keys are those of an area file, with dots between levels: "set chest container.capacity 20", "set chest locked yes", "set apple ids apple, fruit", "set north hidden yes", "set here area.reset 15m". A number picks one item of a list, and "new" adds one: "set bell rules.2.refuse No." It changes the blueprint, and so every clone. "set /*/*[weapon] cost = cost * 2" works out a sum for every match, as one edit.',
  ...BUILDING,
  options: OPTIONS,
  args: { things: parts(canEdit, QUERIED), key: word(), value: text() },
  perform(turn, { things, key: first, value: rest, dryRun }) {
    const { actor } = turn;
    const { value, dryRun: isDryToo } = withoutOptions(rest);
    if (!value) return refuse.noValue();
    // `key` is a key of a lock as well as the commonest last word of a name.
    const isLock = first === "key" && things.every(({ target }) => target.closure);
    const line = `${first} ${value}`;
    const isWhole =
      isLock || first.includes(" ") || (things.length > 1 && things.every(({ by }) => by === "path"));
    const meant = isWhole ? line : afterName(things, line, (rest) => /^[\w.-]+ +\S/.test(rest));
    const key = meant === line ? first : (meant.split(" ")[0] as string);
    const given = meant.slice(key.length).trim();
    const typed = given.replace(/^= +/, "").replaceAll("\\n", "\n");
    const command = actor.get(LAST_COMMAND);
    const carryOut = (now: Turn, workbench?: Workbench): Outcome =>
      editAll(
        now,
        () => editsSetting(actor, things, key, typed, workbench),
        says.set,
        dryRun || isDryToo,
        command,
      );
    return /^= /.test(given) ? withWorkbench(turn, carryOut) : carryOut(turn);
  },
});

export const unset = defineCommand({
  verb: "unset",
  summary: "Take a key out of a room, thing, door, detail or exit.",
  ...BUILDING,
  options: OPTIONS,
  args: { things: parts(canEdit, QUERIED), key: word() },
  perform: (turn, { things, key, dryRun }) =>
    editAll(turn, () => editsUnsetting(turn.actor, things, key), says.unset, dryRun),
});
