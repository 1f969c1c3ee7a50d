// Where another feature adds to magic.

import {
  type ActorEvent,
  type Entity,
  extensionPoint,
  type Refusal,
  type TurnContext,
  type World,
} from "../../../sdk.js";
import type { Spell } from "./components.js";

export interface Casting extends ActorEvent {
  /** Its own name in the ruleset. */
  readonly spell: string;
  readonly level: number;
  /** What was typed after a spell whose target is `words`. */
  readonly words?: string;
  /** The scroll, wand, potion or food that held it. */
  readonly item?: Entity;
}

/** What a spell names in `does`: a work that dice and effects cannot say. */
export interface SpellDeed {
  readonly name: string;
  /** The keys that the spell's `with` must have. */
  readonly needs?: readonly string[];
  /** It takes its target elsewhere, so it comes after all else. */
  readonly moves?: boolean;
  /** Why it cannot be done, so that it costs nothing. It only reads. A spell that is swallowed is not asked. */
  check?(casting: Casting, spell: Spell): Refusal | undefined;
  perform(ctx: TurnContext, casting: Casting & { readonly target: Entity }, spell: Spell): void;
}
export const SPELL_DEEDS = extensionPoint<SpellDeed>("spell-deeds", ({ name }) => name);

export const deedOf = (world: World, { does }: Spell): SpellDeed | undefined =>
  does === undefined ? undefined : world.registry(SPELL_DEEDS).get(does);

/** Rolls a target's save against a spell, or gives nothing to leave that to their levels. */
export interface SavingThrow {
  readonly name: string;
  saves(ctx: TurnContext, casting: Casting, target: Entity, spell: Spell): boolean | undefined;
}
export const SAVING_THROWS = extensionPoint<SavingThrow>("saving-throws", ({ name }) => name);

/** More for `identify` to tell. Each fact follows the thing's name, as "weighs 3" does. */
export interface FactSource {
  readonly name: string;
  facts(thing: Entity): string[];
}
export const FACTS = extensionPoint<FactSource>("facts", ({ name }) => name);
