import { areaOf } from "../../world/blueprint.js";
import type { Entity } from "../../world/entity.js";
import { redefined } from "../building/rebuild.js";
import { fadedOut } from "../events.js";
import type { ModuleApi } from "../module.js";
import { arrivedIn, BEFORE_ARRIVAL } from "../travel.js";
import type { Moment } from "../turn.js";
import { AwakeArea, restockIfOverdue } from "./awake-area.js";

/** Wakes an area when its first player comes, and puts it to sleep when the last goes. */
export function wakeAreas(api: ModuleApi): void {
  const { world } = api;
  const whereabouts = new Map<Entity, string>();
  const awake = new Map<string, { readonly area: AwakeArea; players: number }>();

  const areaWith = (player: Entity): string | undefined =>
    world.isOnline(player) ? areaOf(player.outermost.blueprint.path) : undefined;

  function locate(player: Entity): void {
    const [before, now] = [whereabouts.get(player), areaWith(player)];
    if (before === now) return;
    const former = awake.get(before ?? "");
    if (former && --former.players === 0) {
      former.area.sleep();
      awake.delete(before ?? "");
    }
    if (now === undefined) whereabouts.delete(player);
    else {
      whereabouts.set(player, now);
      const { area = new AwakeArea(api, now), players = 0 } = awake.get(now) ?? {};
      awake.set(now, { area, players: players + 1 });
    }
  }

  function follow(moment: Moment, { actor }: { actor: Entity }): void {
    if (actor.isPlayer && whereabouts.get(actor) !== areaWith(actor)) moment.afterCommit(() => locate(actor));
  }

  api.add(BEFORE_ARRIVAL, {
    name: "resets",
    prepare(turn, room) {
      if (turn.actor.isPlayer && !awake.has(areaOf(room.blueprint.path))) restockIfOverdue(turn, room);
    },
  });
  api.on(arrivedIn, follow);
  api.on(fadedOut, follow);
  api.on(redefined, (moment) =>
    moment.afterCommit(() => {
      for (const player of world.users()) locate(player);
      for (const { area } of awake.values()) area.refresh();
    }),
  );
  for (const player of world.users()) locate(player);
}
