// Spells that make something. Whatever they make is worth nothing, since mana has no end.

import {
  type ActorEvent,
  areaOf,
  type Blueprint,
  clearAway,
  type Entity,
  fits,
  type Handling,
  isRefusal,
  loggedOut,
  type ModuleApi,
  mayCreate,
  narrated,
  type Refusal,
  savedField,
  spawn,
  type TurnContext,
  validate,
} from "../../../sdk.js";
import { disengage, isCorpse, isPlayersCorpse } from "../../adventure/combat/index.js";
import { addEffect, effectEnded, hasTrait } from "../../adventure/effects/index.js";
import type { Casting, Spell, SpellDeed } from "../../adventure/magic/index.js";
import { makeWorthless } from "../../adventure/money/index.js";
import { hasLuck } from "../../basics/ruleset/index.js";
import { retinueOf, setLeader } from "../../social/following/index.js";
import { findBlueprint } from "../triggers/index.js";
import { refuse, says } from "./messages.js";
import { settingOf } from "./settings.js";

const created = narrated<Handling>("create", says.created);
const conjured = narrated<Handling>("create", says.conjured);
const dissolved = narrated<ActorEvent>("dissolve", says.dissolved);

const CONJURED = savedField<boolean>("conjured");
/** It goes sooner if its maker leaves the world. */
const SERVICE = 24 * 3_600_000;

function blueprintFor(
  { actor }: Casting,
  spell: Spell,
  key: "object" | "mobile" | "reagent",
): Blueprint | Refusal {
  const vnum = String(spell.with?.[key]);
  const from = areaOf(actor.outermost.blueprint.path);
  const blueprint = findBlueprint(actor.world, key === "mobile" ? "character" : "object", vnum, from);
  return blueprint && mayCreate(actor.world, blueprint.path)
    ? blueprint
    : refuse.notInWorld({ kind: key === "mobile" ? key : "object", vnum });
}

const refusalIn = (found: Blueprint | Entity | Refusal | undefined): Refusal | undefined =>
  found && isRefusal(found) ? found : undefined;

function make(casting: Casting, spell: Spell, key: "object" | "mobile"): Entity | undefined {
  const blueprint = blueprintFor(casting, spell, key);
  if (isRefusal(blueprint)) return undefined;
  const made = spawn(casting.actor.world, blueprint, casting.actor.outermost);
  makeWorthless(made);
  return made;
}

function reagentFor(casting: Casting, spell: Spell): Entity | Refusal | undefined {
  if (spell.with?.reagent === undefined) return undefined;
  const reagent = blueprintFor(casting, spell, "reagent");
  if (isRefusal(reagent)) return reagent;
  return (
    [...casting.actor.contents].find(({ blueprint }) => blueprint.path === reagent.path) ??
    refuse.noReagent({ reagent: reagent.name })
  );
}

const cannotConjure = (casting: Casting, spell: Spell): Refusal | undefined =>
  (hasTrait(casting.actor, "charmed") ? refuse.enthralled() : undefined) ??
  refusalIn(blueprintFor(casting, spell, "mobile")) ??
  refusalIn(reagentFor(casting, spell));

function conjure(ctx: TurnContext, casting: Casting, spell: Spell): Entity | undefined {
  const { actor } = casting;
  if (cannotConjure(casting, spell)) return undefined;
  const reagent = reagentFor(casting, spell);
  if (reagent && !isRefusal(reagent)) clearAway(reagent);
  const thing = hasLuck(ctx, settingOf(ctx, casting, spell, "chance"))
    ? make(casting, spell, "mobile")
    : undefined;
  if (!thing) return void ctx.as(actor).tell(says.conjuringFailed());
  ctx.world.set(thing, CONJURED, true);
  addEffect(ctx, thing, "charmed", SERVICE);
  setLeader(thing, actor);
  ctx.emit(conjured, { actor, thing });
  return thing;
}

const isRemains = (thing: Entity | undefined): boolean =>
  thing !== undefined && isCorpse(thing) && !isPlayersCorpse(thing);

export const MAKING_DEEDS: readonly SpellDeed[] = [
  {
    name: "create",
    needs: ["object"],
    check: (casting, spell) => refusalIn(blueprintFor(casting, spell, "object")),
    perform(ctx, casting, spell) {
      const { actor } = casting;
      const thing = make(casting, spell, "object");
      if (!thing) return;
      if (!validate(fits, { actor, thing, other: actor })) ctx.world.move(thing, actor);
      ctx.emit(created, { actor, thing });
    },
  },
  { name: "conjure", needs: ["mobile", "chance"], check: cannotConjure, perform: conjure },
  {
    name: "animate",
    needs: ["mobile", "chance"],
    check: (casting, spell) =>
      isRemains(casting.target) ? cannotConjure(casting, spell) : refuse.noRemains(),
    perform(ctx, casting, spell) {
      const { target: corpse } = casting;
      const servant = isRemains(corpse) && conjure(ctx, casting, spell);
      if (!servant) return;
      for (const thing of [...corpse.contents]) ctx.world.move(thing, servant);
      ctx.world.destroy(corpse);
    },
  },
];

function dissolve(ctx: TurnContext, servant: Entity): void {
  if (servant.destroyed || !servant.get(CONJURED)) return;
  ctx.emit(dissolved, { actor: servant });
  disengage(servant);
  setLeader(servant, undefined);
  for (const thing of [...servant.contents]) ctx.world.move(thing, servant.outermost);
  ctx.world.destroy(servant);
}

export function dissolveStrays(api: ModuleApi): void {
  api.on(effectEnded, (ctx, { actor }) => void (hasTrait(actor, "charmed") || dissolve(ctx, actor)), -1);
  // First, while they still follow.
  api.on(
    loggedOut,
    (ctx, { actor }) => {
      for (const each of retinueOf(actor)) dissolve(ctx, each);
    },
    2,
  );
}
