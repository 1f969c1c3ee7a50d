import {
  arrivedIn,
  defineModule,
  defineService,
  type Entity,
  fadedOut,
  type ModuleApi,
  redefined,
  type TurnContext,
} from "../../../sdk.js";
import { AwakeArea, zoneOf } from "./awake-area.js";

/** Says whether an area, or a copy of one, has a player in it. It takes what `zoneOf` gives. */
export const IS_AWAKE = defineService<(zone: string) => boolean>("is-awake");

/** Wakes an area when its first player comes, and puts it to sleep when the last goes. */
function wakeAreas(api: ModuleApi): void {
  const { world } = api;
  const whereabouts = new Map<Entity, string>();
  const awake = new Map<string, { readonly area: AwakeArea; players: number }>();

  const areaWith = (player: Entity): string | undefined =>
    world.isOnline(player) ? zoneOf(player) : undefined;

  function locate(player: Entity): void {
    const before = whereabouts.get(player);
    const now = areaWith(player);
    if (before === now) return;
    const former = awake.get(before ?? "");
    if (former && --former.players === 0) {
      former.area.sleep();
      awake.delete(before ?? "");
    }
    if (now === undefined) whereabouts.delete(player);
    else {
      whereabouts.set(player, now);
      const { area = new AwakeArea(api, player.outermost), players = 0 } = awake.get(now) ?? {};
      awake.set(now, { area, players: players + 1 });
    }
  }

  function follow(ctx: TurnContext, { actor }: { actor: Entity }): void {
    if (actor.isPlayer && whereabouts.get(actor) !== areaWith(actor)) ctx.afterCommit(() => locate(actor));
  }

  api.add(IS_AWAKE, (zone) => awake.has(zone));
  api.on(arrivedIn, follow);
  api.on(fadedOut, follow);
  api.on(redefined, (ctx) =>
    ctx.afterCommit(() => {
      for (const player of world.users()) locate(player);
      for (const { area } of awake.values()) area.refresh();
    }),
  );
  for (const player of world.users()) locate(player);
}

export const activeAreasFeature = defineModule({ name: "active-areas", setup: wakeAreas });

export { AREA_TASKS, type AreaTask, type AwakeArea, ROUTINES, type Routine, zoneOf } from "./awake-area.js";
