// Spells that reach across the world.

import {
  type Blueprint,
  blueprintsWhere,
  carrierOf,
  confinementOf,
  type Entity,
  isRefusal,
  permitted,
  type Refusal,
  type TurnContext,
  travel,
  validate,
} from "../../../sdk.js";
import { disengage, fightable, foeOf, hasTemper, masterOf, unwelcome } from "../../adventure/combat/index.js";
import { isImmune } from "../../adventure/effects/index.js";
import { type Casting, makesSaveAgainst, type SpellDeed } from "../../adventure/magic/index.js";
import { shopKey } from "../../adventure/shops/index.js";
import { levelOf, trainerKey } from "../../adventure/vitals/index.js";
import { IN_USE } from "../../basics/equipment/index.js";
import { membersWith } from "../../social/groups/index.js";
import { hasToggle } from "../mortals/index.js";
import { isWarded } from "./components.js";
import { findAnywhere, isSensedBy } from "./finding.js";
import { refuse, says } from "./messages.js";
import { settingOf } from "./settings.js";

const barred = (...rooms: Entity[]): Refusal | undefined =>
  rooms.some((room) => isWarded(room, "astral")) ? refuse.noAstral() : undefined;

function send(ctx: TurnContext, who: Entity, room: Entity): void {
  if (room === who.env) return;
  disengage(who);
  travel(ctx.as(who), room);
}

const sending = (
  name: string,
  destination: (ctx: TurnContext, who: Entity) => Entity | undefined,
): SpellDeed => ({
  name,
  moves: true,
  check({ actor, target = actor }) {
    if (!target.isPlayer) return refuse.unchanged({ thing: target });
    const isUnwilling = !membersWith(actor).includes(target) && unwelcome(actor, target, "");
    return isUnwilling ? refuse.unwillingToCome({ target }, target) : barred(target.outermost);
  },
  perform(ctx, { actor, target }) {
    const refused = barred(target.outermost);
    const room = !refused && target.isPlayer && destination(ctx, target);
    if (refused) ctx.as(actor).tell(refused.message);
    else if (room) send(ctx, target, room);
  },
});

const isRoom = ({ kind }: Blueprint): boolean => kind === "room";
const MAX_TRIES = 200;

function anyRoom(ctx: TurnContext, who: Entity): Entity | undefined {
  const rooms = blueprintsWhere(ctx.world, isRoom);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const room = ctx.world.find(rooms[Math.floor(ctx.random() * rooms.length)]?.path ?? "");
    if (!room || room === who.env || barred(room) || isWarded(room, "teleport")) continue;
    if (
      confinementOf(room) === confinementOf(who.outermost) &&
      !validate(permitted("enter"), { actor: who, thing: room })
    )
      return room;
  }
  return undefined;
}

/** What others rely on finding where it is, or are busy with, or would be attacked by. */
const mustStay = (mobile: Entity, summoner: Entity): boolean =>
  isImmune(mobile, "summoning") ||
  hasTemper(mobile, "aggressive") ||
  Boolean(shopKey.of(mobile) || trainerKey.of(mobile) || foeOf(mobile)?.isPlayer) ||
  (masterOf(mobile) ?? summoner) !== summoner;

function summonee({ actor, target, words }: Casting): Entity | Refusal {
  if (!words && (!target || target === actor)) return refuse.unnamed();
  const [found] = words ? findAnywhere(actor, words, (each) => each.isLiving && each !== actor) : [target];
  if (!found) return refuse.noOneFound();
  const room = actor.outermost;
  if (found.isPlayer && !hasToggle(found, "summonable") && unwelcome(actor, found, ""))
    return refuse.summonProtected({ target: found }, found);
  const stays =
    validate(fightable, { actor, thing: found }) ||
    validate(permitted("enter"), { actor: found, thing: room }) ||
    (!found.isPlayer && mustStay(found, actor));
  return barred(room, found.outermost) ?? (stays ? refuse.beyondSummons({ target: found }, found) : found);
}

function whereIs(seeker: Entity, thing: Entity): string {
  const holder = thing.env as Entity;
  if (!holder.isLiving) return says.lying({ thing, place: holder.name });
  const name = isSensedBy(seeker, holder) ? holder.name : says.someone();
  return says.carriedBy({ thing, holder: name, isUsed: Boolean(thing.get(IN_USE)) });
}

export const ASTRAL_DEEDS: readonly SpellDeed[] = [
  sending("astral-recall", ({ world }) => world.startRoom),
  sending("astral-teleport", anyRoom),
  {
    name: "summon",
    needs: ["level"],
    check(casting) {
      const found = summonee(casting);
      return isRefusal(found) ? found : undefined;
    },
    perform(ctx, casting, spell) {
      const { actor } = casting;
      const found = summonee(casting);
      if (isRefusal(found)) return ctx.as(actor).tell(found.message);
      if (
        levelOf(found) > settingOf(ctx, casting, spell, "level") ||
        (!found.isPlayer && makesSaveAgainst(ctx, casting, found))
      )
        return ctx.as(actor).tell(says.summonResisted());
      ctx.as(found).tell(says.summoned({ summoner: isSensedBy(found, actor) ? actor.name : says.someone() }));
      return send(ctx, found, actor.outermost);
    },
  },
  {
    name: "locate",
    needs: ["count"],
    check: ({ words }) => (words ? undefined : refuse.unnamed()),
    perform(ctx, casting, spell) {
      const { actor, words = "" } = casting;
      const isObject = (each: Entity): boolean => each.isClone && !each.isLiving;
      const lines = findAnywhere(actor, words, isObject)
        .filter((thing) => !carrierOf(thing)?.isBuilder)
        .slice(0, Math.max(1, settingOf(ctx, casting, spell, "count")))
        .map((thing) => whereIs(actor, thing));
      ctx.as(actor).tell(lines.join("\n") || says.nothingLocated());
    },
  },
];
