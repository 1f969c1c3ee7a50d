// Steps that a rule left for later. They are saved, so that a restart cannot leave a chest open or a prize ungiven.

import { createHash } from "node:crypto";
import {
  areaAround,
  type Entity,
  GUEST,
  LOG,
  type ModuleApi,
  metered,
  onTimer,
  quotaOf,
  savedTimer,
  startTimer,
  type TurnContext,
  type World,
} from "../../../sdk.js";
import { authorityOf } from "./authority.js";
import type { Step } from "./model.js";
import { roomOf, type Scene } from "./scene.js";

/** Steps that a rule left for later. */
export interface Wait {
  /** How many waits led to it. */
  readonly link: number;
  readonly actions: readonly Step[];
  readonly ids: { readonly [Role in "owner" | "room" | "player" | "thing" | "other" | "each"]?: number };
  readonly words?: string;
  /** The area whose rule it is, if not that of its room. */
  readonly area?: string;
}

const TIMER = savedTimer<Wait>("waits", { safe: true });
export const WAITS = TIMER.table;

const LONGEST_CHAIN = 50;
const MAX_PENDING = 100;
// In characters of JSON.
const MAX_OWN_SIZE = 1_000_000;
const MAX_TOTAL_SIZE = 16_000_000;
const SIZES = new WeakMap<Wait, number>();

/** For a turn that a wait began, that wait's `link`. */
const LINKS = new WeakMap<TurnContext, number>();

/** Whether this turn is carrying out steps that a rule left for later. */
export const hasWaited = (ctx: TurnContext): boolean => LINKS.has(ctx);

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
  if (count >= MAX_PENDING) return `${MAX_PENDING} were already pending`;
  const isFull = own > MAX_OWN_SIZE || all > MAX_TOTAL_SIZE || (isGuest && guests > MAX_TOTAL_SIZE / 4);
  return isFull ? "those already pending are too large" : undefined;
}

/** The same steps in the same scene replace those that are already waiting. */
export function performLater(
  ctx: TurnContext,
  seconds: number,
  actions: readonly Step[],
  scene: Scene,
): void {
  const { owner, player, thing, other, each, words } = scene;

  if (!actions.length) return;
  const digest = createHash("sha256")
    .update(JSON.stringify([owner.id, thing?.id, actions]))
    .digest("base64url");
  const key = `${(player ?? owner).id} ${digest.slice(0, 16)}`;
  const link = (LINKS.get(ctx) ?? 0) + 1;
  const ids = {
    owner: owner.id,
    room: roomOf(scene).id,
    player: player?.id,
    thing: thing?.id,
    other: other?.id,
    each: each?.id,
  };
  const area = authorityOf(scene) === areaAround(roomOf(scene)) ? undefined : authorityOf(scene);
  const next = { link, actions, ids, words: words?.slice(0, ctx.world.limits.lineLength), area };
  const cause =
    link > LONGEST_CHAIN ? `${LONGEST_CHAIN} had followed one another` : crowding(player ?? owner, key, next);
  if (cause) {
    const log = ctx.use(LOG);
    ctx.afterCommit(() => log.warn("areas", `A wait in ${owner.path} was dropped, as ${cause}.`));
    return;
  }
  startTimer(ctx, TIMER, key, seconds * 1000, next);
}

/** An owner that has been eaten or destroyed leaves the rest to its room. */
function sceneOf(world: World, { ids, words, area }: Wait): Scene | undefined {
  const [owner, room, player, thing, other, each] = [
    ids.owner,
    ids.room,
    ids.player,
    ids.thing,
    ids.other,
    ids.each,
  ].map((id) => (id === undefined ? undefined : world.entity(id)));
  return (
    room && { owner: owner ?? room, room, player, thing, other, each, words, area: owner ? undefined : area }
  );
}

export function keepWaits(
  api: ModuleApi,
  perform: (ctx: TurnContext, actions: readonly Step[], scene: Scene) => void,
): void {
  onTimer(api, TIMER, (ctx, waiting) => {
    const scene = sceneOf(ctx.world, waiting);
    LINKS.set(ctx, waiting.link);
    if (scene) metered(scene.room, 1, () => perform(ctx, waiting.actions, scene));
  });
}
