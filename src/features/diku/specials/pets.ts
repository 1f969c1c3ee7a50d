// A character that is bought from a shop is its buyer's pet.

import {
  clearAway,
  type Entity,
  entered,
  GUEST,
  loggedIn,
  loggedOut,
  type ModuleApi,
  savedField,
  type TurnContext,
} from "../../../sdk.js";
import { disengage } from "../../adventure/combat/index.js";
import { addEffect, effectTable } from "../../adventure/effects/index.js";
import { addCoins, coinsOf } from "../../adventure/money/index.js";
import { bought } from "../../adventure/shops/index.js";
import { leaderOf, setLeader } from "../../social/following/index.js";
import { refuse, says } from "./messages.js";

/** The id of their pet. */
const PET = savedField<number>("pet");
/** Renewed at each login. */
const DEVOTION = 20 * 24 * 3_600_000;

const petOf = (owner: Entity): Entity | undefined => owner.world.entity(owner.get(PET) ?? 0);

function bringToHeel(ctx: TurnContext, pet: Entity, owner: Entity): void {
  if (pet.env !== owner.outermost && pet.env !== owner.env) {
    disengage(pet);
    ctx.world.move(pet, owner.outermost);
  }
  const [charm] = [...effectTable.of(ctx.world)].find(([, { traits }]) => traits?.includes("charmed")) ?? [];
  if (charm) addEffect(ctx, pet, charm, DEVOTION);
  setLeader(pet, owner);
}

export function addPets(api: ModuleApi): void {
  const { world } = api;
  api.guard({
    name: "one-pet",
    acts: ["buy"],
    test({ actor, thing }) {
      const pet = thing.isLiving ? petOf(actor) : undefined;
      return pet && leaderOf(pet) === actor ? refuse.hasPet({ pet: pet.name }, pet) : undefined;
    },
  });
  api.on(bought, (ctx, { actor, things: [pet] }) => {
    if (!pet?.isLiving) return;
    world.set(actor, PET, pet.id);
    addCoins(pet, -coinsOf(pet));
    bringToHeel(ctx, pet, actor);
    ctx.as(actor).tell(says.petBought({ pet }));
  });
  api.on(entered, (ctx, { actor, exit }) => {
    const pet = exit ? undefined : petOf(actor);
    if (pet && leaderOf(pet) === actor) bringToHeel(ctx, pet, actor);
  });
  // It leaves with its owner, so that nothing can befall it meanwhile. First, while it still follows them.
  api.on(
    loggedOut,
    (_, { actor }) => {
      const pet = petOf(actor);
      if (!pet) return;
      // Who follows whom is not saved, so the pet of a guest whom a crash left behind follows no one.
      const leader = leaderOf(pet) ?? (actor.get(GUEST) && actor);
      if (leader !== actor) return world.set(actor, PET, undefined);
      disengage(pet);
      if (actor.get(GUEST)) clearAway(pet);
      else world.move(pet, actor);
    },
    1,
  );
  api.on(loggedIn, (ctx, { actor }) => {
    if (!petOf(actor)) return;
    ctx.as(actor).next((turn) => {
      const pet = petOf(actor);
      if (pet) bringToHeel(turn, pet, actor);
    });
  });
}
