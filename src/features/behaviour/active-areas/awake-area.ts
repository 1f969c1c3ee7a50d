import {
  areaOf,
  type Blueprint,
  blueprintsWhere,
  cachedBy,
  copyAround,
  type Entity,
  extensionPoint,
  type Group,
  groupsOf,
  type ModuleApi,
  type TurnContext,
  type World,
} from "../../../sdk.js";

/** How long a newcomer, such as a clone or a wanderer from next door, may go without its timers. */
const SURVEY_EVERY = 10_000;
const ROOMS_A_TURN = 25;
const DISK_PAUSE = 5000;

type Work = (ctx: TurnContext) => void;

/** Something that an area does while a player is in it. `start` is called as it wakes, and after each reload. */
export interface AreaTask {
  readonly name: string;
  start(area: AwakeArea): void;
}
export const AREA_TASKS = extensionPoint<AreaTask>("area-tasks", ({ name }) => name);

/** Something that a room or thing does by itself while its area is awake. */
export interface Routine {
  readonly name: string;
  isFor(blueprint: Blueprint): boolean;
  /** Called every ten seconds for each that it is for, to set any of its timers that the area does not have. */
  start(ctx: TurnContext, entity: Entity, area: AwakeArea): void;
}
export const ROUTINES = extensionPoint<Routine>("routines", ({ name }) => name);

const placesAmong = cachedBy((group: Group) => group.filter(({ kind }) => kind !== "thing"));

/** What wakes and sleeps as one. It is the path of the area that something is in, or `#12` for a copy of an area. */
export function zoneOf(entity: Entity): string {
  const copy = copyAround(entity);
  return copy === undefined ? areaOf(entity.outermost.blueprint.path) : `#${copy}`;
}

/** Some of the rooms and doors of an area or of a copy, and how many there are in all. */
function placesIn(world: World, { path, copy }: AwakeArea, start: number, end: number): [Entity[], number] {
  const group = copy === undefined ? groupsOf(world.definitions).get(path) : undefined;
  const written = group ? placesAmong(group) : [];
  const made = copy === undefined ? world.places.madeIn(path) : world.places.inCopy(copy);
  const found = written.slice(start, end).flatMap((each) => world.find(each.path) ?? []);
  const [first, last] = [start, end].map((index) => Math.max(0, index - written.length));
  return [[...found, ...made.slice(first, last)], written.length + made.length];
}

/** The timers of an area that has a player in it. They are not saved, and all end when its last player goes. */
export class AwakeArea {
  readonly #timers = new Map<string, () => void>();
  /** The keys of the timers that the running work has set. */
  #keysSet: string[] | undefined;
  #isAsleep = false;
  readonly world: World;
  readonly path: string;
  /** Each copy of an area wakes and sleeps by itself. */
  readonly copy: number | undefined;
  readonly zone: string;

  constructor(
    private readonly api: ModuleApi,
    room: Entity,
  ) {
    this.path = areaOf(room.blueprint.path);
    this.copy = copyAround(room);
    this.zone = zoneOf(room);
    this.world = api.world;
    this.refresh();
  }

  /** Starts what the area's definitions now call for. */
  refresh(): void {
    const { world } = this;
    if (
      world
        .registry(ROUTINES)
        .all()
        .some(({ isFor }) => blueprintsWhere(world, isFor).length)
    )
      this.inRounds("routines", SURVEY_EVERY, (ctx, places) => this.#startTimers(ctx, places));
    for (const task of world.registry(AREA_TASKS).all()) task.start(this);
  }

  sleep(): void {
    this.#isAsleep = true;
    for (const cancel of this.#timers.values()) cancel();
    this.#timers.clear();
  }

  hasTimer(key: string): boolean {
    return this.#timers.has(key);
  }

  /** Whether it is still in one of the area's rooms. */
  holds(entity: Entity): boolean {
    const room = entity.outermost;
    return !entity.destroyed && room.isRoom && zoneOf(room) === this.zone;
  }

  /**
   * One that repeats should set the next before it does anything else, so that a turn that throws stops nothing.
   * They all wait while the world is read-only.
   */
  setTimer(key: string, delay: number, work: Work): void {
    this.#timers.get(key)?.();
    const keysSet: string[] = [];
    const cancel = this.api.after(
      delay,
      (ctx) => {
        // A turn that the disk undid is run again, without the timers that it set, and perhaps after the area has gone to sleep.
        if (this.#isAsleep) return;
        for (const each of keysSet.splice(0)) this.#stopTimer(each);
        if (this.#timers.get(key) === cancel) this.#timers.delete(key);
        this.#keysSet = keysSet;
        try {
          if (this.world.journal.isReadOnly) this.setTimer(key, DISK_PAUSE, work);
          else work(ctx);
        } finally {
          this.#keysSet = undefined;
        }
      },
      this.path,
    );
    this.#timers.set(key, cancel);
    this.#keysSet?.push(key);
  }

  #stopTimer(key: string): void {
    this.#timers.get(key)?.();
    this.#timers.delete(key);
  }

  /** Visits the rooms and doors a few to a turn, so that a large area holds no one up. */
  inRounds(
    key: string,
    pause: number | undefined,
    visit: (ctx: TurnContext, places: Entity[]) => void,
  ): void {
    const { world } = this.api;
    const step =
      (start: number): Work =>
      (ctx) => {
        const end = start + ROOMS_A_TURN;
        const [places, total] = placesIn(world, this, start, end);
        if (end < total) this.setTimer(key, 0, step(end));
        else if (pause) this.setTimer(key, pause, step(0));
        visit(ctx, places);
      };
    this.setTimer(key, 0, step(0));
  }

  #startTimers(ctx: TurnContext, places: readonly Entity[]): void {
    const routines = this.world.registry(ROUTINES).all();
    for (const entity of places.flatMap((place) => [place, ...place.descendants()]))
      for (const routine of routines) if (routine.isFor(entity.blueprint)) routine.start(ctx, entity, this);
  }
}
