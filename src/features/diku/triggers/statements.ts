// The commands that every script has, which work on its own variables and course.

import { areaOf, type Entity, excerpt } from "../../../sdk.js";
import { findTrigger } from "./catalogue.js";
import { affect, cast } from "./commands/magic.js";
import { runCommand } from "./commands/table.js";
import { characterHere, objectNear, uidOf } from "./finding.js";
import {
  abbreviated,
  argumentsIn,
  firstArgument,
  firstWord,
  isDigits,
  isSealed,
  lower,
  toNumber,
  UID,
} from "./language/words.js";
import { trace } from "./reporting.js";
import type { Run } from "./run.js";
import { attachedKeys, Globals, setAttached, triggersOf } from "./state.js";
import { cancelWait, wait } from "./waits.js";

/** "stop" ends the script, for now or for good. */
// biome-ignore lint/suspicious/noConfusingVoidType: a function that ends without `return` must fit.
export type Step = "stop" | undefined | void;

/** What `%global%` stands for. No entity has this id. */
export const WORLD_ID = 10_000_000_000_000;

function withId(run: Run, id: string, work: (holder: Entity) => void): void {
  const holder = run.world.entity(toNumber(id));
  if (holder && run.reaches(holder) && !isSealed(id)) work(holder);
  else run.warn(`Nothing has the id "${excerpt(id)}".`);
}

/** Only a player, the world or what has a trigger can hold variables. */
function withGlobals(run: Run, id: string, work: (globals: Globals, holder?: Entity) => void): void {
  if (toNumber(id) === WORLD_ID) work(run.globalsOf(undefined));
  else
    withId(run, id, (holder) => {
      if (holder.isPlayer || attachedKeys(holder).length) work(run.globalsOf(holder), holder);
    });
}

const unsetVariable = (run: Run, name: string): undefined =>
  run.warn(`The variable "${excerpt(name)}" is not set.`);

function makeUid(run: Run, text: string): void {
  const [name = "", what = "", target = ""] = text.trim().split(/\s+/);
  if (toNumber(what) && !isSealed(what)) {
    run.set(name, UID + run.evaluate(what));
    return;
  }
  const kind = target && abbreviated(what, ["mob", "obj", "room"]);
  const found =
    kind === "mob" ? characterHere(run, target) : kind === "obj" ? objectNear(run, target) : kind && run.here;
  if (found) run.set(name, uidOf(found));
}

function detach(holder: Entity, which: string): void {
  const triggers = triggersOf(holder);
  const named =
    triggers.find(({ key }, index) => key === which || index + 1 === Number(which)) ??
    (isDigits(which) ? undefined : triggers.find(({ name }) => abbreviated(which, lower(name).split(" "))));
  const kept = which === "all" ? [] : triggers.filter((each) => each !== named);
  for (const { key } of triggers.filter((each) => !kept.includes(each))) cancelWait(holder, key);
  setAttached(
    holder,
    kept.map(({ key }) => key),
  );
  if (triggers.length && !kept.length) new Globals(holder.world, holder).clear();
}

export const STATEMENTS: Readonly<Record<string, (run: Run, text: string) => Step>> = {
  nop: () => undefined,
  set: (run, text) => run.set(...firstArgument(text)),
  eval(run, text) {
    const [name, expression] = firstArgument(text);
    const value = run.evaluate(expression);
    trace(run, `${name} = ${value}`);
    run.set(name, value);
  },
  unset(run, text) {
    const globals = run.globalsOf(run.owner);
    const global = globals.find(lower(text));
    if (global) globals.remove(global);
    else run.locals.delete(lower(text));
  },
  extract(run, text) {
    const [name = "", number = "", ...words] = text.trim().split(/\s+/);
    if (toNumber(number) < 1) run.warn("Words are counted from 1.");
    else run.set(name, words[toNumber(number) - 1] ?? "");
  },
  dg_letter(run, text) {
    const [name, rest] = firstWord(text);
    const [number, letters] = firstWord(rest);
    const letter = letters[toNumber(number) - 1];
    if (letter) run.set(name, letter);
    else run.warn(`There is no letter ${toNumber(number)}.`);
  },
  makeuid: makeUid,
  global(run, text) {
    const local = run.locals.get(lower(text));
    if (!local) return unsetVariable(run, text);
    run.globalsOf(run.owner).set(local[0], local[1], run.frame.context);
    return void run.locals.delete(local[0]);
  },
  context(run, text) {
    run.frame.context = toNumber(text);
  },
  remote(run, text) {
    const [name = "", id = ""] = argumentsIn(text);
    const variable = run.variable(lower(name));
    if (!variable) return unsetVariable(run, name);
    return withGlobals(run, id, (globals, holder) =>
      globals.set(variable[0], variable[1], holder?.isPlayer ? 0 : variable[2]),
    );
  },
  rdelete(run, text) {
    const [name = "", id = ""] = argumentsIn(text);
    withGlobals(run, id, (globals) => globals.remove(globals.find(lower(name), run.frame.context)));
  },
  return(run, text) {
    run.result = text.trim() ? toNumber(text) : 1;
  },
  wait: (run, text) => wait(run, text),
  attach(run, text) {
    const [key, id] = firstArgument(text);
    withId(run, run.evaluate(id), (holder) => {
      if (holder.isPlayer) run.warn("A player cannot have triggers.");
      else if (isSealed(key) || !findTrigger(run.world, lower(key), areaOf(holder.blueprint.path)))
        run.warn(`There is no trigger "${excerpt(key)}".`);
      else setAttached(holder, [...new Set([...attachedKeys(holder), lower(key)])]);
    });
  },
  detach(run, text) {
    const [which, id] = firstArgument(text);
    withId(run, run.evaluate(id), (holder) => void (holder.isPlayer || detach(holder, lower(which))));
  },
  dg_cast: (run, text) => cast(run, text),
  dg_affect: (run, text) => affect(run, text),
};

/** Runs a line that is not part of an `if`, a `while` or a `switch`. */
export function runStatement(run: Run, written: string): Step {
  const text = run.substitute(written);
  trace(run, text);
  if (/^halt/i.test(text)) return "stop";
  const [word, rest] = firstWord(text);
  const name = word.toLowerCase();
  return Object.hasOwn(STATEMENTS, name) ? STATEMENTS[name]?.(run, rest) : runCommand(run, text);
}
