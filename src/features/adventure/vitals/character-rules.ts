import { type Entity, extensionPoint, type TurnContext, type World } from "../../../sdk.js";
import type { Bonus, Vital } from "./components.js";

/**
 * Another game's way of keeping a character's numbers. In a world that it applies to, this feature's functions give its
 * answers, so rules, scripts and other features need not know which game they are in.
 */
export interface CharacterRules {
  readonly name: string;
  appliesTo(world: World): boolean;
  levelOf(player: Entity): number;
  experienceFor(level: number, player: Entity): number | undefined;
  gainExperience(ctx: TurnContext, who: Entity, amount: number): void;
  /** A player's number before equipment and effects, or nothing to leave it to the key `vitals`. */
  innate(player: Entity, name: Bonus): number | undefined;
  /** The fewest hit points with which someone is alive. Below 1 they are helpless. */
  leastHitPoints(world: World): number;
  /** What someone has of a vital, or nothing if they have all. It does not come back with time unless the rules give it. */
  pointsOf(who: Entity, vital: Vital): number | undefined;
  setPoints(ctx: TurnContext, who: Entity, vital: Vital, points: number): void;
  /** The player has just been given their class. */
  start(ctx: TurnContext, player: Entity): void;
  proficiencyIn(player: Entity, skill: string): number;
  /** The proficiency beyond which practice does nothing. */
  masteryOf(player: Entity): number;
  sessionsOf(player: Entity): number;
  practise(player: Entity, skill: string): void;
}

export const CHARACTER_RULES = extensionPoint<CharacterRules>("character-rules", ({ name }) => name);

export function characterRulesOf(world: World): CharacterRules | undefined {
  for (const rules of world.registry(CHARACTER_RULES).all()) if (rules.appliesTo(world)) return rules;
  return undefined;
}
