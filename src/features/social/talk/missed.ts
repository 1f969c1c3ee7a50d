// Tells to a player who is still in the world, but whose link is down.

import {
  commanded,
  isLinkDown,
  loggedOut,
  type ModuleApi,
  notify,
  styled,
  transientField,
} from "../../../sdk.js";
import { told } from "./tell.js";

const MAX_MISSED = 50;
const MISSED = transientField<readonly string[]>("missedTells");

export function keepMissedTells(api: ModuleApi): void {
  const { world } = api;
  api.on(told, (ctx, { actor, target, words }) => {
    if (!target || !isLinkDown(target)) return;
    const line = `While your link was down, ${actor.name} told you, "${words}"`;
    world.set(target, MISSED, [...(target.get(MISSED) ?? []), line].slice(-MAX_MISSED));
    ctx.as(actor).tell(styled("hint", `${target.name}'s link is down, so that has not been read yet.`));
  });
  // A page that takes its session up again shows what it missed.
  api.on(commanded, (_, { actor }) => {
    if (actor.get(MISSED) && !isLinkDown(actor)) world.set(actor, MISSED, undefined);
  });
  api.on(loggedOut, (ctx, { actor }) => {
    for (const line of actor.get(MISSED) ?? []) notify(ctx, actor, line);
    world.set(actor, MISSED, undefined);
  });
}
