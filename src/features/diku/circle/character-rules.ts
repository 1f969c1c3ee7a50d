import { type Entity, unseen } from "../../../sdk.js";
import { type CharacterRules, VITALS, type Vital } from "../../adventure/vitals/index.js";
import { changeExperience, experienceNeeded, practiseOnce, startCharacter } from "./levels.js";
import { characterOf, pointsOf, practicesOf, setCharacter, skillOf } from "./state.js";
import { circleOf, isCircle, tablesOf } from "./tables.js";

/** The actor has lost hit points and has none left, or has some again after that. */
export const stateChanged = unseen<{ actor: Entity }>("wound-state");

export const characterRules: CharacterRules = {
  name: "circle",
  appliesTo: isCircle,
  levelOf: (player) => characterOf(player).level ?? 1,
  experienceFor: experienceNeeded,
  gainExperience: changeExperience,
  // A level adds nothing to hit, damage or armour.
  innate: (player, name) =>
    VITALS.includes(name as Vital) ? characterOf(player).maximums?.[name as Vital] : 0,
  leastHitPoints: (world) => circleOf(world).wounds.dead + 1,
  pointsOf,
  setPoints(ctx, who, vital, points) {
    const before = pointsOf(who, vital) ?? Infinity;
    setCharacter(who, { points: { [vital]: points } });
    if (vital === "hp" && (points < 1 ? points < before : before < 1)) ctx.emit(stateChanged, { actor: who });
  },
  start: startCharacter,
  proficiencyIn: skillOf,
  masteryOf: (player) => tablesOf(player)?.practice.mastery ?? 0,
  sessionsOf: practicesOf,
  practise: practiseOnce,
};
