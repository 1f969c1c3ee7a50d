// Tells to a player who is still in the world, but whose link is down.

import {
  type ActorEvent,
  commanded,
  isLinkDown,
  loggedIn,
  loggedOut,
  type ModuleApi,
  notify,
  savedField,
  styled,
  type TurnContext,
} from "../../../sdk.js";
import { says } from "./messages.js";
import { told } from "./tell.js";

const MAX_MISSED = 50;
const MISSED = savedField<readonly string[]>("missedTells");

export function keepMissedTells(api: ModuleApi): void {
  const { world } = api;
  api.on(told, (ctx, { actor, target, words }) => {
    if (!target || !isLinkDown(target)) return;
    const line = says.missed({ actor, words });
    // Players can still talk while the disk is full.
    world.journal.ifWritable(() =>
      world.set(target, MISSED, [...(target.get(MISSED) ?? []), line].slice(-MAX_MISSED)),
    );
    ctx.as(actor).tell(styled("hint", says.linkDown({ target })));
  });
  // A page that takes its session up again shows what it missed.
  api.on(commanded, (_, { actor }) => {
    if (actor.get(MISSED) && !isLinkDown(actor))
      world.journal.ifWritable(() => world.set(actor, MISSED, undefined));
  });
  const deliver = (ctx: TurnContext, { actor }: ActorEvent): void => {
    for (const line of actor.get(MISSED) ?? []) notify(ctx, actor, line);
    if (actor.get(MISSED)) world.set(actor, MISSED, undefined);
  };
  api.on(loggedOut, deliver);
  // If the server stopped while the link was down, there was no logout.
  api.on(loggedIn, deliver);
}
