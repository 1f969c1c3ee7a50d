// What `check` says of scripts. None of it keeps a world from starting, as a faulty script harms only itself.

import {
  ACTIONS,
  advice,
  cachedBy,
  closest,
  type Definitions,
  excerpt,
  type Problem,
  type Sliced,
  type SourceLocation,
  type World,
} from "../../../sdk.js";
import { actionsNamedBy } from "./action-triggers.js";
import { canAct, fullCommand } from "./commands/acting.js";
import { isAffectProperty, spellCalled, spellNumber } from "./commands/magic.js";
import { scriptCommandFor } from "./commands/table.js";
import { TRIGGER_LOCATIONS, triggersKey } from "./components.js";
import { COMMAND_VARIABLES, commandVariable } from "./fields/variables.js";
import { type Fault, unbalanced } from "./language/faults.js";
import { type Line, Program } from "./language/program.js";
import { firstWord } from "./language/words.js";
import { STATEMENTS } from "./statements.js";
import { hasType, type OwnerKind, type Trigger, titleOf } from "./types.js";

/** Fields that tbaMUD has, and this engine does not. */
const MISSING_FIELDS = /%[^%\s]+\.(quest|questdone|oset(?=\(apply))\b/i;

/** The engine, for its verbs, and the files that are being checked. */
interface Known {
  readonly world: World;
  readonly definitions: Definitions;
  /** The arguments of command triggers. */
  readonly cues: ReadonlySet<string>;
}

/** Why a line will do nothing, or how to find out from the rest of the world. */
type Verdict = string | ((known: Known) => string | undefined) | undefined;

/** As far as can be told without running it. */
function unsupported(
  trigger: Trigger,
  { text, keyword }: Pick<Line, "text" | "keyword">,
  kind: OwnerKind = trigger.for,
): Verdict {
  const field = keyword !== "*" && MISSING_FIELDS.exec(text)?.[1];
  if (field) return `The field "${field}" is not supported.`;
  if (keyword) return undefined;
  const [written, rest] = firstWord(
    text.replace(/^%(\w+)%/, (whole, name: string) => commandVariable(name.toLowerCase(), kind) || whole),
  );
  const word = written.toLowerCase();
  const variable = /^%(\w+)%$/.exec(word)?.[1];
  // Only running it can tell what a variable holds, but one that the script never names again is likely a slip.
  const slip =
    variable &&
    !new RegExp(`(?:set|eval|extract|global) ${variable}\\b`, "i").test(trigger.script) &&
    closest(variable, COMMAND_VARIABLES);
  if (variable === "speech" || variable === "arg" || variable === "cmd")
    return "A player's words are never run as a command, so this line is not supported.";
  if (slip) return `There is no command "${word}". Did you mean "%${slip}%"?`;
  if (word.includes("%") || word.startsWith("halt")) return undefined;
  const spell = word === "dg_cast" && /'([^'%]+)'/.exec(rest)?.[1];
  if (spell) return (known) => (spellCalled(known, spell) ? undefined : missingSpell(spell));
  const property = word === "dg_affect" && rest.split(/\s+/)[1]?.toLowerCase();
  if (property && !property.includes("%") && !isAffectProperty(property))
    return `The property "${excerpt(property)}" is not supported.`;
  const command = scriptCommandFor(word, kind);
  if (command === "at") return unsupported(trigger, { text: firstWord(rest)[1], keyword }, kind);
  if (command || Object.hasOwn(STATEMENTS, word) || !word) return undefined;
  const unknown = `There is no command "${excerpt(word)}" for ${kind === "object" ? "an" : "a"} ${kind}.`;
  if (kind !== "character") return unknown;
  return ({ world, cues }) => {
    // A character may type a word only to set off a command trigger.
    if (cues.has(word) || canAct(world, word)) return undefined;
    return fullCommand(world, word) ? `The command "${excerpt(word)}" is not supported.` : unknown;
  };
}

const missingSpell = (spell: string): string =>
  spellNumber(spell)
    ? `The spell "${spell}" is not supported, as the ruleset lacks it.`
    : `There is no spell "${excerpt(spell)}".`;

/** All that its own text can tell, so that an edit of one area does not read every script again. */
const findingsIn = cachedBy((trigger: Trigger) => {
  const program = new Program(trigger.script);
  const doubts = program.lines.flatMap((line) => {
    const verdict = unsupported(trigger, line);
    return verdict ? { line: line.number, verdict } : [];
  });
  return { faults: unbalanced(program), doubts };
});

/** A script written as a block, after `|`, has its own lines in the file. */
function locateLine(script: SourceLocation, line: number): SourceLocation {
  const { source, offset } = script;
  if (source.text[offset] !== "|") return script;
  let at = offset;
  for (let passed = 0; passed < line && at >= 0; passed++) at = source.text.indexOf("\n", at + 1);
  return at < 0 ? script : source.at(at + 1 + Math.max(0, source.text.slice(at + 1, at + 200).search(/\S/)));
}

/** What is wrong with the argument of an action trigger. */
function argumentFaults(world: World, trigger: Trigger): string[] {
  const names = actionsNamedBy(trigger);
  if (!names.length) return ["Its argument must name an action."];
  const known = world
    .registry(ACTIONS)
    .all()
    .flatMap(({ name, isPrivate }) => (isPrivate ? [] : name));
  return names
    .filter((name) => !known.includes(name))
    .slice(0, MAX_FAULTS)
    .map((name) => `There is no action "${excerpt(name)}" that a script can hear of.${advice(name, known)}`);
}

const MAX_FAULTS = 50;

function checkTrigger(known: Known, trigger: Trigger, script: SourceLocation): Problem[] {
  const { faults, doubts } = findingsIn(trigger);
  const problem = (severity: "error" | "warning", { line, message }: Fault): Problem =>
    locateLine(script, line)[severity](`${titleOf(trigger)}, line ${line}: ${message}`);
  const idle = doubts.flatMap(({ line, verdict }) => {
    const message = typeof verdict === "string" ? verdict : verdict(known);
    return message ? { line, message } : [];
  });
  return [
    ...faults.slice(0, MAX_FAULTS).map((fault) => problem(trigger.lenient ? "warning" : "error", fault)),
    ...idle.slice(0, MAX_FAULTS).map((fault) => problem("warning", fault)),
  ];
}

export function* scriptLint(definitions: Definitions, world: World): Sliced<Problem[]> {
  const problems: Problem[] = [];
  const all = [...definitions.areas.values()].flatMap((area) => triggersKey.of(area) ?? []);
  const cues = new Set(
    all.flatMap((each) => (hasType(each, each.for, "command") ? each.argument.toLowerCase() : [])),
  );
  const firsts = new Map<string, SourceLocation>();
  for (const trigger of all) {
    const locations = TRIGGER_LOCATIONS.get(trigger);
    if (!locations) continue;
    const first = firsts.get(trigger.key);
    if (first)
      problems.push(
        locations.key.warning(
          `The trigger ${trigger.key} is also defined at ${first}. Only this area uses this one.`,
        ),
      );
    else firsts.set(trigger.key, locations.key);
    if (hasType(trigger, trigger.for, "action"))
      for (const fault of argumentFaults(world, trigger))
        problems.push(locations.key.warning(`${titleOf(trigger)}: ${fault}`));
    problems.push(...checkTrigger({ world, definitions, cues }, trigger, locations.script));
    yield;
  }
  return problems;
}
