// Changing one key in the editor, and one rule at a time.

import {
  areaEdited,
  clean,
  defineCommand,
  type Edit,
  type EditTarget,
  type Entity,
  editTargetOf,
  fold,
  indented,
  LAST_COMMAND,
  type Match,
  matchOf,
  type Outcome,
  one,
  optional,
  part,
  type Refusal,
  refusalToBuild,
  type Turn,
  text,
  WORKSHOP,
  type Workbench,
  wholeNumber,
  word,
  writtenDetail,
} from "../../../sdk.js";
import { openEditor, type TextSaver } from "../../basics/editor/index.js";
import { BUILDING, canEdit } from "./checks.js";
import { refuse, says } from "./messages.js";
import { ANYTHING, afterName, editTargetOfMatch, editTargetsAt, labelOf } from "./naming.js";
import { applyPlan, orRefusal } from "./rebuild.js";

const MAX_TEXT = 20_000;

const changedMeanwhile = (label: string): Refusal => refuse.changedMeanwhile({ label });

/** Reads the files between turns, and then carries on. */
export function withWorkbench(turn: Turn, then: (turn: Turn, workbench: Workbench) => Outcome): Outcome {
  const workshop = turn.use(WORKSHOP);
  return turn.defer(
    () =>
      workshop.open().then(
        (workbench) => () => workbench,
        (error) => (): never => {
          throw error;
        },
      ),
    (later, opened) => orRefusal(() => then(later, opened())),
  );
}

interface KeyBeingEdited {
  readonly target: EditTarget;
  /** What the file held when the editor was opened. */
  readonly original: string;
  readonly inherited: string;
  readonly isYaml: boolean;
  /** The command that opened the editor, for the history of edits. */
  readonly line?: string;
}

/** Another builder's text that the writer has been warned of. It is outside the turn, which the warning undoes. */
const warnedOf = new WeakMap<KeyBeingEdited, string>();

export const keySaver: TextSaver<KeyBeingEdited> = {
  name: "area-key",
  isSlow: true,
  save: (turn, typed, about) =>
    withWorkbench(turn, (saving, workbench) => {
      const { target, original, inherited, isYaml, line } = about;
      const label = labelOf(target);
      const current = target.keys?.at(-1) === "new" ? original : workbench.writtenKey(target).text;
      if (current !== (warnedOf.get(about) ?? original)) {
        warnedOf.set(about, current);
        return changedMeanwhile(label);
      }
      if (typed === (current || inherited).trimEnd()) return saving.tell(says.unchanged());
      const edit: Edit = !typed
        ? { remove: target }
        : isYaml
          ? { set: target, typed, isYaml }
          : { put: target, value: typed };
      return applyPlan(
        saving,
        () => ({ edits: [edit], done: (typed ? says.set : says.unset)({ what: label }) }),
        line,
      );
    }),
};

/** Opens the editor on one key. `inherited` is shown if the key is not written there. */
export function editKey(turn: Turn, target: EditTarget, inherited = ""): Outcome {
  const { actor } = turn;
  const line = actor.get(LAST_COMMAND);
  const label = labelOf(target);
  const refused = refusalToBuild(actor, areaEdited({ remove: target }));
  return (
    refused ??
    withWorkbench(turn, (opening, workbench) => {
      const { text, isYaml } = workbench.writtenKey(target);
      openEditor(opening, {
        subject: isYaml ? says.asYaml({ label }) : label,
        text: text || inherited,
        limit: MAX_TEXT,
        saver: keySaver,
        about: { target, original: text, inherited, isYaml, line },
      });
    })
  );
}

export function editDescription(turn: Turn, match: Match): Outcome {
  const { target, details, exit } = match;
  const { description } = exit ?? (details.length ? writtenDetail(target, details) : target.blueprint) ?? {};
  return editKey(turn, editTargetOfMatch(turn.actor, match, "description"), description);
}

export const edit = defineCommand({
  verb: "edit",
  summary: "Write a description, or any other key, in the editor of several lines.",
  help: '"edit here" opens its description, "edit sign text" another text, and "edit keeper rules" or "edit here area.steps" a list or a mapping, as YAML. See "help editor".',
  ...BUILDING,
  yields: true,
  args: { thing: part(canEdit, ANYTHING), key: optional(word()) },
  perform(turn, { thing, key = "description" }) {
    if (fold(key) === "description") return editDescription(turn, thing);
    return editKey(turn, editTargetsAt(turn.actor, [thing], key)[0] as EditTarget);
  },
});

function listRules(turn: Turn, owner: Entity): Outcome {
  const { path } = owner.blueprint;
  return withWorkbench(turn, (later, workbench) => {
    const { items } = workbench.writtenKey(editTargetOf(owner.blueprint, "rules"));
    const lines = items.map((item, index) => `${index + 1}. ${clean(item)}`);
    later.tell(lines.length ? indented(says.rules({ path }), lines) : says.noRules({ path }));
  });
}

export const rule = defineCommand({
  verb: "rule",
  aliases: ["rules"],
  summary: "List the rules of a room or thing, or add, change or remove one.",
  help: 'Try "rules bell", "rule bell add {on: use, do: {tell: Ding.}}", "rule bell change 2 {…}" and "rule bell remove 2". Without the rule, add and change open the editor. "set bell rules.2.refuse No." changes one part of one.',
  ...BUILDING,
  yields: true,
  args: {
    thing: optional(one(canEdit, { ...ANYTHING, exits: false })),
    owner: optional(one(canEdit, { ...ANYTHING, exits: false })),
    number: optional(wholeNumber()),
    unwanted: optional(wholeNumber()),
    rule: optional(text()),
  },
  natural: [
    "rule {owner} add",
    "rule {owner} add {rule}",
    "rule {thing} change|edit {number}",
    "rule {thing} change|edit {number} {rule}",
    "rule {thing} remove|delete {unwanted}",
    "rule add {owner}",
    "rule add {owner} {rule}",
    "rule change|edit {thing} {number}",
    "rule change|edit {thing} {number} {rule}",
    "rule remove|delete {thing} {unwanted}",
  ],
  unix: ["rule", "rule {thing}"],
  perform(turn, { thing, owner, number, unwanted, rule: written }) {
    const subject = owner ?? thing ?? turn.actor.outermost;
    const refused = refusalToBuild(turn.actor, subject);
    if (refused) return refused;
    const item = owner ? "new" : (number ?? unwanted);
    if (item === undefined) return listRules(turn, subject);
    const { blueprint } = subject;
    const target = editTargetOf(blueprint, "rules", String(item));
    const which = { number: item, path: blueprint.path };
    if (unwanted !== undefined)
      return applyPlan(turn, () => ({ edits: [{ remove: target }], done: says.ruleRemoved(which) }));
    if (written === undefined) return editKey(turn, target);
    const rest = afterName([matchOf(subject, "", "name")], written, (each) => /^(?:\{|[\w-]+:)/.test(each));
    const typed = rest.startsWith("{") ? rest : `{${rest}}`;
    const done = (owner ? says.ruleAdded : says.ruleChanged)(which);
    return applyPlan(turn, () => ({ edits: [{ set: target, typed, isYaml: true }], done }));
  },
});
