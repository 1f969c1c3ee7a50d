// What the `auto` toggles do.

import {
  arrivedIn,
  commandRefusal,
  contentsSeen,
  doorOf,
  type Entity,
  eyesOf,
  findExit,
  HOME,
  INTERPRETERS,
  type Interpreter,
  type ModuleApi,
  matchesFor,
  parseFor,
  refusalOf,
  SECTIONS,
  type Turn,
  type TurnContext,
  take,
  unlock,
  VERBS,
} from "../../../sdk.js";
import { attack, attacked, type Death, died, foeOf, masterOf } from "../../adventure/combat/index.js";
import { coinsOf, isPlentiful, limitWorth, pileValue, split } from "../../adventure/money/index.js";
import { positionOf } from "../../adventure/vitals/index.js";
import { groupHere } from "../../social/groups/index.js";
import { vnumOf } from "../triggers/index.js";
import { isDiku } from "./components.js";
import { sacrifice } from "./disposal.js";
import { hasToggle } from "./toggles.js";

function strip(turn: Turn, corpse: Entity): void {
  const { actor } = turn;
  const shares = hasToggle(actor, "autosplit") && groupHere(actor).length > 1;
  const takesCoins = shares || hasToggle(actor, "autogold");
  const things = contentsSeen(eyesOf(actor), corpse).filter(
    (thing) => hasToggle(actor, "autoloot") || (takesCoins && pileValue(thing) !== undefined),
  );
  const piles = things.map((thing) => [thing, pileValue(thing) ?? 0] as const);
  if (things.length) turn.attempt(() => turn.perform(take, { thing: things }));
  const amount = piles.reduce((sum, [pile, coins]) => sum + (pile.env === corpse ? 0 : coins), 0);
  // The coins reach the purse only when the listeners of the taking have run.
  if (shares && amount)
    turn.next((later) => {
      const values = { amount: Math.min(amount, coinsOf(actor)) };
      return refusalOf(actor, split, values) ? undefined : later.perform(split, values);
    });
  if (hasToggle(actor, "autosac") && !corpse.destroyed)
    turn.attempt(() => turn.perform(sacrifice, { thing: corpse }));
}

function afterDeath(ctx: TurnContext, { actor: victim, killer, corpse }: Death): void {
  if (!isDiku(ctx.world) || victim.isPlayer || corpse.destroyed) return;
  if (!victim.get(HOME) || isPlentiful(victim) || masterOf(victim)) limitWorth(corpse, 0);
  if (killer?.isPlayer && killer.outermost === corpse.env) strip(ctx.as(killer), corpse);
}

function joinIn(ctx: TurnContext, friend: Entity, foe: Entity): void {
  for (const who of groupHere(friend)) {
    const isWilling = hasToggle(who, "autoassist") && !foeOf(who) && positionOf(who) === "standing";
    if (who !== friend && isWilling && !foe.destroyed && !refusalOf(who, attack, { thing: foe }))
      ctx.as(who).perform(attack, { thing: foe });
  }
}

/** Unlocks what is about to be opened, and leaves the opening to the verb. */
const autokey: Interpreter = {
  name: "autokey",
  stage: "command",
  isNeeded: isDiku,
  concerns: (actor, line) => /^o/i.test(line) && hasToggle(actor, "autokey"),
  interpret(turn, line) {
    const { actor } = turn;
    const [reading] = parseFor(actor, line).readings;
    const words =
      reading?.command.verb === "open" && !commandRefusal(actor, reading.command) && reading.args.things;
    if (!words) return "ignored";
    const exit = findExit(actor, words.split(" ").at(-1) ?? "");
    const named = exit
      ? [doorOf(actor.outermost, exit) ?? []].flat()
      : matchesFor(actor, words).map(({ target }) => target);
    const thing = named.find((each) => each.isLocked && !refusalOf(actor, unlock, { thing: each }));
    if (thing) turn.attempt(() => turn.perform(unlock, { thing }));
    return "ignored";
  },
};

export function addAutomatic(api: ModuleApi): void {
  api.add(INTERPRETERS, autokey);
  api.on(died, afterDeath, -1);
  api.on(attacked, (ctx, { actor, target }) => {
    if (!isDiku(ctx.world)) return;
    joinIn(ctx, actor, target);
    joinIn(ctx, target, actor);
  });
  api.on(arrivedIn, (ctx, { actor }) => {
    if (isDiku(ctx.world) && hasToggle(actor, "automap"))
      ctx.world.registry(VERBS).get("map")?.perform(ctx.as(actor), {});
  });
  api.add(SECTIONS, {
    of: "room",
    name: "exits",
    isNeeded: isDiku,
    render: ({ viewer }, usual) => (hasToggle(viewer.who, "autoexits") ? usual() : undefined),
  });
  api.add(SECTIONS, {
    of: "room",
    name: "title",
    isNeeded: isDiku,
    render: ({ viewer: { who }, subject: { blueprint } }, usual) =>
      who.isBuilder && hasToggle(who, "showvnums")
        ? `[${vnumOf(blueprint)}] ${usual()} [${[blueprint.extra?.flags ?? []].flat().join(" ")}]`
        : usual(),
  });
}
