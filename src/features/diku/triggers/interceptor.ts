// The triggers that each action sets off, in tbaMUD's order. Each function says whether the action goes ahead.

import {
  type Command,
  type Entity,
  type Exit,
  fullDirection,
  grammarOf,
  INTERCEPTORS,
  INTERPRETERS,
  type Interception,
  type Interceptor,
  type Interpreter,
  loggedIn,
  type ModuleApi,
  mayUse,
  oppositeOf,
  type Turn,
  type TurnContext,
} from "../../../sdk.js";
import { foeOf, fought, TACTICS, WOUND_ADJUSTERS } from "../../adventure/combat/index.js";
import { CIRCLE_SPELLS, importedSpell } from "../../adventure/magic/index.js";
import { paid } from "../../adventure/money/index.js";
import { healthOf, isAsleep } from "../../adventure/vitals/index.js";
import { fireActionTriggers } from "./action-triggers.js";
import { hasTriggers } from "./catalogue.js";
import { forgetAbout } from "./commands/moving.js";
import { extraOf } from "./fields/table.js";
import { peopleIn } from "./finding.js";
import {
  always,
  fire,
  fireCommand,
  fireEach,
  fireLoadsIn,
  hasTriggerOfType,
  notices,
  type Occasion,
  results,
  scriptedObjects,
  scriptedPeople,
  startScript,
} from "./firing.js";
import { matchesArgument, seal } from "./language/words.js";
import { MEMORIES, mayHaveTriggers } from "./state.js";
import type { Trigger } from "./types.js";

type ActHandler = (turn: Turn, interception: Interception & { readonly thing: Entity }) => boolean;

const isAlert = (who: Entity): boolean => !who.destroyed && !isAsleep(who) && !foeOf(who);

const watchers = (actor: Entity): Entity[] =>
  scriptedPeople(actor.outermost).filter((who) => who !== actor && isAlert(who));

/** Only the first character with a trigger for it has a say. */
function firstWatcher(turn: Turn, type: string, occasion: Occasion): boolean {
  for (const who of watchers(turn.actor)) {
    const result = notices(who, turn.actor) ? fire(turn, who, type, occasion) : undefined;
    if (result !== undefined) return result !== 0;
  }
  return true;
}

const cameFrom = (exit: Exit | undefined): string => (exit && oppositeOf(exit.name)) ?? "none";

/** If `character` was told to remember `actor`, it does what it was told to, or else runs its memory trigger. */
function recognise(ctx: TurnContext, character: Entity, actor: Entity): void {
  const memory = character.get(MEMORIES)?.find(([id]) => id === actor.id);
  if (!memory) return;
  forgetAbout(character, actor);
  if (memory[1])
    startScript(
      ctx,
      character,
      { key: "memory", name: "", script: "%remembered%" },
      { actor, remembered: memory[1] },
    );
  else fire(ctx, character, "memory", { actor });
}

export function greet(turn: Turn, exit?: Exit): boolean {
  const { actor } = turn;
  if (actor.get(MEMORIES)) for (const other of peopleIn(actor.outermost)) recognise(turn, actor, other);
  let isWelcome = true;
  for (const who of watchers(actor)) {
    const types = notices(who, actor) ? ["greet", "greet-all"] : ["greet-all"];
    if ([...results(turn, who, types, { actor, direction: cameFrom(exit) })].includes(0)) isWelcome = false;
  }
  if (isWelcome) for (const who of watchers(actor)) recognise(turn, who, actor);
  return isWelcome;
}

function speak(turn: Turn, words: string): boolean {
  const { actor } = turn;
  const room = actor.outermost;
  const when = ({ argument, number }: Trigger): boolean => matchesArgument(words, argument, number !== 0);
  for (const who of scriptedPeople(room))
    if (who !== actor && !isAsleep(who)) fire(turn, who, "speech", { when, actor, speech: seal(words) });
  if (mayHaveTriggers(room))
    fire(turn, room, "speech", {
      when: (each) => each.argument.startsWith("*") || when(each),
      actor,
      speech: seal(words),
    });
  return true;
}

const hasCommandTrigger = (owner: Entity): boolean => hasTriggerOfType(owner, "command");

function isNearCommandTrigger(actor: Entity): boolean {
  const room = actor.outermost;
  for (const holder of [room, actor])
    for (const owner of holder.contents) if (hasCommandTrigger(owner)) return true;
  return hasCommandTrigger(room);
}

/** A builder's own verbs are never taken, so that no script can trap them. `walk north` is offered as `north`. */
const commandTriggers: Interpreter = {
  name: "triggers",
  stage: "command",
  isNeeded: hasTriggers,
  concerns: (actor) => actor.env !== undefined && isNearCommandTrigger(actor),
  interpret(turn, line) {
    const { actor, world } = turn;
    const isKept = ({ command }: { command: Command }): boolean =>
      Boolean(command.secret || (command.role && mayUse(actor, command)));
    if (grammarOf(world).parse(line).readings.some(isKept)) return "ignored";
    const way = /^\s*(?:walk|go|run) +"?([a-z]+)"?\s*$/i.exec(line)?.[1]?.toLowerCase();
    return fireCommand(turn, actor, seal((way && fullDirection(way)) ?? line)) ? undefined : "ignored";
  },
};

