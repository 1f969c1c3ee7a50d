import {
  type ActorEvent,
  capitalise,
  chooseOne,
  closest,
  defineAction,
  defineCommand,
  defineService,
  didYouMean,
  type Entity,
  excerpt,
  fold,
  isRefusal,
  type ModuleApi,
  narrated,
  one,
  optional,
  phrase,
  type Refusal,
  reachable,
  type Turn,
  type TurnContext,
  transientField,
  whyNothing,
} from "../../../sdk.js";
import { hasLuck, millisecondsIn } from "../../basics/ruleset/index.js";
import {
  BUSY_UNTIL,
  foeOf,
  holdUp,
  landBlows,
  notOnFeet,
  notReady,
  startFight,
  unpractised,
  wordedBlow,
} from "../combat/index.js";
import {
  abilitiesOf,
  changeVital,
  classOf,
  classTable,
  isAsleep,
  levelOf,
  proficiencyIn,
  unlearnt,
  vitalOf,
} from "../vitals/index.js";
import { castingSettings, hasMagic, spellNamesIn, spellTable, targetingOf } from "./components.js";
import type { Casting } from "./hooks.js";
import { refuse, says } from "./messages.js";
import { applySpell } from "./spells.js";
import { cannotCast, spellOf, usualTarget } from "./targets.js";

/** The actor has cast `spell`. */
export const spellCast = narrated<Casting & { thing: Entity }>("cast", says.spellCast);
const beganCasting = narrated<ActorEvent>("cast-start", says.beganCasting);
const fumbledSpell = narrated<ActorEvent>("cast-failed", says.fumbledSpell);

/** The slow spell that someone has begun. Moving drops it, and so fleeing and dying do too. */
const UNDER_WAY = transientField<Casting>("casting", { clearedOnMove: true, safe: true });

export const MAGIC = { group: "Magic", local: true, isOffered: hasMagic };

/** Anything here or carried, and any player. What suits the spell is checked once that is known. */
const ANY_TARGET = one(reachable, { roots: ["(here,me)", "users"], prefer: ({ thing }) => thing.isLiving });
export const SPELL_TARGET = optional(ANY_TARGET);

/** The spell that the words begin with, and what follows it. A spell that they know may be cut short, or lack its first words. */
function readSpell(actor: Entity, typed: string): { spell: string; rest: string } | Refusal {
  const [, quoted, after = ""] = /^'([^']*)'\s*(.*)$/.exec(fold(typed)) ?? [];
  const words = (quoted ?? fold(typed)).split(" ");
  const names = spellNamesIn(actor.world.definitions);
  const known =
    actor.isPlayer && !actor.isBuilder
      ? abilitiesOf(actor).filter((name) => names.has(name))
      : [...names.keys()];
  const abbreviates = (name: string, count: number): boolean =>
    words.slice(0, count).every((word, index) => word !== "" && name.split(" ")[index]?.startsWith(word));
  /** Which of two spells was meant is not for a guess to settle. */
  const onlyEndingIn = (end: string): string => {
    const [name = "", another] = known.filter((each) => each.endsWith(` ${end}`));
    return another ? "" : name;
  };
  for (let count = Math.min(words.length, 5); count > 0; count--) {
    const spell =
      names.get(words.slice(0, count).join(" ")) ??
      names.get(
        known.find((name) => abbreviates(name, count)) ?? onlyEndingIn(words.slice(0, count).join(" ")),
      );
    if (spell) return { spell, rest: [...words.slice(count), after].join(" ").trim() };
  }
  return refuse.noSuchSpell({
    spell: excerpt(quoted ?? typed),
    guess: didYouMean(closest(words.join(" "), known)),
  });
}

function manaFor(casting: Casting): number {
  const { actor, spell, level } = casting;
  const { mana = 0, "mana-falls": falls = 0, "least-mana": least = 0 } = spellOf(casting);
  const learnt = classTable.of(actor.world).get(classOf(actor) ?? "")?.learns?.[spell] ?? level;
  return actor.isBuilder ? 0 : Math.max(least, mana - falls * Math.max(0, level - learnt));
}

/** What is asked only of a spell that someone speaks, and not of one in a wand. */
function unfit(casting: Casting): Refusal | undefined {
  const { actor, target, spell } = casting;
  const { position, "only-self": isPersonal } = spellOf(casting);
  if (!proficiencyIn(actor, spell)) return unpractised(spell);
  if (isPersonal && target !== actor) return refuse.onlySelf();
  return (
    position &&
    (notOnFeet(actor) ?? (position === "standing" && foeOf(actor) ? refuse.inBattle() : undefined))
  );
}

function cannotFinish(casting: Casting): Refusal | undefined {
  const mana = vitalOf(casting.actor, "mana");
  return (
    unfit(casting) ??
    cannotCast(casting) ??
    (mana < manaFor(casting) ? refuse.noMana({ needed: manaFor(casting), mana }) : undefined)
  );
}

