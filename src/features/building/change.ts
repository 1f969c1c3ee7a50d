import {
  areaOf,
  defineCommand,
  type EditTarget,
  type Entity,
  listed,
  type Match,
  parts,
  text,
  word,
} from "../../sdk.js";
import { canEdit } from "./checks.js";
import { ANYTHING, afterName, editTargetsOf, labelOf, unquoted } from "./naming.js";
import { applyPlan } from "./rebuild.js";

const MAX_NAMED = 5;

const labels = (editTargets: readonly EditTarget[]): string =>
  editTargets.length > MAX_NAMED ? `${editTargets.length} keys` : listed(editTargets.map(labelOf));

const DOOR_KEYS = /^(?:door\.(?=.)|(?=(?:open|locked|key|name|ids)$))/i;

/** `area.start` is a key of the area that a match is in, an exit's `locked` is its door's, and a room's `name` is its `title`. */
function editTargetsAt(actor: Entity, matches: readonly Match[], key: string): EditTarget[] {
  if (/^area\../i.test(key)) {
    const areas = new Set(matches.map(({ target }) => areaOf(target.blueprint.path)));
    return [...areas].map((path) => ({ path, kind: "area", keys: key.split(".").slice(1) }));
  }
  if (DOOR_KEYS.test(key) && matches.every(({ exit }) => exit?.door)) {
    const doors = matches.map((match) => ({ ...match, exit: undefined }));
    return editTargetsOf(actor, doors, ...key.replace(DOOR_KEYS, "").split("."));
  }
  return editTargetsOf(actor, matches, ...key.split(".")).map((editTarget) =>
    editTarget.kind === "room" && editTarget.keys?.join() === "name"
      ? { ...editTarget, keys: ["title"] }
      : editTarget,
  );
}

export const describe = defineCommand({
  verb: "describe",
  summary: "Write the description of a room, thing, detail or exit.",
  help: '"describe here A low, damp cellar." It changes the blueprint, and so every clone. \\n starts a new line. For a new detail, use "set here details.mural A harbour at dusk."',
  group: "Building",
  role: "builder",
  forAuthors: true,
  unlogged: true,
  args: { things: parts(canEdit, ANYTHING), description: text() },
  natural: ["describe {things} as|= {description}"],
  perform: (turn, { things, description }) =>
    applyPlan(turn, ({ actor }) => {
      const value = unquoted(afterName(things, description, (rest) => /^["\p{Lu}]/u.test(rest))).replaceAll(
        "\\n",
        "\n",
      );
      const edits = editTargetsOf(actor, things, "description").map((put) => ({ put, value }));
      return { edits, done: `You describe ${labels(editTargetsOf(actor, things))}.` };
    }),
});

export const set = defineCommand({
  verb: "set",
  summary: "Set any key of a room, thing, door, detail or exit.",
  help: 'The keys are those of an area file, with dots between levels: "set chest container.capacity 20", "set chest locked yes", "set apple ids apple, fruit", "set north hidden yes", "set here area.reset 15m". It changes the blueprint, and so every clone.',
  group: "Building",
  role: "builder",
  forAuthors: true,
  unlogged: true,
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
        done: `You set ${labels(editTargets)}.`,
      };
    }),
});

export const unset = defineCommand({
  verb: "unset",
  summary: "Take a key out of a room, thing, door, detail or exit.",
  group: "Building",
  role: "builder",
  forAuthors: true,
  unlogged: true,
  args: { things: parts(canEdit, ANYTHING), key: word() },
  perform: (turn, { things, key }) =>
    applyPlan(turn, ({ actor }) => {
      const editTargets = editTargetsAt(actor, things, key);
      return { edits: editTargets.map((remove) => ({ remove })), done: `You unset ${labels(editTargets)}.` };
    }),
});
