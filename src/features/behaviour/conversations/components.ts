import type { z } from "zod";
import {
  type AreaReader,
  advice,
  type CheckContext,
  type Component,
  defineComponent,
  excerpt,
  fold,
  type SchemaKit,
  type SourceLocation,
} from "../../../sdk.js";
import { type BranchInput, checkRules, type Rule, readBranch, ruleSchemas } from "../rules/index.js";

/**
 * A named line of a conversation, or a choice, which has `text` in place of a name. A conversation is saved as one list
 * of both, which starts with its named lines.
 */
export interface Branch extends Rule {
  /** The places in that list of its choices. */
  readonly choices?: readonly number[];
  /** The names of the lines that may follow, of which the first whose conditions hold does. */
  readonly goto?: readonly string[];
}

interface LineInput extends BranchInput {
  choices?: LineInput[];
  goto?: string[];
}

const MAX_CHOICES = 30;
const LOCATIONS = new WeakMap<Branch, SourceLocation>();

function schemaFrom(kit: SchemaKit): z.ZodType<Record<string, LineInput>> {
  const { z, keys, text, word, words } = kit;
  const shared = () => ({
    ...ruleSchemas(kit).branch,
    once: word.describe("A flag. This is open only while it is not set, and sets it."),
    reply: text.describe("What the owner says to the player."),
    choices: z
      .array(choice)
      .max(MAX_CHOICES, `must have at most ${MAX_CHOICES} items`)
      .describe("What the player may say next. Each may have choices of its own."),
    goto: words.describe(
      "Lines, of which the first whose conditions hold follows if there is no choice to make.",
    ),
  });
  const choice: z.ZodType<LineInput> = z
    .lazy(() =>
      keys(shared()).extend({
        text: text.min(1, "must not be empty").describe("What the player says or does."),
      }),
    )
    .meta({ id: "choice" });
  return z
    .record(z.string(), keys(shared()))
    .describe("Its lines, by name. Talking to it begins with the first.");
}

function readConversation(area: AreaReader, input: Record<string, LineInput>): Branch[] {
  const lines = area.entries(input);
  const names = lines.map(([key]) => fold(key));
  const branches: Branch[] = [];
  let count = lines.length;

  function read(line: LineInput, index: number, location: SourceLocation, name?: string): void {
    const goto = line.goto?.map(fold);
    for (const [at, target] of goto?.entries() ?? [])
      if (!names.includes(target))
        area.error(
          area.valueAt(line.goto as string[], at),
          `This conversation has no line "${excerpt(target)}".${advice(target, names)}`,
        );
    const first = count;
    count += line.choices?.length ?? 0;
    const choices = line.choices?.map((_, at) => first + at);
    const branch = readBranch(area, line, name === undefined, { name, choices, goto });
    branches[index] = branch;
    LOCATIONS.set(branch, location);
    for (const [at, choice] of line.choices?.entries() ?? [])
      read(choice, first + at, area.keyAt(choice, "text"));
  }

  for (const [index, [key, line]] of lines.entries()) {
    const location = area.keyAt(input, key);
    if (names.indexOf(fold(key)) < index) area.error(location, `There is a line "${excerpt(key)}" already.`);
    read(line, index, location, fold(key));
  }
  return branches;
}

export const lineNamed = (branches: readonly Branch[], name: string): Branch | undefined =>
  branches.find((branch) => branch.name === name);

/** The lines that `converse` steps name, at any depth of a blueprint or an area. */
function linesStarted(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value !== "object" || value === null) return found;
  if (Reflect.get(value, "do") === "converse") found.add(Reflect.get(value, "line"));
  for (const inner of Object.values(value)) linesStarted(inner, found);
  return found;
}

/** The lines of `goto` as far as the first that has no conditions, since that one is always taken. */
function linesAfter(branches: readonly Branch[], { choices = [], goto = [] }: Branch): Branch[] {
  if (choices.some((index) => !branches[index]?.if)) return [];
  const lines = goto.flatMap((name) => lineNamed(branches, name) ?? []);
  return lines.slice(0, lines.findIndex((line) => !line.if) + 1 || undefined);
}

function checkReach({ uses, world, problems }: CheckContext<readonly Branch[]>): void {
  if (!uses.length) return;
  const byNamedSteps = linesStarted([...world.areas.values()].map((area) => Reflect.get(area, "steps")));
  const reached = new Set<Branch>();
  for (const { value: branches, blueprint } of uses) {
    const started = linesStarted(blueprint, new Set(byNamedSteps));
    const open = new Set(
      branches.filter(({ name = "" }, index) => started.has(name) || (!index && blueprint.living)),
    );
    for (const branch of open) {
      reached.add(branch);
      for (const index of branch.choices ?? []) open.add(branches[index] as Branch);
      for (const line of linesAfter(branches, branch)) open.add(line);
    }
  }
  for (const { value: branches, isInherited, blueprint } of uses)
    for (const [index, line] of isInherited ? [] : branches.entries()) {
      const location = LOCATIONS.get(line);
      if (!location || line.name === undefined) continue;
      const remedy =
        index || blueprint.living
          ? ""
          : ' Only the living can be talked to, so begin it with a "converse" step.';
      if (!reached.has(line))
        problems.push(location.warning(`Nothing leads to the line "${excerpt(line.name)}".${remedy}`));
      else if (leadsOnlyToItself(branches, line))
        problems.push(
          location.error(`The line "${excerpt(line.name)}" leads back to itself with no choice on the way.`),
        );
    }
}

function leadsOnlyToItself(branches: readonly Branch[], first: Branch): boolean {
  const passed = new Set([first]);
  for (const line of passed) {
    const next = line.choices?.length ? undefined : lineNamed(branches, line.goto?.[0] ?? "");
    if (!next || next.if) return false;
    if (next === first) return true;
    passed.add(next);
  }
  return false;
}

export const conversationKey: Component<readonly Branch[]> = defineComponent({
  key: "conversation",
  on: ["room", "thing"],
  replaces: true,
  schema: schemaFrom,
  read: (input, { reader }): readonly Branch[] => readConversation(reader, input),
  *check(context) {
    yield* checkRules(context);
    checkReach(context);
  },
});
