import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule } from "../../../sdk.js";
import { GROUP_USES } from "../../social/groups/index.js";
import { attack, fightVerbs, setWimpy } from "./commands.js";
import { fightSettings, hasFights, peacefulKey, temperKey, weaponKey } from "./components.js";
import { addConsent, consent, consentVerb } from "./consent.js";
import { addCorpses } from "./death.js";
import { showFights } from "./display.js";
import { addFightGuards } from "./guards.js";
import { combatMapping } from "./import.js";
import { keepRounds } from "./rounds.js";
import { addCombatRules } from "./rule-keys.js";
import { skillTable } from "./skill-table.js";
import { addSkills, rescue, skillVerbs, strikeWithSkill } from "./skills.js";
import { noteLeading } from "./traps.js";

/** Fights in rounds, skills that strike, and death. */
export const combatFeature = defineModule({
  name: "combat",
  requires: ["effects", "equipment", "following", "groups", "money", "rules", "ruleset", "vitals"],
  worksWithout: ["following", "groups"],
  components: [fightSettings.component, skillTable.component, weaponKey, temperKey, peacefulKey],
  actions: [attack, setWimpy, strikeWithSkill, rescue, consent],
  verbs: [...fightVerbs, ...skillVerbs, consentVerb],
  setup(api) {
    addSkills(api);
    addCorpses(api);
    addConsent(api);
    noteLeading(api);
    keepRounds(api);
    addFightGuards(api);
    showFights(api);
    api.add(GROUP_USES, { name: "fights", isOn: hasFights });
    api.add(IMPORT_MAPPINGS, combatMapping);
    addCombatRules(api);
  },
});

export {
  attacked,
  type Blow,
  buryDead,
  fought,
  injure,
  isSlain,
  landBlows,
  startFight,
  strike,
  verbOf,
  WOUND_ADJUSTERS,
  weaponOf,
  withVerb,
  wound,
  wounded,
} from "./blows.js";
export {
  canAttack,
  canHarm,
  canRob,
  fightable,
  inAFight,
  noFoe,
  notPeaceful,
  notReady,
  peaceful,
} from "./checks.js";
export { attack, duel, flee, setWimpy } from "./commands.js";
export { hasFights, isPeaceful } from "./components.js";
export { consent, unwelcome } from "./consent.js";
export { type Death, die, died, isCorpse, isPlayersCorpse } from "./death.js";
export { FIGHT_RULES, type FightRules } from "./fight-rules.js";
export { fled, WIMPY } from "./fleeing.js";
export { TACTICS, type Tactic } from "./rounds.js";
export { ABILITY_WORDINGS, type Skill, skillTable, wordedBlow } from "./skill-table.js";
export {
  attemptSkill,
  cannotUse,
  hasSkill,
  notOnFeet,
  rescue,
  strikeWithSkill,
  unpractised,
} from "./skills.js";
export {
  attackersOf,
  BUSY_UNTIL,
  disengage,
  foeOf,
  hasDiedAwayFrom,
  hasJustDied,
  hasTemper,
  holdUp,
  masterOf,
  playerBehind,
} from "./state.js";
export { recallLeading } from "./traps.js";
export { ADDED_SIDES, weaponDice } from "./weapon-dice.js";
