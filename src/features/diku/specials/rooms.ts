import {
  type ActorEvent,
  clearAway,
  dropped,
  type Entity,
  entered,
  type Journey,
  type ModuleApi,
  narrated,
  type Transfer,
  type TurnContext,
} from "../../../sdk.js";
import { die, hasFights, hasJustDied, isPlayersCorpse } from "../../adventure/combat/index.js";
import { awardCoins, hasMoney, spellCoins, worthOf } from "../../adventure/money/index.js";
import { costKey } from "../../adventure/shops/index.js";
import { deadlyKey, dumpKey } from "./components.js";
import { says } from "./messages.js";

const MAX_REWARD = 50;

const dumped = narrated<ActorEvent & { things: readonly Entity[] }>("dump", says.dumped);

function springTrap(ctx: TurnContext, { actor, from, to, exit }: Journey): void {
  const { world } = ctx;
  if (
    !exit ||
    !deadlyKey.of(to) ||
    !actor.isPlayer ||
    actor.env !== to ||
    to === world.startRoom ||
    !hasFights(world)
  )
    return;
  die(ctx, actor, undefined, { isFree: true });
  if (!hasJustDied(actor)) return;
  // No one could fetch it from here.
  for (const corpse of [...to.contents].filter(isPlayersCorpse))
    world.move(corpse, deadlyKey.of(from) ? world.startRoom : from);
  if (actor.env !== to)
    ctx.as(actor).tell(says.corpseMoved({ room: deadlyKey.of(from) ? world.startRoom : from }));
}

const rewardFor = (thing: Entity): number =>
  worthOf(thing, Math.min(MAX_REWARD, Math.floor((costKey.of(thing) ?? 0) / 10)));

function swallow(ctx: TurnContext, { actor, things }: Transfer): void {
  const room = actor.outermost;
  if (!actor.isPlayer) return;
  const rubbish = things.filter((thing) => thing.env === room && !thing.isLiving);
  if (!rubbish.length) return;
  const reward = rubbish.reduce((sum, thing) => sum + rewardFor(thing), 0);
  ctx.emit(dumped, { actor, things: rubbish });
  for (const thing of rubbish) clearAway(thing);
  if (!reward || !hasMoney(ctx.world)) return;
  ctx.onBehalfOf(room, () => {
    awardCoins(actor, reward);
    ctx.as(actor).tell(says.rewarded({ sum: spellCoins(reward) }));
  });
}

export function addRooms(api: ModuleApi): void {
  // Last, so that rules see the arrival and the thing first.
  api.on(entered, springTrap, -1);
  api.on(
    dropped,
    (ctx, drop) => {
      const room = drop.actor.outermost;
      if (dumpKey.of(room)) ctx.onBehalfOf(room, () => swallow(ctx, drop));
    },
    -1,
  );
}
