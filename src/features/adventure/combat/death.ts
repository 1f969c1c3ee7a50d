import {
  type ActorEvent,
  clearAway,
  confinementOf,
  defineEvent,
  type Entity,
  fold,
  HOME,
  isAtHome,
  type ModuleApi,
  onTimer,
  proceeds,
  savedField,
  savedTimer,
  startTimer,
  type TurnContext,
  travel,
} from "../../../sdk.js";
import { millisecondsIn, worded } from "../../basics/ruleset/index.js";
import { runRules } from "../../behaviour/rules/index.js";
import { followersOf, ledFrom, setLeader } from "../../social/following/index.js";
import { groupHere } from "../../social/groups/index.js";
import { endEffects } from "../effects/index.js";
import { coinsOf, hasMoney, isPlentiful, spillCoins } from "../money/index.js";
import {
  alignmentOf,
  changeVital,
  experienceFor,
  gainExperience,
  levelOf,
  maximumOf,
  setAlignment,
  setPosition,
  statsKey,
} from "../vitals/index.js";
import { fightSettings, messageFor } from "./components.js";
import { mayImpose } from "./consent.js";
import { fightRulesOf } from "./fight-rules.js";
import { refuse, says } from "./messages.js";
import { DIED, disengage, hasJustDied, masterOf, RIVALS, setRival } from "./state.js";
import { addWayBack, type Remains, whereIs } from "./way-back.js";

const CORPSE = "/-/corpse";
/** The id of the player whose corpse it is. */
const OWNER = savedField<number>("corpseOf");
/**
 * By the corpse's id. `own` has the ids of what a character was placed with, which decays with its corpse unless it has
 * been moved since `until`, the world's counter at the death. All else is left on the floor.
 */
const DECAY = savedTimer<{ own: readonly number[]; until: number }>("corpses");

/** This is the data of `died`. */
export interface Death extends ActorEvent {
  readonly killer?: Entity;
  readonly corpse: Entity;
}

/** The actor has died. If it was not a player, it no longer exists by the time that listeners hear of it. */
export const died = worded<Death>("death");

const rotted = defineEvent<{ corpse: Entity }>({
  type: "decay",
  shared: true,
  audience: ({ corpse }) => corpse.outermost.occupants,
  render: ({ corpse }) => says.rotted({ corpse }),
});

export const isCorpse = (thing: Entity): boolean => thing.blueprint.path === CORPSE;

export const isPlayersCorpse = (thing: Entity): boolean => thing.get(OWNER) !== undefined;

function remainsOf(who: Entity): Remains[] {
  const { world } = who;
  const all = world.instances(CORPSE);
  world.work.spend(all.size);
  return [...all]
    .filter((corpse) => corpse.get(OWNER) === who.id && corpse.contents.size)
    .map((corpse) => ({ corpse, due: world.records.get(DECAY.table, String(corpse.id))?.due ?? 0 }));
}

function layOut(ctx: TurnContext, victim: Entity, room: Entity): Entity {
  const { world } = ctx;
  const name = says.corpse({ victim: victim.name });
  const ids = [
    ...says.corpseWords().split(/, */),
    ...victim.blueprint.ids.map((id) => says.corpseWordsOf({ id })),
  ].map(fold);
  const corpse = world.create(
    {
      path: CORPSE,
      kind: "thing",
      name,
      plural: says.corpses({ victim: victim.name }),
      ids,
      description: "",
      fixed: true,
      container: { open: true, closable: false },
    },
    room,
  );
  const own = victim.isPlayer ? [] : [...victim.contents].filter(isAtHome).map(({ id }) => id);
  // An author could otherwise rob every visitor, with a rule that kills.
  const keepsAll = victim.isPlayer && confinementOf(room) !== undefined;
  // A reset takes back what lies about, but these are still the player's.
  for (const thing of victim.isPlayer && !keepsAll ? victim.descendants() : [])
    if (!isAtHome(thing) && !("goesHome" in thing.blueprint)) world.set(thing, HOME, undefined);
  for (const thing of keepsAll ? [] : [...victim.contents]) world.move(thing, corpse);
  const before = corpse.contents.size;
  if (hasMoney(world) && !keepsAll) spillCoins(victim, corpse, coinsOf(victim));
  if (!victim.isPlayer) own.push(...[...corpse.contents].slice(before).map(({ id }) => id));
  else world.set(corpse, OWNER, victim.id);
  const settings = fightSettings.of(world);
  const lasts = victim.isPlayer ? (settings?.["player-corpse"] ?? "1h") : (settings?.corpse ?? "5m");
  startTimer(ctx, DECAY, String(corpse.id), millisecondsIn(lasts), { own, until: world.counter });
  return corpse;
}

