// Those who travel with a rider: passengers, and characters that follow.

import {
  CAME_FROM,
  commandRefusal,
  type Entity,
  entered,
  type Journey,
  left,
  type ModuleApi,
  permitted,
  type Turn,
  validate,
} from "../../../sdk.js";
import { markLed, retinueOf } from "../../social/following/index.js";
import { hasRoomFor } from "./checks.js";
import { boarded, disembark, disembarked, disembarkVerb } from "./commands.js";
import { says } from "./messages.js";
import { steered } from "./riding.js";

/** It gets in only as the vehicle leaves, so that it takes no seat that a player wanted. */
function jumpAboard(turn: Turn, journey: Journey, thing: Entity): void {
  const { actor, world } = turn;
  const { from, to, exit } = journey;
  turn.attempt(() => {
    const refused = validate([hasRoomFor, permitted("board")], { actor, thing });
    if (refused) return refused;
    turn.emit(left, { actor, from, to, exit, manner: says.goesAlong({ vehicle: thing.name }) });
    world.move(actor, thing);
    turn.emit(boarded, { actor, thing, how: thing.blueprint.surface ? "onto" : "into" });
    return (
      (exit && validate(permitted("leave"), { actor, thing: from, other: to, exit })) ??
      validate(permitted("enter"), { actor, thing: to, other: from, exit })
    );
  });
}

export function addCompany(api: ModuleApi): void {
  api.on(steered, (_, { actor, vehicle }) => {
    const from = actor.get(CAME_FROM);
    for (const rider of vehicle.occupants)
      if (from && rider.isPlayer && rider !== actor) markLed(rider, from);
  });
  // Before those who follow set out on foot.
  api.on(
    entered,
    (ctx, journey) => {
      const { actor, enclosure: vehicle, from } = journey;
      if (!vehicle || actor.enclosure !== vehicle) return;
      for (const each of retinueOf(actor)) if (each.env === from) jumpAboard(ctx.as(each), journey, vehicle);
    },
    2,
  );
  api.on(disembarked, (ctx, { actor, thing }) => {
    for (const each of retinueOf(actor))
      if (each.enclosure === thing && !commandRefusal(each, disembarkVerb))
        ctx.as(each).perform(disembark, { thing });
  });
}
