// Triggers that time sets off. They run only in areas that have a player in them, or for a global one while anyone is connected.

import {
  areaAround,
  copyAround,
  type Entity,
  loggedIn,
  type ModuleApi,
  redefined,
  type TurnContext,
} from "../../../sdk.js";
import { placesReset } from "../../adventure/resets/index.js";
import { hourStruck } from "../../adventure/weather/index.js";
import { AREA_TASKS, type AwakeArea, IS_AWAKE, zoneOf } from "../../behaviour/active-areas/index.js";
import { globalOwners, hasTriggers } from "./catalogue.js";
import { pursue } from "./commands/moving.js";
import { fire, fireLoad, hasTriggerOfType } from "./firing.js";
import { LOADED, mayHaveTriggers, QUARRY } from "./state.js";

const RANDOM_EVERY = 13_000;
const MAX_WAITING = 8;

const scriptedIn = (places: readonly Entity[]): Entity[] =>
  places
    .flatMap((place) => [...place.descendants(), place])
    .filter((each) => mayHaveTriggers(each) || each.get(QUARRY));

function pulse(ctx: TurnContext, owner: Entity): void {
  fireLoad(ctx, owner);
  fire(ctx, owner, "random");
  if (owner.env && owner.get(QUARRY)) pursue(ctx, owner);
}

const strike = (ctx: TurnContext, owner: Entity, hour: number): void =>
  void fire(ctx, owner, "time", { time: hour, when: ({ number }) => number === hour });

export function addPulses(api: ModuleApi): void {
  const { world } = api;
  const areas = new Map<string, AwakeArea>();
  /** How many turns each owner has waiting. In an area that is being slowed they would otherwise pile up without end. */
  const waiting = new WeakMap<Entity, number>();
  /** Each has a turn of its own, so that one that fails takes no other with it. */
  const inTurn = (owners: readonly Entity[], work: (ctx: TurnContext, owner: Entity) => void): void => {
    for (const owner of owners) {
      const count = waiting.get(owner) ?? 0;
      if (count >= MAX_WAITING) continue;
      waiting.set(owner, count + 1);
      const run = (ctx: TurnContext): void => {
        waiting.delete(owner);
        if (!owner.destroyed) work(ctx, owner);
      };
      api.after(0, run, areaAround(owner));
    }
  };
  /** The owners of global triggers, in areas that have no player. An empty copy of an area runs nothing. */
  const sleepers = (ctx: TurnContext): Entity[] =>
    globalOwners(world)
      .flatMap(({ path }) => [...world.instances(path)])
      .filter((each) => copyAround(each) === undefined && !ctx.use(IS_AWAKE)(zoneOf(each)));

  function keepPulsing(area: AwakeArea): void {
    area.setTimer("triggers", RANDOM_EVERY, () => {
      keepPulsing(area);
      area.inRounds("random", undefined, (_, places) => inTurn(scriptedIn(places), pulse));
    });
  }

  api.add(AREA_TASKS, {
    name: "triggers",
    start(area) {
      if (!hasTriggers(world)) return;
      areas.set(area.zone, area);
      area.inRounds("load", undefined, (_, places) => inTurn(scriptedIn(places), fireLoad));
      if (!area.hasTimer("triggers")) keepPulsing(area);
    },
  });

  let isPulsing = false;
  function pulseGlobals(): void {
    if (isPulsing || !world.users().length || !hasTriggers(world) || !globalOwners(world).length) return;
    isPulsing = true;
    api.after(RANDOM_EVERY, (ctx) => {
      isPulsing = false;
      pulseGlobals();
      // The pulses of a long disk failure would otherwise all come at its end.
      if (isPulsing && !world.journal.isReadOnly) inTurn(sleepers(ctx), pulse);
    });
  }
  api.on(loggedIn, (ctx) => ctx.afterCommit(pulseGlobals));
  api.on(redefined, (ctx) => ctx.afterCommit(pulseGlobals));

  api.on(hourStruck, (ctx, { hour }) => {
    if (!hasTriggers(world)) return;
    const strikeAll = (owners: readonly Entity[]): void =>
      inTurn(
        owners.filter((each) => hasTriggerOfType(each, "time")),
        (later, owner) => strike(later, owner, hour),
      );
    strikeAll(sleepers(ctx));
    for (const [zone, area] of areas) {
      if (ctx.use(IS_AWAKE)(zone))
        area.inRounds("time", undefined, (_, places) => strikeAll(scriptedIn(places)));
      else areas.delete(zone);
    }
  });

  api.on(placesReset, (ctx, { places }) => {
    if (!hasTriggers(world)) return;
    const owners = scriptedIn(places);
    ctx.afterCommit(() =>
      inTurn(owners, (later, owner) =>
        owner.isRoom && owner.get(LOADED) ? void fire(later, owner, "reset") : fireLoad(later, owner),
      ),
    );
  });
}