function fumble(ctx: TurnContext, casting: Casting): void {
  const { actor, target } = casting;
  const foe = target?.isLiving && targetingOf(spellOf(casting)) === "foe" ? target : undefined;
  const miss = foe && wordedBlow(ctx, { actor, target: foe, amount: 0 }, casting.spell);
  if (miss) landBlows(ctx, actor.outermost, [miss]);
  else ctx.emit(fumbledSpell, { actor });
  if (foe && !foe.isPlayer && castingSettings.of(ctx.world)?.["fumbles-provoke"]) startFight(ctx, actor, foe);
}

function finish(ctx: TurnContext, casting: Casting): void {
  const { actor } = casting;
  const works = hasLuck(ctx, proficiencyIn(actor, casting.spell));
  changeVital(ctx, actor, "mana", -Math.ceil(manaFor(casting) / (works ? 1 : 2)));
  if (!works) fumble(ctx, casting);
  else {
    ctx.emit(spellCast, { ...casting, thing: casting.target ?? actor });
    applySpell(ctx, casting);
  }
}

/** Ends a slow spell after its time. */
export const SPELL_TIMER = defineService<ModuleApi["after"]>("spell-timer");

function begin(turn: Turn, casting: Casting): void {
  const { actor, world } = turn;
  const takes = spellTable.of(world).get(casting.spell)?.takes;
  holdUp(turn, actor, BUSY_UNTIL, 1);
  if (!takes) {
    finish(turn, casting);
    return;
  }
  world.set(actor, UNDER_WAY, casting);
  turn.emit(beganCasting, { actor });
  const end = (ctx: TurnContext): void => {
    if (actor.destroyed || actor.get(UNDER_WAY) !== casting) return;
    world.set(actor, UNDER_WAY, undefined);
    if (actor.env && !isAsleep(actor))
      ctx.as(actor).attempt(() => cannotFinish(casting) ?? finish(ctx, casting));
  };
  const after = turn.use(SPELL_TIMER);
  turn.afterCommit(() => after(millisecondsIn(takes), end));
}

type SpellChoice = { spell: string; target?: Entity; words?: string };

const castingOf = (
  actor: Entity,
  { spell, words, target = usualTarget(actor, spell) }: SpellChoice,
): Casting => ({
  actor,
  spell,
  level: levelOf(actor),
  target,
  words,
});

/** Casts a `spell` that the actor knows, for its mana. With no `target`, it is for the actor or their foe. */
export const cast = defineAction<SpellChoice>({
  name: "cast",
  safe: true,
  // What can be a target depends on the spell, so `check` sees to it.
  roles: { target: [] },
  check: (actor, choice) =>
    unlearnt(actor, choice.spell) ??
    (actor.get(UNDER_WAY) && refuse.casting()) ??
    cannotFinish(castingOf(actor, choice)) ??
    notReady(actor),
  involves: ({ actor, ...choice }) => ({
    thing: castingOf(actor, choice).target ?? actor,
    words: choice.spell,
  }),
  perform: (turn, choice) => begin(turn, castingOf(turn.actor, choice)),
  report: null,
});

export const castVerb = defineCommand({
  verb: "cast",
  aliases: ["c"],
  summary: "Cast a spell that you know. With no one named, it is for you, or for your foe.",
  help: '"cast armour", "cast magic missile at rat", "cast heal on users.ada". "practice" lists your spells.',
  ...MAGIC,
  args: { spell: phrase(), target: SPELL_TARGET },
  natural: ["cast {spell} on|at {target}"],
  unix: ["cast {spell}"],
  menu: {
    choices: ({ actor, thing: target }, ospec) =>
      (target.isRoom ? [] : abilitiesOf(actor))
        .filter((spell) => spellTable.of(actor.world).has(spell))
        .filter(
          (spell) =>
            !unlearnt(actor, spell) && !cannotFinish({ actor, spell, level: levelOf(actor), target }),
        )
        .map((spell) => ({ label: capitalise(spell), command: `cast ${spell} on ${ospec}` })),
  },
  complete: abilitiesOf,
  perform(turn, { spell: words, target: named }) {
    const { actor } = turn;
    const read = readSpell(actor, words);
    if (isRefusal(read)) return read;
    const { spell, rest } = read;
    if (spellTable.of(turn.world).get(spell)?.target === "words")
      return turn.perform(cast, { spell, words: named?.blueprint.ids[0] ?? rest.replace(/^(?:on|at) /, "") });
    // The parser gives the whole line to the spell when what follows "on" names nothing.
    const unfound = /^(?:on|at) (.+)/.exec(rest)?.[1];
    if (unfound || (rest && named)) return whyNothing(actor, unfound ?? rest);
    if (!rest) return turn.perform(cast, { spell, target: named });
    return chooseOne(turn, ANY_TARGET, rest, (later, target) => later.perform(cast, { spell, target }));
  },
});

export const dropSpell = (who: Entity): void => who.world.set(who, UNDER_WAY, undefined);
