// The skills that only a Diku world has.

import {
  type ActorEvent,
  defineAction,
  defineCommand,
  destinationOf,
  type Entity,
  type Exit,
  type ModuleApi,
  narrated,
  one,
  onTimer,
  phrase,
  savedTimer,
  shownWord,
  startTimer,
  type TurnContext,
  transientField,
  validate,
} from "../../../sdk.js";
import {
  attemptSkill,
  buryDead,
  canAttack,
  canHarm,
  cannotUse,
  foeOf,
  hasSkill,
  inAFight,
  landBlows,
  masterOf,
  notOnFeet,
  notPeaceful,
  skillTable,
  startFight,
  strike,
  unwelcome,
  wound,
} from "../../adventure/combat/index.js";
import { hasTrait } from "../../adventure/effects/index.js";
import { changeVital, hasVitals, isHelpless, proficiencyIn, vitalOf } from "../../adventure/vitals/index.js";
import { hasLuck, workOut } from "../../basics/ruleset/index.js";
import { isWarded } from "./components.js";
import { findAnywhere } from "./finding.js";
import { refuse, says } from "./messages.js";

const amountOf = (ctx: TurnContext, me: Entity, skill: string): number =>
  workOut(ctx, skillTable.of(ctx.world).get(skill)?.amount ?? 1, { me });

const anyOf = <T>(ctx: TurnContext, all: readonly T[]): T | undefined =>
  all[Math.floor(ctx.random() * all.length)];

const waysOut = (room: Entity): readonly Exit[] =>
  room.exits?.filter((exit) => !exit.hidden && exit.to) ?? [];

/** The first step of a shortest way, through doors too. */
function firstStep(from: Entity, to: Entity): Exit | undefined {
  const firsts = new Map<Entity, Exit | undefined>([[from, undefined]]);
  for (const [room, first] of firsts) {
    from.world.work.spend(1);
    for (const exit of waysOut(room)) {
      const next = destinationOf(room, exit);
      if (!next || firsts.has(next) || isWarded(next, "tracking")) continue;
      if (next === to) return first ?? exit;
      firsts.set(next, first ?? exit);
    }
  }
  return undefined;
}

/** Tells which way leads to whoever `words` name. One who fails is told of any way, just as surely. */
export const track = defineAction<{ words: string }>({
  name: "track",
  check: (actor) => (foeOf(actor) ? inAFight() : cannotUse(actor, "track")),
  perform(turn, { actor, words }) {
    const [quarry] = findAnywhere(actor, words, (each) => each.isLiving);
    if (!quarry) return refuse.noOneFound();
    const room = actor.outermost;
    if (hasTrait(quarry, "trackless")) return turn.tell(says.noTrail());
    if (quarry.outermost === room) return turn.tell(says.noNeedToTrack());
    const exit = attemptSkill(turn, actor, "track")
      ? firstStep(room, quarry.outermost)
      : anyOf(turn, waysOut(room));
    return turn.tell(exit ? says.trail({ way: shownWord(exit.name) }) : says.noTrail());
  },
  isPrivate: true,
});

const bandaged = narrated<ActorEvent>("bandage", says.bandaged);
const bungled = narrated<ActorEvent>("bandage-failed", says.bungled);

/** Tries to bring `target` up to no hit points. A failure hurts, unless they are a player who has not consented. */
export const bandage = defineAction({
  name: "bandage",
  roles: { target: canHarm },
  check: (actor, { target }) =>
    (foeOf(actor) ? inAFight() : cannotUse(actor, "bandage")) ??
    (hasVitals(target) && vitalOf(target, "hp") < 0 ? undefined : refuse.notDying({ target }, target)),
  perform(turn, { actor, target }) {
    const works = attemptSkill(turn, actor, "bandage", { target });
    turn.emit(works ? bandaged : bungled, { actor, target });
    if (works) return changeVital(turn, target, "hp", -vitalOf(target, "hp"));
    if (!unwelcome(actor, target, "")) wound(turn, target, amountOf(turn, actor, "bandage"));
    return buryDead(turn, [target]);
  },
  report: null,
});

const SPINNING = transientField<boolean>("spinning", { clearedOnMove: true });
/** By the id of whoever is whirling. */
const NEXT_TURN = savedTimer("whirlwind");
const [WIND_UP, EACH_TURN] = [3000, 1500];

const stoppedSpinning = narrated<ActorEvent>("whirlwind-end", says.stoppedSpinning);

/** Begins to whirl, striking at the characters here until a turn fails. */
export const whirlwind = defineAction<object>({
  name: "whirlwind",
  check: (actor) =>
    cannotUse(actor, "whirlwind") ??
    validate(notPeaceful, { actor, thing: actor }) ??
    (actor.get(SPINNING) ? refuse.spinning() : undefined),
  perform(turn, { actor }) {
    // The first turn never fails, so this only spends the rounds.
    attemptSkill(turn, actor, "whirlwind");
    turn.world.set(actor, SPINNING, true);
    startTimer(turn, NEXT_TURN, String(actor.id), WIND_UP, {});
  },
  report: says.beganSpinning,
});

function spin(ctx: TurnContext, actor: Entity): void {
  const room = actor.outermost;
  const canGoOn = (): boolean => actor.get(SPINNING) === true && !isHelpless(actor) && !notOnFeet(actor);
  const foes = (): Entity[] =>
    [...room.occupants].filter(
      (thing) => !thing.isPlayer && !masterOf(thing) && !validate(canAttack, { actor, thing }),
    );
  for (let blows = amountOf(ctx, actor, "whirlwind"); blows > 0 && canGoOn(); blows--) {
    const foe = anyOf(ctx, foes());
    if (!foe) break;
    startFight(ctx, actor, foe);
    landBlows(ctx, room, [strike(ctx, actor, foe)]);
  }
  if (canGoOn() && foes().length && hasLuck(ctx, Math.min(proficiencyIn(actor, "whirlwind"), 99)))
    startTimer(ctx, NEXT_TURN, String(actor.id), EACH_TURN, {});
  else {
    ctx.world.set(actor, SPINNING, undefined);
    ctx.emit(stoppedSpinning, { actor });
  }
}

export const keepSpinning = (api: ModuleApi): void =>
  onTimer(api, NEXT_TURN, (ctx, _, id) => {
    const actor = ctx.world.entity(Number(id));
    if (actor?.env && actor.get(SPINNING)) ctx.onBehalfOf(actor, () => spin(ctx, actor));
  });

export const skillVerbs = [
  defineCommand({
    verb: "track",
    summary: "Find which way leads to someone.",
    group: "Fighting",
    isOffered: hasSkill("track"),
    args: { words: phrase() },
    action: track,
  }),
  defineCommand({
    verb: "bandage",
    summary: "Stop the bleeding of someone who is near death.",
    group: "Fighting",
    isOffered: hasSkill("bandage"),
    args: { target: one(canHarm, { roots: ["here"] }) },
    action: bandage,
  }),
  defineCommand({
    verb: "whirlwind",
    summary: "Whirl about, and strike at every creature here.",
    group: "Fighting",
    isOffered: hasSkill("whirlwind"),
    action: whirlwind,
  }),
];
