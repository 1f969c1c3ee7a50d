import { ACTIONS } from "../../src/actions/action.js";
import * as main from "../../src/index.js";
import { VERBS } from "../../src/parser/command.js";
import * as unstable from "../../src/unstable.js";
import { featuresOf } from "./features.mjs";
import * as md from "./markdown.mjs";

const INTRODUCTION = `An action is something that can be done, whether by a verb, a rule, a script or a module's \`turn.perform\`. However it is
started, it passes the same checks and guards, and is reported in the same way. Guards, interceptors and
[rules](rules.md) know it by the name in the first column. To them its first role is \`thing\`, and its second is \`other\`.

A module imports an action under the name in the last column. Those marked *unstable* come from \`ospec-mud/unstable\`, and the
rest from \`ospec-mud\`, whose [API](api.md) shows the values that each is performed with. A *safe* action is one that a confined area may
have its characters and visitors do. No area's rules or scripts hear of a *private* one.`;

const nameIn = (entry, action) => Object.keys(entry).find((name) => entry[name] === action);

/** An action's summary, or the first sentence of its doc comment, or else the summary of the verb that does it. */
export function meaningOf(world, action, docs) {
  const verbs = world.registry(VERBS);
  const doc = docs.get(nameIn(unstable, action))?.split(/(?<=\.)\s/)[0];
  const verb = verbs.all().find((command) => command.action === action) ?? verbs.get(action.name);
  return md.sentence(action.summary || doc || verb?.summary || "");
}

function importOf(action) {
  const promised = nameIn(main, action);
  const other = nameIn(unstable, action);
  return promised ? md.code(promised) : other && `${md.code(other)} (unstable)`;
}

export function actionsPage(world, docs) {
  const features = featuresOf(world, ACTIONS);
  const row = (action) => [
    md.code(action.name),
    meaningOf(world, action, docs),
    Object.keys(action.roles).map(md.code).join(", "),
    [action.safe && "safe", action.isPrivate && "private"].filter(Boolean).join(", "),
    features.get(action.name),
    importOf(action),
  ];
  const actions = world
    .registry(ACTIONS)
    .all()
    .toSorted(md.byName(({ name }) => name));
  return md.page(
    "Actions",
    INTRODUCTION,
    md.table(["action", "meaning", "roles", "marks", "feature", "import"], actions.map(row)),
  );
}
