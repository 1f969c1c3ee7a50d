import {
  addressOf,
  type Check,
  carried,
  clearAway,
  defineCheck,
  defineCommand,
  type Entity,
  type EventKind,
  type Handling,
  isInEffect,
  narrated,
  needs,
  type Outcome,
  one,
  permitted,
  preferCarried,
  reachable,
  refusal,
  savedField,
  The,
  type Turn,
  type TurnContext,
} from "../../../sdk.js";
import { canDrink } from "../../basics/food/index.js";
import { BUSY_UNTIL, holdUp, notReady } from "../combat/index.js";
import { hasVitals } from "../vitals/index.js";
import { MAGIC, SPELL_TARGET } from "./commands.js";
import { hasMagic, magicKey } from "./components.js";
import { type Casting, cannotCast, castSpell, spellNamed, usualTarget } from "./spells.js";

const CHARGES = savedField<number>("charges");

const recited = narrated<Handling>("recite", "{actor} {read|reads} {thing} aloud, and it crumbles.");
const zapped = narrated<Handling>("zap", "{actor} {wave|waves} {thing}.");

export const chargesOf = (thing: Entity): number => thing.get(CHARGES) ?? magicKey.of(thing)?.charges ?? 1;

function castingsOf(actor: Entity, thing: Entity, target?: Entity): Casting[] {
  const { spells = [], level = 1 } = magicKey.of(thing) ?? {};
  return (isInEffect(thing, actor) ? spells : [])
    .flatMap((name) => spellNamed(actor.world, name) ?? [])
    .map((spell) => ({ actor, spell, level, target: target ?? usualTarget(actor, spell) }));
}

/** What is eaten or drunk works on whoever swallowed it, whatever its spells are meant for. */
export function swallow(ctx: TurnContext, { actor, thing }: Handling): void {
  if (!magicKey.of(thing) || magicKey.of(thing)?.kind || !hasMagic(ctx.world) || !hasVitals(actor)) return;
  for (const casting of castingsOf(actor, thing, actor))
    if (!actor.destroyed) castSpell(ctx, casting, [actor]);
}

function invoke(
  turn: Turn,
  thing: Entity,
  target: Entity | undefined,
  event: EventKind<Handling>,
  useUp: () => void,
): Outcome {
  const { actor } = turn;
  const castings = castingsOf(actor, thing, target);
  const reasons = castings.map(cannotCast);
  const refused = (reasons.every(Boolean) ? reasons[0] : undefined) ?? notReady(actor);
  if (refused) return refused;
  holdUp(turn, actor, BUSY_UNTIL, 1);
  turn.emit(event, { actor, thing });
  useUp();
  if (!castings.length) turn.tell("Nothing seems to happen.");
  // An earlier spell may have killed or moved the target.
  for (const casting of castings) if (!cannotCast(casting)) castSpell(turn, casting);
  return undefined;
}

const isOfKind = (name: string, ...kinds: string[]): Check =>
  needs(
    name,
    (thing) => kinds.includes(magicKey.of(thing)?.kind ?? ""),
    (thing) => `${The(thing)} is no ${name}.`,
  );

export const recite = defineCommand({
  verb: "recite",
  summary: "Read a scroll aloud, which casts its spells and uses it up.",
  ...MAGIC,
  args: {
    scroll: one([reachable, carried, isOfKind("scroll", "scroll"), permitted("read")]),
    target: SPELL_TARGET,
  },
  natural: ["recite {scroll} on|at {target}"],
  perform: (turn, { scroll, target }) => invoke(turn, scroll, target, recited, () => clearAway(scroll)),
});

const charged = defineCheck("charged", ({ thing }) =>
  chargesOf(thing) ? undefined : refusal("no-charges", `${The(thing)} has no charges left.`, thing),
);

export const zap = defineCommand({
  verb: "zap",
  aliases: ["brandish"],
  summary: "Use a charge of a wand or a staff that you carry.",
  ...MAGIC,
  args: { wand: one([reachable, carried, isOfKind("wand", "wand", "staff"), charged]), target: SPELL_TARGET },
  natural: ["zap {wand} on|at {target}", "zap {target} with {wand}"],
  perform: (turn, { wand, target }) =>
    invoke(turn, wand, target, zapped, () => turn.world.set(wand, CHARGES, chargesOf(wand) - 1)),
});

export const quaff = defineCommand({
  verb: "quaff",
  summary: "Drink a potion.",
  ...MAGIC,
  args: { potion: one(canDrink, { prefer: preferCarried }) },
  perform: (turn, { potion }) => void turn.run(`drink "${addressOf(turn.actor, potion)}"`),
});
