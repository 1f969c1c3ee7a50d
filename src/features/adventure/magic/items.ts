import {
  type Check,
  carried,
  clearAway,
  defineAction,
  defineCheck,
  defineCommand,
  type Entity,
  type EventKind,
  type Handling,
  type Interpreter,
  narrated,
  needs,
  one,
  permitted,
  preferCarried,
  type Refusal,
  reachable,
  type Turn,
  type TurnContext,
} from "../../../sdk.js";
import { canDrink, drink } from "../../basics/food/index.js";
import { BUSY_UNTIL, holdUp, notReady } from "../combat/index.js";
import { hasVitals } from "../vitals/index.js";
import { MAGIC, SPELL_TARGET } from "./commands.js";
import {
  CHARGES,
  castingSettings,
  chargesOf,
  hasMagic,
  isFare,
  isPoisoned,
  magicKey,
  targetingOf,
} from "./components.js";
import type { Casting } from "./hooks.js";
import { refuse, says } from "./messages.js";
import { castSpell, spellNamed } from "./spells.js";
import { cannotCast, spellOf, usualTarget } from "./targets.js";

const recited = narrated<Handling>("recite", says.recited);
const zapped = narrated<Handling>("zap", says.zapped);

function spellsIn(thing: Entity): readonly string[] {
  const { spells = [] } = magicKey.of(thing) ?? {};
  if (!isFare(thing) || isPoisoned(thing) === spells.includes("poison")) return spells;
  return isPoisoned(thing) ? [...spells, "poison"] : spells.filter((name) => name !== "poison");
}

function castingsOf(actor: Entity, item: Entity, target?: Entity): Casting[] {
  const { level = 1, kind } = magicKey.of(item) ?? {};
  const sweeps = kind === "staff" && castingSettings.of(actor.world)?.["staffs-sweep"];
  const others = sweeps ? [...actor.outermost.occupants].filter((each) => each !== actor) : [];
  return spellsIn(item)
    .flatMap((name) => spellNamed(actor.world, name) ?? [])
    .flatMap((spell) => {
      const casting = { actor, spell, level, item, target: target ?? usualTarget(actor, spell) };
      const isAimed = ["foe", "friend"].includes(targetingOf(spellOf(casting)));
      return sweeps && isAimed ? others.map((other) => ({ ...casting, target: other })) : casting;
    });
}

/** What is eaten or drunk works on whoever swallowed it, whatever its spells are meant for. */
export function swallow(ctx: TurnContext, { actor, thing }: Handling): void {
  if (magicKey.of(thing)?.kind || !hasMagic(ctx.world) || !hasVitals(actor)) return;
  for (const casting of castingsOf(actor, thing, actor))
    if (!actor.destroyed) castSpell(ctx, casting, [actor]);
}

/** A scroll, wand or staff, and whom or what it is aimed at. */
type Invocation = { thing: Entity; target?: Entity };

/** An item can be used if any one of its spells can be cast. */
function cannotInvoke(actor: Entity, { thing, target }: Invocation): Refusal | undefined {
  const reasons = castingsOf(actor, thing, target).map(cannotCast);
  return (reasons.every(Boolean) ? reasons[0] : undefined) ?? notReady(actor);
}

function invoke(
  turn: Turn,
  { thing, target }: Invocation,
  event: EventKind<Handling>,
  useUp: () => void,
): void {
  const { actor } = turn;
  const castings = castingsOf(actor, thing, target);
  holdUp(turn, actor, BUSY_UNTIL, 1);
  turn.emit(event, { actor, thing });
  useUp();
  if (!castings.length) turn.tell(says.nothingHappens());
  // An earlier spell may have killed or moved the target.
  for (const casting of castings) if (!cannotCast(casting)) castSpell(turn, casting);
}

const isOfKind = (name: string, ...kinds: string[]): Check =>
  needs(
    name,
    (thing) => kinds.includes(magicKey.of(thing)?.kind ?? ""),
    (thing) => says.wrongItem({ thing, kind: name }),
  );

/** Casts the spells of the scroll `thing`, at `target` if one is given, and uses it up. */
export const recite = defineAction<Invocation>({
  name: "recite",
  safe: true,
  roles: { thing: [reachable, carried, isOfKind("scroll", "scroll"), permitted("read")] },
  check: cannotInvoke,
  perform: (turn, values) => invoke(turn, values, recited, () => clearAway(values.thing)),
  report: null,
});

const reciteVerb = defineCommand({
  verb: "recite",
  summary: "Read a scroll aloud, which casts its spells and uses it up.",
  ...MAGIC,
  args: {
    scroll: one(recite.roles.thing),
    target: SPELL_TARGET,
  },
  natural: ["recite {scroll} on|at {target}"],
  perform: (turn, { scroll, target }) => turn.perform(recite, { thing: scroll, target }),
});

const charged = defineCheck("charged", ({ thing }) =>
  chargesOf(thing) ? undefined : refuse.noCharges({ thing }),
);

/** Spends a charge of the wand or staff `thing`, at `target` if one is given. */
export const zap = defineAction<Invocation>({
  name: "zap",
  safe: true,
  roles: { thing: [reachable, carried, isOfKind("wand", "wand", "staff"), charged] },
  check: cannotInvoke,
  perform: (turn, values) =>
    invoke(turn, values, zapped, () => turn.world.set(values.thing, CHARGES, chargesOf(values.thing) - 1)),
  report: null,
});

const zapVerb = defineCommand({
  verb: "zap",
  aliases: ["brandish"],
  summary: "Use a charge of a wand or a staff that you carry.",
  ...MAGIC,
  args: { wand: one(zap.roles.thing), target: SPELL_TARGET },
  natural: ["zap {wand} on|at {target}", "zap {target} with {wand}"],
  perform: (turn, { wand, target }) => turn.perform(zap, { thing: wand, target }),
});

const quaffVerb = defineCommand({
  verb: "quaff",
  safe: true,
  summary: "Drink a potion.",
  ...MAGIC,
  args: { potion: one(canDrink, { prefer: preferCarried }) },
  perform: (turn, { potion }) => turn.perform(drink, { thing: potion }),
});

/** Reads `use wand rat`, where the first word names a wand or a staff that they carry. */
export const aimedUse: Interpreter = {
  name: "aimed-use",
  stage: "unknown",
  isNeeded: hasMagic,
  interpret(_, line) {
    const [, wand, target] = /^use +(\S+) +(.+)$/i.exec(line.trim()) ?? [];
    return wand ? { instead: `zap ${wand} at ${target}`, isGuess: true } : "ignored";
  },
};

export const itemVerbs = [reciteVerb, zapVerb, quaffVerb];
