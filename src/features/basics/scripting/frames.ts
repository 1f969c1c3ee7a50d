// Takes a script apart, one command at a time. No frame is changed in place, so a turn that is undone can run again.

import {
  type Entity,
  isRefusal,
  LAST_COMMAND,
  type Pool,
  type Refusal,
  replaceOutsideBrackets,
  tokenise,
} from "../../../sdk.js";
import { findAll } from "../explain/index.js";
import { again, nothingToRepeat } from "../exploration/index.js";
import { callsItself, nestedTooDeep, tooManyRepeats, wrongWordCount } from "./checks.js";
import { conditional, readIf } from "./conditions.js";
import { STEP_LIMIT } from "./limits.js";
import { forEach, readCount, readFor, readRepeat, repeat } from "./loops.js";
import { type Macro, macroNamed } from "./macros.js";
import { commandsOf, cutBlock, cutLine, firstWord, hasMeaning, Splitter } from "./split.js";
import { fill, needsOf, type Variables } from "./variables.js";

const DEEPEST = 30;
const WORK_PER_MOVE = 40;

/** Commands that have yet to run. */
export interface Frame extends Variables {
  /** One line, or those of a script. */
  readonly text: string;
  /** The aliases that led here. */
  readonly callers: readonly string[];
  readonly depth: number;
  /** Words for the end of the last command, from an alias that has no place of its own for them. */
  readonly trailing?: string;
  /** A loop: `text` is its body, to be run for the `index`th time. */
  readonly loop?: {
    readonly index: number;
    readonly count: number;
    readonly name?: string;
    readonly pool?: Pool;
  };
  readonly below: Frame | undefined;
}

/** One move of the interpreter: what is left, and the command to run first, if it has come to one. */
type Move = { readonly frame: Frame | undefined; readonly command?: string; readonly isAgain?: boolean };

const unquoted = (ospec: string): string => replaceOutsideBrackets(ospec, /(?<!\\)"/g, () => "");

const isBlank = (text: string): boolean => !/[^\s;]/.test(text);

/** What is left of a frame once it has come to `rest`. */
const after = (frame: Frame, rest: string): Frame | undefined =>
  isBlank(rest) ? frame.below : { ...frame, text: rest };

const inside = ({ words, things, callers, depth }: Frame, text: string, below: Frame | undefined): Frame => ({
  text,
  words,
  things,
  callers,
  depth: depth + 1,
  below,
});

function iterate(frame: Frame, loop: NonNullable<Frame["loop"]>): Frame | undefined {
  const { index, count, name = "", pool } = loop;
  if (index === count) return frame.below;
  const match = pool?.[index];
  return {
    ...frame,
    loop: undefined,
    things: match ? new Map(frame.things).set(name, match) : frame.things,
    below: { ...frame, loop: { ...loop, index: index + 1 } },
  };
}

function beginRepeat(actor: Entity, frame: Frame, text: string): Move | Refusal {
  const loop = readRepeat(text);
  if (isRefusal(loop)) return loop;
  const typed = fill(actor, loop.count, frame);
  const count = typeof typed === "string" ? readCount(typed) : typed;
  if (typeof count !== "number") return count;
  const scriptSteps = STEP_LIMIT.of(actor.world);
  if (count > scriptSteps) return tooManyRepeats(scriptSteps);
  return { frame: { ...inside(frame, loop.first, after(frame, loop.rest)), loop: { index: 0, count } } };
}

function beginFor(actor: Entity, frame: Frame, text: string): Move | Refusal {
  const loop = readFor(text);
  if (isRefusal(loop)) return loop;
  const ospec = fill(actor, loop.ospec, frame);
  const pool = typeof ospec === "string" ? findAll(actor, unquoted(ospec)) : ospec;
  if (isRefusal(pool)) return pool;
  const body = inside(frame, loop.first, after(frame, loop.rest));
  // Finding the things may have been costly, so it counts as a step with no command.
  return { frame: { ...body, loop: { index: 0, count: pool.length, name: loop.name, pool } }, command: "" };
}

function beginIf(actor: Entity, frame: Frame, text: string): Move | Refusal {
  const test = readIf(text);
  if (isRefusal(test)) return test;
  const ospec = fill(actor, test.ospec, frame);
  const found = typeof ospec === "string" ? findAll(actor, unquoted(ospec)) : ospec;
  if (isRefusal(found) && found.cause === "syntax") return found;
  const body = isRefusal(found) === test.isNegated ? test.ifSo : test.ifNot;
  return { frame: inside(frame, body, after(frame, test.rest)), command: "" };
}

function call(macro: Macro, command: string, frame: Frame, below: Frame | undefined): Move | Refusal {
  const words = command.replace(/^\s*\S+\s*/, "");
  const { count, usesWords, isOpenEnded } = needsOf(macro.lines);
  const given = tokenise(words).length;
  if (given < count || (given > count && !isOpenEnded)) return wrongWordCount(macro.name, count, isOpenEnded);
  const text = macro.lines.join("\n");
  const callers = [...frame.callers, macro.name];
  const trailing = usesWords ? undefined : words;
  return { frame: { text, words, trailing, callers, depth: frame.depth + 1, below } };
}

/** Takes the next command apart: into the commands of an alias, or as one to run. */
function openCommand(actor: Entity, frame: Frame, text: string): Move | Refusal {
  const { first, rest } = new Splitter(actor).cut(text);
  const filled = fill(actor, first, frame);
  if (typeof filled !== "string") return filled;
  const below = after(frame, rest);
  const command = below === frame.below && frame.trailing ? `${filled} ${frame.trailing}` : filled;
  const plain = { callers: frame.callers, depth: frame.depth + 1, below };
  const verbs = commandsOf(actor, command);
  const macro = macroNamed(actor, firstWord(command));
  if (macro && !frame.callers.includes(macro.name)) return call(macro, command, frame, below);
  // Within an alias that is named after a verb, the name means the verb.
  if (macro && !hasMeaning(actor, macro.name)) return callsItself([...frame.callers, macro.name]);
  if (command !== first && (verbs.includes(repeat) || verbs.includes(forEach)))
    return { frame: { ...plain, text: command } };
  if (!verbs.includes(again) || /\s/.test(command.trim())) return { frame: below, command };
  const last = actor.get(LAST_COMMAND);
  if (last === undefined) return nothingToRepeat();
  return { frame: { ...plain, callers: [], text: last }, isAgain: true };
}

export function move(actor: Entity, frame: Frame): Move | Refusal {
  if (frame.depth > DEEPEST) return nestedTooDeep(DEEPEST);
  actor.world.work.spend(WORK_PER_MOVE + frame.text.length);
  if (frame.loop) return { frame: iterate(frame, frame.loop) };
  const text = frame.text.replace(/^[\s;]+/, "");
  if (!text) return { frame: after(frame, ""), command: "" };
  if (text.startsWith("#")) return { frame: after(frame, cutLine(text).rest) };
  if (text.startsWith("{")) {
    const block = cutBlock(text);
    return isRefusal(block) ? block : { frame: inside(frame, block.first, after(frame, block.rest)) };
  }
  const verbs = commandsOf(actor, firstWord(text));
  if (verbs[0] === conditional && !macroNamed(actor, "if")) return beginIf(actor, frame, text);
  const whole = frame.trailing && !text.includes("\n") ? `${text} $*` : text;
  const loopFrame = whole === text ? frame : { ...frame, trailing: undefined };
  if (verbs.includes(repeat)) return beginRepeat(actor, loopFrame, whole);
  return verbs.includes(forEach) ? beginFor(actor, loopFrame, whole) : openCommand(actor, frame, text);
}
