// Listens for what `personal`, `goes-home` and `resets` have to act on.

import {
  areaOf,
  type Entity,
  gave,
  homeOf,
  loggedIn,
  loggedOut,
  type ModuleApi,
  opened,
  PLAYER_DATA,
  quotaOf,
  stowed,
  type TurnContext,
  took,
  unlocked,
} from "../../../sdk.js";
import { ate, drank } from "../../basics/food/index.js";
import { addedStep, performLater } from "../../behaviour/rules/index.js";
import { changeHands, onLogout, sendHome, stranded, withdrawCopiesOf } from "./belongings.js";
import { TAKEN_BY } from "./personal.js";

const RESTOCK_ME = [addedStep("restock", { target: { path: "", ospec: "me" } })];

/** Starts the countdown of each container that `resets`, from this one outwards. */
function disturb(ctx: TurnContext, holder: Entity | undefined): void {
  for (let owner = holder; owner; owner = homeOf(owner)) {
    const { resets } = owner.blueprint;
    if (resets && owner.outermost.isRoom)
      performLater(ctx, resets, RESTOCK_ME, { owner, room: owner.outermost });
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
  const settle = (ctx: TurnContext, player: Entity): void => {
    sendHome(player, left.get(player) ?? []);
    ctx.afterCommit(() => left.delete(player));
  };
  for (const player of left.keys()) api.after(0, (ctx) => settle(ctx, player));
  // They may log in before that timer has run.
  api.on(loggedIn, (ctx, { actor }) => {
    if (left.has(actor)) ctx.as(actor).next((turn) => settle(turn, actor));
  });
}

export function addKeeping(api: ModuleApi): void {
  const moved = (
    ctx: TurnContext,
    { things, actor }: { things: readonly Entity[]; actor?: Entity },
  ): void => {
    for (const thing of things) {
      changeHands(thing, actor);
      if (actor?.isPlayer && !thing.get(TAKEN_BY) && isRestocked(thing))
        ctx.world.set(thing, TAKEN_BY, [actor.id, quotaOf(actor)]);
    }
    for (const home of new Set(things.map(homeOf))) disturb(ctx, home);
  };
  // Before the rules, which may ask what the player now has.
  api.on(took, moved, 1);
  api.on(stowed, moved, 1);
  api.on(gave, moved, 1);
  api.on(ate, (ctx, { thing }) => moved(ctx, { things: [thing] }), 1);
  api.on(drank, (ctx, { thing }) => moved(ctx, { things: [thing] }), 1);
  for (const kind of [opened, unlocked]) api.on(kind, (ctx, { thing }) => disturb(ctx, thing), 1);
  api.on(loggedOut, (_, { actor }) => onLogout(actor));
  api.add(PLAYER_DATA, {
    name: "belongings",
    remove(player) {
      sendHome(player);
      withdrawCopiesOf(player);
    },
  });
  api.onStart(() => returnStranded(api));
}
