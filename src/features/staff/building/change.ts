import {
  defineCommand,
  type EditTarget,
  listed,
  type Match,
  onlyOne,
  optional,
  parts,
  text,
  word,
} from "../../../sdk.js";
import { BUILDING, canEdit } from "./checks.js";
import { editDescription } from "./editing.js";
import { says } from "./messages.js";
import { ANYTHING, afterName, editTargetsAt, editTargetsOf, labelOf, unquoted } from "./naming.js";
import { applyPlan } from "./rebuild.js";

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

export const set = defineCommand({
  verb: "set",
  summary: "Set any key of a room, thing, door, detail or exit.",
  help: 'The keys are those of an area file, with dots between levels: "set chest container.capacity 20", "set chest locked yes", "set apple ids apple, fruit", "set north hidden yes", "set here area.reset 15m". A number picks one item of a list, and "new" adds one: "set bell rules.2.refuse No." It changes the blueprint, and so every clone.',
  ...BUILDING,
  args: { things: parts(canEdit, ANYTHING), key: word(), value: text() },
  perform: (turn, { things, key: first, value }) =>
    applyPlan(turn, ({ actor }) => {
      // `key` is a key of a lock as well as the commonest last word of a name.
      const isLock = first === "key" && things.every(({ target }) => target.closure);
      const line = `${first} ${value}`;
      const meant =
        isLock || first.includes(" ") ? line : afterName(things, line, (rest) => /^[\w.-]+ +\S/.test(rest));
      const key = meant === line ? first : (meant.split(" ")[0] as string);
      const typed = meant.slice(key.length).trim().replace(/^= +/, "").replaceAll("\\n", "\n");
      const editTargets = editTargetsAt(actor, things, key);
      return {
        edits: editTargets.map((editTarget) => ({ set: editTarget, typed })),
        done: says.set({ what: labels(editTargets) }),
      };
    }),
});

export const unset = defineCommand({
  verb: "unset",
  summary: "Take a key out of a room, thing, door, detail or exit.",
  ...BUILDING,
  args: { things: parts(canEdit, ANYTHING), key: word() },
  perform: (turn, { things, key }) =>
    applyPlan(turn, ({ actor }) => {
      const editTargets = editTargetsAt(actor, things, key);
      return {
        edits: editTargets.map((remove) => ({ remove })),
        done: says.unset({ what: labels(editTargets) }),
      };
    }),
});