function cast(turn: Turn, target: Entity | undefined, spell: string): boolean {
  const { actor } = turn;
  const number =
    1 + CIRCLE_SPELLS.indexOf(spell) ||
    1 + CIRCLE_SPELLS.findIndex((_, index) => importedSpell(index + 1, "tbaMUD") === spell);
  const occasion = { actor, spell: number, spellname: CIRCLE_SPELLS[number - 1] ?? spell };
  const role = target && { [target.isLiving ? "victim" : "object"]: target };
  return (
    fire(turn, actor.outermost, "cast", { ...occasion, ...role }) !== 0 &&
    (!target || fire(turn, target, "cast", occasion) !== 0)
  );
}

const door: ActHandler = (turn, { act, thing }) => {
  const { actor } = turn;
  const direction = actor.outermost.exits?.find((exit) => exit.door === thing.blueprint.path)?.name ?? "none";
  const occasion = { actor, cmd: act, direction };
  return firstWatcher(turn, "door", occasion) && fire(turn, actor.outermost, "door", occasion) !== 0;
};

const use: ActHandler = (turn, { act, thing }) =>
  fire(turn, thing, act, { when: always, actor: turn.actor }) !== 0;

const consume: ActHandler = (turn, { act, thing }) =>
  fire(turn, thing, "consume", {
    when: always,
    actor: turn.actor,
    command: extraOf(thing).type === "potion" ? "quaff" : act,
  }) !== 0;

const letGo: ActHandler = (turn, { thing }) =>
  fire(turn, thing, "drop", { actor: turn.actor }) !== 0 && !thing.destroyed;

const HANDLERS: Readonly<Record<string, ActHandler>> = {
  take: (turn, { thing }) => fire(turn, thing, "get", { actor: turn.actor }) !== 0,
  put: letGo,
  drop: (turn, interception) =>
    letGo(turn, interception) &&
    fire(turn, turn.actor.outermost, "drop", { actor: turn.actor, object: interception.thing }) !== 0,
  give: (turn, { thing, other }) =>
    fire(turn, thing, "give", { actor: turn.actor, victim: other }) !== 0 &&
    !thing.destroyed &&
    (!other || fire(turn, other, "receive", { actor: turn.actor, object: thing }) !== 0),
  wear: use,
  wield: (turn, interception) => use(turn, { ...interception, act: "wear" }),
  remove: use,
  eat: consume,
  drink: consume,
  open: door,
  close: door,
  lock: door,
  unlock: door,
  // A step that no one typed, as `travel` takes, is offered to command triggers as if it had been.
  step: (turn, { words = "" }) =>
    !isNearCommandTrigger(turn.actor) ||
    !fireCommand(turn, turn.actor, seal(fullDirection(words) ?? `walk ${words}`)),
  leave(turn, { thing: room, exit }) {
    const { actor } = turn;
    const occasion = { actor, direction: exit?.name };
    if (!firstWatcher(turn, "leave", occasion) || actor.env !== room) return false;
    if (fire(turn, room, "leave", occasion) === 0 || actor.env !== room) return false;
    return !scriptedObjects(room)
      .map((thing) => fireEach(turn, thing, "leave", occasion))
      .includes(false);
  },
  enter(turn, { thing: room, exit }) {
    const { actor } = turn;
    if (actor.isPlayer) fireLoadsIn(turn, room);
    return (
      fire(turn, actor, "entry") !== 0 &&
      fire(turn, room, "enter", { actor, direction: cameFrom(exit) }) !== 0
    );
  },
  arrive: (turn, { exit }) => greet(turn, exit),
};

function fireTbaTriggers(turn: Turn, interception: Interception): boolean {
  const { act, thing, other, words = "" } = interception;
  if (act === "said") return speak(turn, words);
  if (act === "spell") return cast(turn, thing, words);
  if (act === "die" && other) fire(turn, turn.actor, "death", { actor: other });
  return !thing || (HANDLERS[act]?.(turn, { ...interception, thing }) ?? true);
}

export const triggerInterceptor: Interceptor = {
  name: "triggers",
  isNeeded: hasTriggers,
  allows: (turn, interception) =>
    fireTbaTriggers(turn, interception) && fireActionTriggers(turn, interception),
};

export function addTriggerHooks(api: ModuleApi): void {
  api.add(INTERCEPTORS, triggerInterceptor);
  // Before any interpreter that would put the line in other words.
  api.add(INTERPRETERS, commandTriggers, 1);
  api.add(TACTICS, {
    name: "triggers",
    use: (ctx, character, actor) => void fire(ctx, character, "fight", { actor }),
  });
  api.on(fought, (ctx, { blows }) => {
    for (const { target } of blows) {
      const actor = foeOf(target);
      if (actor)
        fire(ctx, target, "hit-percent", {
          actor,
          when: ({ number }) => Math.floor(100 * healthOf(target)) <= number,
        });
    }
  });
  api.add(WOUND_ADJUSTERS, {
    name: "triggers",
    adjust: (ctx, victim, damage, actor) =>
      fire(ctx, victim, "damage", { actor, victim, damage, attacktype: "UNDEFINED" }) ?? damage,
  });
  api.on(
    paid,
    (ctx, { actor, thing, amount }) =>
      void fire(ctx, thing, "bribe", { actor, amount, when: ({ number }) => amount >= number }),
  );
  api.on(loggedIn, (ctx, { actor }) => {
    const room = actor.outermost;
    if (!hasTriggers(ctx.world) || ![room, ...room.descendants()].some(mayHaveTriggers)) return;
    // In a turn of its own, as a login must work on a full disk.
    ctx.as(actor).next((turn) => {
      if (actor.env !== room) return;
      fireLoadsIn(turn, room);
      fire(turn, room, "login", { actor });
      greet(turn);
    });
  });
}
