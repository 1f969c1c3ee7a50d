// Tells those in a room when it falls dark or is lit.

import {
  arrivedIn,
  commanded,
  type Entity,
  entered,
  loggedIn,
  loggedOut,
  type ModuleApi,
  redefined,
  shown,
  type TurnContext,
  transientField,
} from "../../../sdk.js";
import { says } from "./messages.js";
import { isTooDarkFor, needsLight } from "./shining.js";

/** Whether they could see when they were last shown their room or told of a change. */
const WAS_BLIND = transientField<boolean>("light.wasBlind", { safe: "visitors" });

const fellDark = shown<{ actor: Entity }>("darkness", () => says.fellDark());

export function tellOfChange(ctx: TurnContext, room: Entity): void {
  for (const actor of room.occupants) {
    const wasBlind = actor.get(WAS_BLIND) ?? false;
    if (isTooDarkFor(actor) === wasBlind) continue;
    ctx.world.set(actor, WAS_BLIND, !wasBlind);
    if (wasBlind) ctx.emit(arrivedIn, { actor, room });
    else ctx.emit(fellDark, { actor });
  }
}

export function watchForChanges(api: ModuleApi): void {
  const look = (ctx: TurnContext, room: Entity): void => {
    if (room.isRoom && needsLight(room)) tellOfChange(ctx, room);
  };
  api.on(
    arrivedIn,
    ({ world }, { actor }) => world.set(actor, WAS_BLIND, isTooDarkFor(actor) || undefined),
    2,
  );
  // Last, so that what rules have made of the command counts too.
  api.on(commanded, (ctx, { actor }) => look(ctx, actor.outermost), -1);
  api.on(
    entered,
    (ctx, { from, to }) => {
      look(ctx, from);
      look(ctx, to);
    },
    -1,
  );
  api.on(loggedIn, (ctx, { actor }) => look(ctx, actor.outermost));
  api.on(loggedOut, (ctx, { room }) => look(ctx, room));
  api.on(redefined, (ctx) => {
    for (const room of new Set(ctx.world.users().map((user) => user.outermost))) tellOfChange(ctx, room);
  });
}
