// Actions that a rule left for later. They are saved, so that a restart cannot leave a chest open or a prize ungiven.

import { createHash } from "node:crypto";
import type { Action } from "../../world/conduct.js";
import type { Entity } from "../../world/entity.js";
import { GUEST } from "../../world/fields.js";
import { quotaOf } from "../../world/quotas.js";
import { WAITS, type Wait } from "../../world/waits.js";
import { metered } from "../../world/work.js";
import type { World } from "../../world/world.js";
import type { ModuleApi } from "../module.js";
import { defineService, LOG } from "../services.js";
import type { Moment } from "../turn.js";
import { roomOf, type Scene } from "./scene.js";

const ALARM = defineService<(key: string) => void>("wait-alarm");
const LONGEST_CHAIN = 50;
const MOST_PENDING = 100;
// In characters of JSON.
const MAX_OWN_SIZE = 1_000_000;
const MAX_TOTAL_SIZE = 16_000_000;
const SIZES = new WeakMap<Wait, number>();
const RETRY_AFTER = 30_000;
const MOST_TRIES = 10;

/** For a turn that a wait began, that wait's `link`. */
const LINKS = new WeakMap<Moment, number>();

const waitsOf = (who: Entity): string[] =>
  [...who.world.records.all(WAITS).keys()].filter((key) => key.startsWith(`${who.id} `));

export function cancelWaits(who: Entity): void {
  for (const key of waitsOf(who)) who.world.records.set(WAITS, key, undefined);
}

function sizeOf(wait: Wait): number {
  const size = SIZES.get(wait) ?? JSON.stringify(wait).length;
  SIZES.set(wait, size);
  return size;
}

/** Why there is no room to keep this wait under `key`, if there is none. */
function crowding(who: Entity, key: string, next: Wait): string | undefined {
  const { world } = who;
  const waits = world.records.all(WAITS);
  const isGuest = who.get(GUEST);
  const prefix = `${who.id} `;
  let count = 0;
  let own = sizeOf(next);
  let all = own;
  let guests = own;
  world.work.spend(2 * waits.size + own);
  for (const [other, waiting] of waits) {
    if (other === key) continue;
    const size = sizeOf(waiting);
    const player = isGuest ? world.entity(waiting.ids.player ?? 0) : undefined;
    all += size;
    if (player?.get(GUEST)) guests += size;
    if (other.startsWith(prefix)) count++;
    if (other.startsWith(prefix) || (player && quotaOf(player) === quotaOf(who))) own += size;
  }
  if (count >= MOST_PENDING) return `${MOST_PENDING} were already pending`;
  const isFull = own > MAX_OWN_SIZE || all > MAX_TOTAL_SIZE || (isGuest && guests > MAX_TOTAL_SIZE / 4);
  return isFull ? "those already pending are too large" : undefined;
}

/** The same actions in the same scene replace those that are already waiting. */
export function wait(moment: Moment, seconds: number, actions: readonly Action[], scene: Scene): void {
  const { owner, player, thing, other, words } = scene;
  const { records } = moment.world;
  if (!actions.length) return;
  const digest = createHash("sha256")
    .update(JSON.stringify([owner.id, thing?.id, actions]))
    .digest("base64url");
  const key = `${(player ?? owner).id} ${digest.slice(0, 16)}`;
  const link = (LINKS.get(moment) ?? 0) + 1;
  const ids = {
    owner: owner.id,
    room: roomOf(scene).id,
    player: player?.id,
    thing: thing?.id,
    other: other?.id,
  };
  const due = moment.now + Math.ceil(seconds * 1000);
  const next = { due, link, actions, ids, words: words?.slice(0, moment.world.limits.lineLength) };
  const cause =
    link > LONGEST_CHAIN ? `${LONGEST_CHAIN} had followed one another` : crowding(player ?? owner, key, next);
  if (cause) {
    const log = moment.use(LOG);
    moment.afterCommit(() => log.warn("areas", `A wait in ${owner.path} was dropped, as ${cause}.`));
    return;
  }
  records.set(WAITS, key, next);
  const alarm = moment.use(ALARM);
  moment.afterCommit(() => alarm(key));
}

/** An owner that has been eaten or destroyed leaves the rest to its room. */
function sceneOf(world: World, { ids, words }: Wait): Scene | undefined {
  const [owner, room, player, thing, other] = [ids.owner, ids.room, ids.player, ids.thing, ids.other].map(
    (id) => (id === undefined ? undefined : world.entity(id)),
  );
  return room && { owner: owner ?? room, room, player, thing, other, words };
}

export function keepWaits(
  api: ModuleApi,
  perform: (moment: Moment, actions: readonly Action[], scene: Scene) => void,
): void {
  const { world } = api;
  const timers = new Map<string, () => void>();

  function setAlarm(key: string, tries = 0): void {
    timers.get(key)?.();
    timers.delete(key);
    const due = world.records.get(WAITS, key)?.due;
    if (due === undefined) return;
    const delay = Math.max(tries ? RETRY_AFTER : 0, due - api.now());
    timers.set(
      key,
      api.after(delay, (moment) => fire(moment, key, tries)),
    );
  }

  function fire(moment: Moment, key: string, tries: number): void {
    const waiting = world.records.get(WAITS, key);
    const isDue = waiting !== undefined && waiting.due <= moment.now;
    // If this turn is undone, the alarm that is set here tries again.
    setAlarm(key, isDue ? tries + 1 : 0);
    if (!isDue) return;
    world.records.set(WAITS, key, undefined);
    moment.afterCommit(() => setAlarm(key));
    const scene = sceneOf(world, waiting);
    LINKS.set(moment, waiting.link);
    if (scene && tries < MOST_TRIES) metered(scene.room, 1, () => perform(moment, waiting.actions, scene));
  }

  api.add(ALARM, (key) => setAlarm(key));
  for (const key of world.records.all(WAITS).keys()) setAlarm(key);
}
