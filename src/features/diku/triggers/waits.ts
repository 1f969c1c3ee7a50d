// Scripts that are waiting, and the timers of objects. Both are saved.

import {
  type Entity,
  loggedIn,
  type ModuleApi,
  onTimer,
  savedTable,
  savedTimer,
  startTimer,
  stopTimer,
  type TurnContext,
} from "../../../sdk.js";
import { gameHour, hourLength } from "../../adventure/weather/index.js";
import { drive } from "./driver.js";
import { always, fireEach } from "./firing.js";
import { clamp, lower, toNumber } from "./language/words.js";
import { type Frame, Run } from "./run.js";
import { attachedKeys } from "./state.js";

/** A timer of an object has no frame. */
interface Pending {
  readonly frame?: Frame;
}

const TIMER = savedTimer<Pending>("triggers.waits", { safe: true });
/** Those that fell due with no one connected, or in the hands of a player who is not. They carry on at a login. */
const HELD = savedTable<Pending>("triggers.held", { safe: true });

const PULSE = 100;
const MAX_WAIT = 1e10;

const keyFor = ({ id }: Entity, trigger = ""): string => `${id} ${trigger}`;

export function waitingFrame(owner: Entity, trigger: string): Frame | undefined {
  const { records } = owner.world;
  return (records.get(TIMER.table, keyFor(owner, trigger)) ?? records.get(HELD, keyFor(owner, trigger)))
    ?.frame;
}

export function cancelWait(owner: Entity, trigger: string): void {
  if (!waitingFrame(owner, trigger)) return;
  stopTimer(owner.world, TIMER, keyFor(owner, trigger));
  owner.world.records.set(HELD, keyFor(owner, trigger), undefined);
}

/** In milliseconds: `5` pulses, `5 s`, `5 t` game hours, or `until 14:30`. */
function lengthOf({ world, ctx }: Run, text: string): number {
  const hour = hourLength(world);
  const [, hours, minutes] = /^until +(\d+)(?::(\d+))?/.exec(text) ?? [];
  if (hours === undefined) {
    const unit = /^[-+]?\d+\s*(.)/.exec(text)?.[1];
    return toNumber(text) * (unit === "t" ? hour : unit === "s" ? 1000 : PULSE);
  }
  const time = minutes ? +hours + +minutes / 60 : Math.floor(+hours / 100) + (+hours % 100) / 60;
  const left = time * hour - (gameHour(world) * hour + (ctx.now % hour));
  return left > 0 ? left : left + 24 * hour;
}

export function wait(run: Run, text: string): "stop" {
  const { frame, owner } = run;
  if (attachedKeys(owner).includes(frame.trigger.key))
    startTimer(
      run.ctx,
      TIMER,
      keyFor(owner, frame.trigger.key),
      clamp(lengthOf(run, lower(text)), PULSE, MAX_WAIT),
      {
        frame: { ...frame, at: frame.at + 1, locals: [...run.locals.values()] },
      },
    );
  return "stop";
}

/** In game hours. */
export function objectTimer({ world, now }: TurnContext, thing: Entity): number | undefined {
  const due = world.records.get(TIMER.table, keyFor(thing))?.due;
  return due === undefined ? undefined : Math.ceil((due - now) / hourLength(world));
}

export function setObjectTimer(ctx: TurnContext, thing: Entity, hours: number): void {
  if (hours > 0) startTimer(ctx, TIMER, keyFor(thing), Math.min(hours * hourLength(ctx.world), MAX_WAIT), {});
  else stopTimer(ctx.world, TIMER, keyFor(thing));
}

export function keepScriptWaits(api: ModuleApi): void {
  const { world } = api;
  const ownerOf = (key: string): Entity | undefined => world.entity(toNumber(key));
  const isAway = (owner: Entity | undefined): boolean => owner !== undefined && !owner.outermost.isRoom;
  onTimer(api, TIMER, (ctx, pending, key) => {
    const { frame } = pending;
    const owner = ownerOf(key);
    if (!owner) return;
    if (isAway(owner) || !world.users().length) world.records.set(HELD, key, pending);
    else if (!frame) fireEach(ctx, owner, "timer", { when: always });
    else if (attachedKeys(owner).includes(frame.trigger.key)) drive(new Run(ctx, owner, frame));
  });
  api.on(loggedIn, (ctx, { actor }) => {
    if (!world.records.all(HELD).size) return;
    // In a turn of its own, as a login must work on a full disk.
    ctx.as(actor).next((turn) => {
      for (const [key, pending] of [...world.records.all(HELD)]) {
        if (isAway(ownerOf(key))) continue;
        world.records.set(HELD, key, undefined);
        startTimer(turn, TIMER, key, PULSE, pending);
      }
    });
  });
}
