// Finds the faults in the selectors of a rule's ospec as its file is checked, since in play they would only match nothing.

import {
  advice,
  type CheckContext,
  COMPONENTS,
  columnAt,
  excerpt,
  type Linked,
  leavesOf,
  type Ospec,
  PROPERTIES,
  type Problem,
  parseOspec,
  readableKeys,
  type Select,
  type SourceLocation,
  type Step,
  selectsIn,
  selectsWithin,
} from "../../../../sdk.js";
import { RULE_VALUES } from "../extending.js";
import { flagsMentioned } from "../mentions.js";
import type { Target } from "../model.js";
import { namesIn } from "./survey.js";

type Context = Pick<CheckContext<unknown>, "world" | "registered" | "isPartial">;

const descriptions = ({ registered }: Context, withKeys: boolean): string[] => [
  ...registered(PROPERTIES).map(({ name }) => name),
  ...(withKeys ? readableKeys(registered(COMPONENTS)) : []),
];

/** Whether a rule that reads a flag of this name gets a property, or else an area key. */
export const isDescribed = (name: string, withKeys: boolean, context: Context): boolean =>
  descriptions(context, withKeys).includes(name);

function isSomeName(step: Step | undefined, world: Linked): boolean {
  const names = step?.atom.kind === "word" ? [step.atom.name, step.whole ?? ""] : [];
  return names.some((name) => namesIn(world).some((each) => each.has(name)));
}

/** Whether its brackets or its `except` are a part of what something is called. */
export const isWholeName = (ospec: Ospec, world: Linked): boolean =>
  selectsIn(ospec).some(({ literal }) => isSomeName(literal, world)) ||
  ospec.some(
    ([first]) =>
      first?.atom.kind === "except" &&
      first.atom.literal?.path.some((step) => step.text.includes(" except ") && isSomeName(step, world)),
  );

function faultIn(atom: Select, context: Context): string | undefined {
  if (isSomeName(atom.literal, context.world)) return undefined;
  if (atom.fault || context.isPartial) return atom.fault?.().message;
  const known = [
    ...descriptions(context, true),
    ...context.registered(RULE_VALUES).map(({ name }) => name),
    ...flagsMentioned(context.world).all,
  ];
  const keys = readableKeys(context.registered(COMPONENTS));
  for (const leaf of leavesOf(atom)) {
    if ((leaf.kind !== "name" && leaf.kind !== "sum") || known.includes(leaf.name)) continue;
    if (leaf.holder && keys.includes(leaf.text.split(".")[0] ?? "")) continue;
    const help =
      advice(leaf.name, known) || ` For a flag that no file mentions, write "flag(${excerpt(leaf.name)})".`;
    return `Unknown property at column ${columnAt(atom.source, leaf.offset)}: there is no property "${excerpt(leaf.name)}".${help}`;
  }
  return undefined;
}

export function checkSelectors(
  { ospec }: Target,
  location: SourceLocation,
  context: Context,
): Problem | undefined {
  if (context.world.files.some((file) => !file.readable)) return undefined;
  for (const atom of selectsWithin(parseOspec(ospec))) {
    const fault = faultIn(atom, context);
    if (fault) return location.error(`"${excerpt(ospec)}" is not an ospec. ${fault}`);
  }
  return undefined;
}