/** No one kill is worth more than the level that its winner is on. */
function reward(ctx: TurnContext, killer: Entity, victim: Entity): void {
  const { world } = ctx;
  const master = masterOf(killer) ?? killer;
  const winners = groupHere(master).filter((who) => who.isPlayer && who.outermost === victim.outermost);
  const rules = fightRulesOf(world);
  if (rules) return void rules.reward(ctx, winners, victim);
  const worth =
    statsKey.of(victim)?.experience ??
    (fightSettings.of(world)?.experience ?? 50) * Math.max(0.5, levelOf(victim)) ** 2;
  for (const who of winners) {
    const level = levelOf(who);
    const span = (experienceFor(world, level + 1) ?? Infinity) - (experienceFor(world, level) ?? 0);
    const share = Math.min(span, Math.ceil(worth / winners.length));
    if (share) ctx.as(who).tell(says.gained({ amount: share }));
    gainExperience(ctx, who, share);
    if (alignmentOf(victim))
      setAlignment(who, alignmentOf(who) - (alignmentOf(victim) + alignmentOf(who)) / 16);
  }
}

/**
 * Kills someone outright. A player wakes in the start room, unless someone else has just led them here. A death
 * that `isFree` costs nothing, in a world whose rules put a price on it.
 */
export function die(ctx: TurnContext, victim: Entity, killer?: Entity, { isFree = false } = {}): void {
  const { world } = ctx;
  const room = victim.outermost;
  if (victim.destroyed || !room.isRoom || victim.isBuilder || hasJustDied(victim)) return;
  disengage(victim);
  const safety = ledFrom(victim);
  if (safety) {
    if (safety === room) return;
    ctx.as(victim).tell(says.drewBack());
    travel(ctx.as(victim), safety, undefined, true);
    return;
  }
  world.set(victim, DIED, { at: ctx.now, turn: world.journal.current.serial });
  proceeds(ctx.as(victim), { act: "die", other: killer });
  if (victim.destroyed) return;
  runRules(ctx, { event: "die", room, player: killer ?? victim, thing: victim });
  // An area that may kill someone does not answer for what the ruleset then does with them.
  if (!victim.destroyed) world.asUpkeep(() => bury(ctx, victim, room, killer, isFree));
}

function bury(
  ctx: TurnContext,
  victim: Entity,
  room: Entity,
  killer: Entity | undefined,
  isFree: boolean,
): void {
  const { world } = ctx;
  const corpse = layOut(ctx, victim, room);
  ctx.emit(died, { actor: victim, target: killer, killer, corpse, template: messageFor(world, "death") });
  if (killer && !victim.isPlayer && !isPlentiful(victim))
    ctx.onBehalfOf(victim, () => reward(ctx, killer, victim));
  if (!victim.isPlayer) {
    for (const each of [victim, ...followersOf(victim)]) setLeader(each, undefined);
    world.destroy(victim);
    return;
  }
  if (killer) setRival(killer, victim, false);
  world.set(victim, RIVALS, undefined);
  endEffects(ctx, victim, () => true);
  const rules = fightRulesOf(world);
  // An author could otherwise take experience from every visitor.
  if (rules) rules.revive(ctx, victim, isFree || confinementOf(room) !== undefined);
  else changeVital(ctx, victim, "hp", maximumOf(victim, "hp") / 4);
  setPosition(victim, "standing");
  const turn = ctx.as(victim);
  turn.tell(confinementOf(room) === undefined ? says.revived() : says.revivedWhole());
  travel(turn, world.startRoom, undefined, true);
  for (const remains of remainsOf(victim)) turn.tell(whereIs(remains, ctx.now));
}

export function addCorpses(api: ModuleApi): void {
  addWayBack(api, remainsOf);
  onTimer(api, DECAY, (ctx, { own, until }, id) => {
    const corpse = ctx.world.entity(Number(id));
    if (!corpse) return;
    ctx.emit(rotted, { corpse });
    for (const thing of [...corpse.contents]) {
      if (own.includes(thing.id) && thing.arrival <= until) clearAway(thing);
      else ctx.world.move(thing, corpse.outermost);
    }
    ctx.world.destroy(corpse);
  });
  api.guard({
    name: "own-corpse",
    acts: ["take"],
    test({ actor, thing }) {
      let corpse = thing.env;
      while (corpse && !isCorpse(corpse)) corpse = corpse.env;
      const owner = actor.world.entity(corpse?.get(OWNER) ?? 0);
      return !owner || mayImpose(actor, owner) ? undefined : refuse.notYours({ owner: owner.name }, corpse);
    },
  });
}
