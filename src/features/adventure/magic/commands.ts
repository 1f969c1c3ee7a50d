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
import { BUSY_UNTIL, holdUp, notReady } from "../combat/index.js";
import {
  abilitiesOf,
  changeVital,
  isAsleep,
  levelOf,
  proficiencyIn,
  unlearnt,
  vitalOf,
} from "../vitals/index.js";
import { hasMagic, spellNamesIn, spellTable } from "./components.js";
import { refuse, says } from "./messages.js";
import { applySpell, type Casting, cannotCast, usualTarget } from "./spells.js";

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

const manaFor = ({ actor, spell }: Casting): number =>
  actor.isBuilder ? 0 : (spellTable.of(actor.world).get(spell)?.mana ?? 0);

function cannotFinish(casting: Casting): Refusal | undefined {
  const mana = vitalOf(casting.actor, "mana");
  return (
    cannotCast(casting) ??
    (mana < manaFor(casting) ? refuse.noMana({ needed: manaFor(casting), mana }) : undefined)
  );
}

function finish(ctx: TurnContext, casting: Casting): void {
  const { actor } = casting;
  const works = hasLuck(ctx, proficiencyIn(actor, casting.spell));
  changeVital(ctx, actor, "mana", -Math.ceil(manaFor(casting) / (works ? 1 : 2)));
  if (!works) ctx.emit(fumbledSpell, { actor });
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

type SpellChoice = { spell: string; target?: Entity };

const castingOf = (actor: Entity, { spell, target = usualTarget(actor, spell) }: SpellChoice): Casting => ({
  actor,
  spell,
  level: levelOf(actor),
  target,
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
    // The parser gives the whole line to the spell when what follows "on" names nothing.
    const unfound = /^(?:on|at) (.+)/.exec(rest)?.[1];
    if (unfound || (rest && named)) return whyNothing(actor, unfound ?? rest);
    if (!rest) return turn.perform(cast, { spell, target: named });
    return chooseOne(turn, ANY_TARGET, rest, (later, target) => later.perform(cast, { spell, target }));
  },
});

export const dropSpell = (who: Entity): void => who.world.set(who, UNDER_WAY, undefined);
