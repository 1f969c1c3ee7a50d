// The commands by which a script acts on the world: `mecho` for a character, `oecho` for an object, `wecho` for a room.

import { clean, type Entity, excerpt, LOG } from "../../../../sdk.js";
import { levelOf } from "../../../adventure/vitals/index.js";
import { COMMAND_PREFIXES } from "../fields/variables.js";
import { characterOrWarn, findPlace, notFound, peopleIn } from "../finding.js";
import { firstArgument, firstWord, lower, ScriptError, unseal } from "../language/words.js";
import { placeOf } from "../reporting.js";
import type { Run } from "../run.js";
import type { OwnerKind } from "../types.js";
import { act } from "./acting.js";
import { door } from "./doors.js";
import { damage, kill } from "./fighting.js";
import { asound, echo, echoAround, rangeEcho, send, zoneEcho } from "./messages.js";
import { follow, forget, goto, hunt, move, remember, teleport } from "./moving.js";
import { junk, load, purge, setTimer, setValue, transform } from "./things.js";

type ScriptCommand = (run: Run, text: string) => void;

/** An object or a room may cut its commands short, and then the first that fits is meant. */
const NAMES: Readonly<Record<OwnerKind, readonly string[]>> = {
  character:
    "asound kill junk echo echoaround send load purge goto at teleport damage force hunt remember forget transform door follow zoneecho recho log".split(
      " ",
    ),
  object:
    "asound at door damage echo echoaround force load purge recho send setval teleport timer transform zoneecho move log".split(
      " ",
    ),
  room: "asound door echo echoaround force load purge recho send teleport zoneecho damage at move log".split(
    " ",
  ),
};

export const scriptCommandsOf = (kind: OwnerKind): string[] =>
  NAMES[kind].map((name) => COMMAND_PREFIXES[kind] + name);

export function scriptCommandFor(word: string, kind: OwnerKind): string | undefined {
  const name = word.slice(1).toLowerCase();
  if (word.charAt(0).toLowerCase() !== COMMAND_PREFIXES[kind]) return undefined;
  return NAMES[kind].find((each) => (kind === "character" ? each === name : each.startsWith(name)));
}

function withSelf(run: Run, self: Entity, at: Entity | undefined, work: () => void): void {
  const before = { self: run.self, at: run.at };
  Object.assign(run, { self, at });
  try {
    work();
  } finally {
    Object.assign(run, before);
  }
}

function at(run: Run, text: string): void {
  const { self, world, here } = run;
  const [name, command] = firstArgument(text);
  const room = findPlace(run, name);
  if (!room || !run.reaches(room)) notFound(run, "room", name);
  else if (!self.isLiving) withSelf(run, self.isRoom ? room : self, room, () => runCommand(run, command));
  else {
    world.move(self, room);
    try {
      runCommand(run, command);
    } finally {
      if (self.env === room) world.move(self, here);
    }
  }
}

function force(run: Run, text: string): void {
  const { self } = run;
  const [name, command] = firstArgument(text);
  const isSubject = (who: Entity): boolean =>
    !self.isLiving || (who.isPlayer && levelOf(who) < levelOf(self));
  const victims = lower(name) === "all" ? peopleIn(run.here).filter(isSubject) : [characterOrWarn(run, name)];
  for (const victim of victims)
    if (victim?.env && victim !== self && run.reaches(victim))
      withSelf(run, victim, undefined, () => runCommand(run, command));
}

const commands = (): Readonly<Record<string, ScriptCommand>> => ({
  echo,
  send,
  asound,
  echoaround: echoAround,
  zoneecho: zoneEcho,
  recho: rangeEcho,
  load,
  purge,
  junk,
  transform,
  setval: setValue,
  timer: setTimer,
  teleport,
  goto,
  move,
  follow,
  hunt,
  remember,
  forget,
  door,
  damage,
  kill,
  at,
  force,
  log: (run, text) => run.ctx.use(LOG).info("triggers", clean(unseal(`${placeOf(run)}: ${text}`))),
});

/** Made at first use, as these files import each other. */
let table: ReturnType<typeof commands> | undefined;

const MAX_NESTING = 20;
let nesting = 0;

/** A script's own command, or else one that a character could type. */
export function runCommand(run: Run, text: string): void {
  const { self } = run;
  const [word, rest] = firstWord(text);
  if (!word || self.destroyed) return;
  // A player may be made to do what they have themselves just typed.
  const isOwn = self.isPlayer && !self.isBuilder && run.typed === `${self.id} ${lower(word)}`;
  if (/[^!-~]/.test(word) && !isOwn) {
    run.warn(`A player's words are never run as a command: "${excerpt(unseal(text))}".`);
    return;
  }
  if (nesting >= MAX_NESTING) throw new ScriptError(`Commands are nested more than ${MAX_NESTING} deep.`);
  nesting++;
  try {
    table ??= commands();
    const name = self.isPlayer ? undefined : scriptCommandFor(word, run.kind);
    if (name) table[name]?.(run, rest);
    else if (self.isLiving) act(run, self, text);
    else notFound(run, "command", word);
  } finally {
    nesting--;
  }
}
