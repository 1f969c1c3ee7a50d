// What each character gets only once. Anyone can be a new guest at will, so a guest answers for those who have lately
// left from the same address. Guests who are there together do not, since the server bounds their number.

import {
  type Entity,
  GUEST,
  loggedIn,
  loggedOut,
  type ModuleApi,
  onTimer,
  quotaOf,
  registered,
  savedField,
  savedTimer,
  startTimer,
  type TurnContext,
} from "../../../sdk.js";
import { hasMoney, moneySettings } from "./components.js";
import { says } from "./messages.js";
import { addCoins, BANKED, coinsOf, spellCoins, spillCoins } from "./purse.js";

const REMEMBERED_FOR = 3_600_000;
const START = "start";

const GRANTS = savedField<readonly string[]>("grants");
/** The part of the starting coins that a guest does not have to hand back. */
const WITHHELD = savedField<number>("withheld");
/** By address and grant. For the starting coins, it has how many were not handed back. */
const DEPARTED = savedTimer<{ coins?: number }>("guestGrants");

const keyOf = (guest: Entity, grant: string): string => `${quotaOf(guest)} ${grant}`;
const departed = (who: Entity, grant: string): { coins?: number } | undefined =>
  who.get(GUEST) ? who.world.records.get(DEPARTED.table, keyOf(who, grant)) : undefined;

/** Whether this is a guest, and an earlier one from their address left with the grant within the hour. */
export const wentToEarlierGuest = (who: Entity, grant: string): boolean => departed(who, grant) !== undefined;

/** Notes that a player has had what `grant`, such as a path, stands for. Returns whether that is the first time. */
export function claimGrant(who: Entity, grant: string): boolean {
  const had = who.get(GRANTS) ?? [];
  if (had.includes(grant) || wentToEarlierGuest(who, grant)) return false;
  who.world.set(who, GRANTS, [...had, grant]);
  return true;
}

const startingCoins = ({ world }: Entity): number => moneySettings.of(world)?.start ?? 0;

function withhold(ctx: TurnContext, guest: Entity): void {
  const coins = Math.min(startingCoins(guest), departed(guest, START)?.coins ?? 0);
  if (!coins || guest.get(WITHHELD) !== undefined) return;
  ctx.world.set(guest, WITHHELD, coins);
  addCoins(guest, -coins);
  ctx.as(guest).tell(says.shortStart({ sum: spellCoins(coins) }));
}

/** What a guest was given to start with ends with them. The rest is left where they stood. */
function handBack(ctx: TurnContext, guest: Entity, room: Entity): void {
  const given = Math.max(0, startingCoins(guest) - (guest.get(WITHHELD) ?? 0));
  const change = (guest.get(BANKED) ?? 0) - given;
  const short = -(coinsOf(guest) + change);
  if (short > 0) {
    const coins = short + (departed(guest, START)?.coins ?? 0);
    startTimer(ctx, DEPARTED, keyOf(guest, START), REMEMBERED_FOR, { coins });
  }
  addCoins(guest, change);
  ctx.world.set(guest, BANKED, undefined);
  ctx.world.set(guest, WITHHELD, startingCoins(guest));
  spillCoins(guest, room, coinsOf(guest));
}

export function addGrants(api: ModuleApi): void {
  // Falling due removes the record, and there is nothing more to do.
  onTimer(api, DEPARTED, () => {});
  api.on(loggedIn, (ctx, { actor }) => withhold(ctx, actor), 1);
  api.on(loggedOut, (ctx, { actor, room }) => {
    if (!actor.get(GUEST)) return;
    for (const grant of actor.get(GRANTS) ?? [])
      startTimer(ctx, DEPARTED, keyOf(actor, grant), REMEMBERED_FOR, {});
    if (hasMoney(api.world)) handBack(ctx, actor, room);
  });
  api.on(registered, (_, { actor }) => {
    const coins = actor.get(WITHHELD);
    if (!coins) return;
    addCoins(actor, coins);
    api.world.set(actor, WITHHELD, undefined);
  });
}
