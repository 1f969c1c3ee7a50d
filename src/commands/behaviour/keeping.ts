// Listens for what `personal`, `goes-home` and `resets` have to act on.
import { areaOf } from "../../world/blueprint.js";
import type { Entity } from "../../world/entity.js";
import { homeOf, TAKEN_BY } from "../../world/personal.js";
import { quotaOf } from "../../world/quotas.js";
import { opened, unlocked } from "../closures.js";
import { loggedIn, loggedOut } from "../events.js";
import { ate, drank } from "../everyday/eat.js";
import type { ModuleApi } from "../module.js";
import type { Moment } from "../turn.js";
import { took } from "../verbs/get.js";
import { gave } from "../verbs/give.js";
import { stowed } from "../verbs/put.js";
import { changeHands, seeOff, sendHome, stranded } from "./belongings.js";
import { wait } from "./waits.js";

const RESTOCK_ME = [{ do: "restock", target: { path: "", ospec: "me" } }] as const;

/** Starts the countdown of each container that `resets`, from this one outwards. */
function disturb(moment: Moment, holder: Entity | undefined): void {
  for (let owner = holder; owner; owner = homeOf(owner)) {
    const { resets } = owner.blueprint;
    if (resets && owner.outermost.isRoom) wait(moment, resets, RESTOCK_ME, { owner, room: owner.outermost });
  }
}

function isRestocked(thing: Entity): boolean {
  for (let home = homeOf(thing); home; home = homeOf(home)) {
    const area = home.isRoom ? thing.world.definitions.areas.get(areaOf(home.blueprint.path)) : undefined;
    if (home.blueprint.resets || area?.resetEvery) return true;
  }
  return false;
}

function returnStranded(api: ModuleApi): void {
  const left = stranded(api.world);
  const settle = (moment: Moment, player: Entity): void => {
    sendHome(player, left.get(player) ?? []);
    moment.afterCommit(() => left.delete(player));
  };
  for (const player of left.keys()) api.after(0, (moment) => settle(moment, player));
  // They may log in before that timer, or it may have found the disk full.
  api.on(loggedIn, (moment, { actor }) => {
    if (left.has(actor)) moment.as(actor).next((turn) => settle(turn, actor));
  });
}

export function addKeeping(api: ModuleApi): void {
  const moved = (moment: Moment, { things, actor }: { things: readonly Entity[]; actor?: Entity }): void => {
    for (const thing of things) {
      changeHands(thing, actor);
      if (actor?.isPlayer && !thing.get(TAKEN_BY) && isRestocked(thing))
        moment.world.set(thing, TAKEN_BY, [actor.id, quotaOf(actor)]);
    }
    for (const home of new Set(things.map(homeOf))) disturb(moment, home);
  };
  api.on(took, moved);
  api.on(stowed, moved);
  api.on(gave, moved);
  api.on(ate, (moment, { thing }) => moved(moment, { things: [thing] }));
  api.on(drank, (moment, { thing }) => moved(moment, { things: [thing] }));
  for (const kind of [opened, unlocked]) api.on(kind, (moment, { thing }) => disturb(moment, thing));
  api.on(loggedOut, (_, { actor }) => seeOff(actor));
  returnStranded(api);
}
