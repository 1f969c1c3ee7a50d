import { areaOf } from "../../world/blueprint.js";
import type { Entity } from "../../world/entity.js";
import { savedTable } from "../../world/fields.js";
import { metered } from "../../world/work.js";
import type { World } from "../../world/world.js";
import type { ModuleApi } from "../module.js";
import type { Moment } from "../turn.js";
import { catalogueOf, isTimed } from "./catalogue.js";
import { Restocking } from "./restock.js";
import { tryRule } from "./rules.js";
import { wander } from "./wander.js";

/** When each area was last reset, or first visited. */
const LAST_RESET = savedTable<number>("resets");
/** How long a newcomer, such as a clone or a wanderer from next door, may go without its timers. */
const ROLL_CALL = 10_000;
const ROOMS_A_TURN = 25;

type Work = (moment: Moment) => void;

const resetEvery = (world: World, area: string): number =>
  (world.definitions.areas.get(area)?.resetEvery ?? 0) * 1000;

/** For the room by which a sleeping area is entered, which would be seen before the area's own reset had run. */
export function restockIfOverdue({ world, now }: Moment, room: Entity): void {
  const area = areaOf(room.blueprint.path);
  const [every, last = now] = [resetEvery(world, area), world.records.get(LAST_RESET, area)];
  if (every && last + every <= now) new Restocking(world, "polite").restock(room);
}

/** The timers of an area that has a player in it. Each wanderer has its own, so their steps are spread out. */
export class AwakeArea {
  readonly #timers = new Map<string, () => void>();

  constructor(
    private readonly api: ModuleApi,
    private readonly path: string,
  ) {
    this.refresh();
  }

  /** Starts what the area's definitions now call for. */
  refresh(): void {
    const { world } = this.api;
    if (catalogueOf(world).hasTimers)
      this.#inRounds("roll", ROLL_CALL, (moment, rooms) => this.#callRoll(moment, rooms));
    if (resetEvery(world, this.path)) this.#set("reset", 0, (moment) => this.#resetIfDue(moment));
  }

  sleep(): void {
    for (const cancel of this.#timers.values()) cancel();
    this.#timers.clear();
  }

  /** Each timer sets the next before it does anything else, so that a turn that is undone stops nothing. */
  #set(key: string, delay: number, work: Work): void {
    this.#timers.get(key)?.();
    const cancel = this.api.after(delay, (moment) => {
      // A turn that was undone for what it saw is run again, perhaps after the area has gone to sleep.
      if (this.#timers.get(key) !== cancel) return;
      this.#timers.delete(key);
      work(moment);
    });
    this.#timers.set(key, cancel);
  }

  /** Visits the rooms and doors a few to a turn, so that a large area holds no one up. */
  #inRounds(key: string, pause: number | undefined, visit: (moment: Moment, places: Entity[]) => void): void {
    const { world } = this.api;
    const step =
      (start: number): Work =>
      (moment) => {
        const paths = catalogueOf(world).places.get(this.path) ?? [];
        const end = start + ROOMS_A_TURN;
        if (end < paths.length) this.#set(key, 0, step(end));
        else if (pause) this.#set(key, pause, step(0));
        visit(
          moment,
          paths.slice(start, end).flatMap((path) => world.find(path) ?? []),
        );
      };
    this.#set(key, 0, step(0));
  }

  #resetIfDue({ world, now }: Moment): void {
    const [every, last] = [resetEvery(world, this.path), world.records.get(LAST_RESET, this.path)];
    if (!every) return;
    const left = last === undefined ? 0 : Math.min(last, now) + every - now;
    this.#set("reset", left > 0 ? left : Math.max(every, 1000), (moment) => this.#resetIfDue(moment));
    if (left > 0) return;
    world.records.set(LAST_RESET, this.path, now);
    if (last === undefined) return;
    this.#inRounds("restock", undefined, (_, places) => {
      const restocking = new Restocking(world, "polite");
      for (const place of places) restocking.restock(place);
    });
  }

  #callRoll(moment: Moment, places: readonly Entity[]): void {
    for (const entity of places.flatMap((place) => [place, ...place.descendants()])) {
      if (!isTimed(entity.blueprint)) continue;
      const { wander, rules = [] } = entity.blueprint;
      if (wander && !this.#timers.has(`${entity.id}`))
        this.#wanderAfter(moment.random() * wander.every * 1000, entity);
      rules.forEach(({ every }, index) => {
        if (every && !this.#timers.has(`${entity.id} ${index}`)) this.#tickAfter(every * 1000, entity, index);
      });
    }
  }

  #has(entity: Entity): boolean {
    const room = entity.outermost;
    return !entity.destroyed && room.isRoom && areaOf(room.blueprint.path) === this.path;
  }

  #wanderAfter(delay: number, character: Entity): void {
    this.#set(`${character.id}`, Math.ceil(delay), (moment) => {
      const wandering = character.blueprint.wander;
      if (!wandering || !character.isLiving || !this.#has(character)) return;
      this.#wanderAfter((0.5 + moment.random()) * wandering.every * 1000, character);
      wander(moment, character, wandering);
    });
  }

  #tickAfter(delay: number, owner: Entity, index: number): void {
    this.#set(`${owner.id} ${index}`, delay, (moment) => {
      const rule = owner.blueprint.rules?.[index];
      if (!rule?.every || !this.#has(owner)) return;
      this.#tickAfter(rule.every * 1000, owner, index);
      const room = owner.outermost;
      const isMeant = (who: Entity): boolean =>
        who !== owner && (rule.by === "anyone" || who.isPlayer === (rule.by === "players"));
      for (const player of rule.by ? [...room.occupants].filter(isMeant) : [undefined])
        metered(room, 1, () => tryRule(moment, rule, { owner, room, player }));
    });
  }
}
