// Timers that are saved with the world, and so outlast a restart.

import { defineService, type Service } from "../actions/services.js";
import type { TurnContext } from "../actions/turn.js";
import { savedTable, type Table } from "../world/fields.js";
import type { World } from "../world/world.js";
import type { ModuleApi } from "./module.js";

const RETRY_AFTER = 30_000;
const MAX_TRIES = 10;

/** `payer` is the area whose rule or script set the timer. The timer counts against that area's budgets. */
type Due<Data> = Data & { readonly due: number; readonly payer?: string; readonly wasConfined?: true };

/** A sort of timer. Each one of the sort has a key and carries `Data`, which is JSON. */
export interface SavedTimer<Data extends object> {
  /** The pending ones, each with when it is `due`. */
  readonly table: Table<Due<Data>>;
  readonly alarm: Service<(key: string) => void>;
}

/**
 * Declares a kind of timer that outlasts a restart. Its name is saved with the world, so do not change it later. A
 * confined area can start or stop one only if it is `safe`, and it then falls due with that area's authority.
 */
export const savedTimer = <Data extends object = Record<never, never>>(
  name: string,
  { safe }: { readonly safe?: true } = {},
): SavedTimer<Data> => ({
  table: savedTable(name, { safe }),
  alarm: defineService(`alarm:${name}`),
});

/**
 * Starts a saved timer, which passes `data` to `onTimer` when it falls due. It replaces any timer with the same key,
 * and is undone with its turn.
 */
export function startTimer<Data extends object>(
  ctx: TurnContext,
  timer: SavedTimer<Data>,
  key: string,
  milliseconds: number,
  data: Data,
): void {
  const { world, cause } = ctx;
  const paid = cause.by === "area" && {
    payer: cause.area,
    ...(world.bounds ? { wasConfined: true as const } : {}),
  };
  const due = ctx.now + Math.ceil(milliseconds);
  // `due` is written first, since the store shortens a swollen record by cutting off its end.
  world.records.set(timer.table, key, Object.assign({ due }, paid, data, { due }));
  ctx.afterCommit(() => world.registry(timer.alarm).all()[0]?.(key));
}

/** Cancels the saved timer with this key, if there is one. */
export const stopTimer = <Data extends object>(world: World, timer: SavedTimer<Data>, key: string): void =>
  world.records.set(timer.table, key, undefined);

/**
 * Calls `fire` in a turn of its own as each timer of this kind falls due, or at start-up if that was while the server
 * was down. If the disk is failing, it waits until the disk works. A timer whose turn throws is tried ten times, and
 * then logged and given up.
 */
export function onTimer<Data extends object>(
  api: ModuleApi,
  { table, alarm }: SavedTimer<Data>,
  fire: (ctx: TurnContext, data: Data, key: string) => void,
): void {
  const cancels = new Map<string, () => void>();

  function setAlarm(key: string, tries = 0): void {
    cancels.get(key)?.();
    cancels.delete(key);
    const { due, payer } = api.world.records.get(table, key) ?? {};
    if (due === undefined) return;
    const delay = Math.max(tries ? RETRY_AFTER : 0, due - api.now());
    cancels.set(
      key,
      api.after(delay, (ctx) => ring(ctx, key, tries), payer),
    );
  }

  function ring(ctx: TurnContext, key: string, tries: number): void {
    const { records } = ctx.world;
    const pending = records.get(table, key);
    const isDue = pending !== undefined && pending.due <= ctx.now;
    // If this turn throws, the alarm that is set here tries again.
    setAlarm(key, isDue ? tries + 1 : 0);
    if (!isDue) return;
    records.set(table, key, undefined);
    ctx.afterCommit(() => setAlarm(key));
    const fireIt = (): void => fire(ctx, pending, key);
    const { payer, wasConfined } = pending;
    // A wait holds its own copy of the steps, which whoever has trusted the area since may never have seen.
    if (tries < MAX_TRIES && table.safe && payer)
      ctx.world.causedBy({ by: "area", area: payer, wasConfined }, () =>
        ctx.onBehalfOf(ctx.world.startRoom, fireIt, payer),
      );
    else if (tries < MAX_TRIES) fireIt();
    else
      ctx.afterCommit(() =>
        api.log.error(
          "engine",
          `The timer "${key}" of ${table.name} failed ${tries} times, and was given up.`,
        ),
      );
  }

  api.add(alarm, (key) => setAlarm(key));
  api.onStart(() => {
    for (const key of api.world.records.all(table).keys()) setAlarm(key);
  });
}
