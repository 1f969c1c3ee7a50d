import { type Entity, extensionPoint, type TurnContext, type World } from "../../../sdk.js";
import type { Dice } from "../../basics/ruleset/index.js";
import type { Blow } from "./blows.js";

/** Another game's way of settling a fight. It takes the place of this feature's sums in a world that it applies to. */
export interface FightRules {
  readonly name: string;
  appliesTo(world: World): boolean;
  /** Someone is being drawn into a fight, and has not yet been woken or stood up. */
  engage(ctx: TurnContext, who: Entity, isTarget: boolean): void;
  /** Whether the target of an attack strikes the opening blow. */
  losesOpening(ctx: TurnContext, attacker: Entity, target: Entity): boolean;
  /** Everyone in a room, in the order in which they strike. */
  inOrder(present: readonly Entity[]): Entity[];
  /** In percent. */
  chanceToHit(who: Entity, target: Entity): number;
  /** `own` is their damage with no weapon. */
  damageDice(own: Dice, wielded: Dice | undefined): Dice[];
  /** What a blow does, when its dice and bonuses have come to `rolled`. */
  damageOf(rolled: number, who: Entity, target: Entity | undefined): number;
  /** The hit points that a wound takes, once protection has brought it to `damage`. */
  woundOf(damage: number, victim: Entity): number;
  wounded(ctx: TurnContext, victim: Entity, amount: number, by: Entity): void;
  /** Words an ordinary blow that has just been struck. */
  blow(ctx: TurnContext, actor: Entity, target: Entity, amount: number): Blow;
  /** In percent, with this many ways out. */
  chanceToFlee(who: Entity, ways: number): number;
  reward(ctx: TurnContext, winners: readonly Entity[], victim: Entity): void;
  /** Gives a dead player hit points to wake with, and takes the price of their death unless it `isFree`. */
  revive(ctx: TurnContext, player: Entity, isFree: boolean): void;
}

export const FIGHT_RULES = extensionPoint<FightRules>("fight-rules", ({ name }) => name);

export function fightRulesOf(world: World): FightRules | undefined {
  for (const rules of world.registry(FIGHT_RULES).all()) if (rules.appliesTo(world)) return rules;
  return undefined;
}
