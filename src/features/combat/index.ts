import {
  addressOf,
  COMMAND_GUARDS,
  defineModule,
  type Entity,
  eyesOf,
  IMPORT_MAPPINGS,
  isObscured,
  type Markup,
  refusal,
  SECTIONS,
  STATUS_PARTS,
  showsTo,
  styled,
  The,
  TheIs,
  the,
  type Viewer,
} from "../../sdk.js";
import { leaderOf } from "../following/index.js";
import { GROUP_USES } from "../groups/index.js";
import { SHEET_PARTS } from "../ruleset/index.js";
import { conditionOf, healthOf, isAsleep } from "../vitals/index.js";
import { inAFight } from "./checks.js";
import { fightVerbs } from "./commands.js";
import { fightSettings, hasFights, peacefulKey, skillTable, temperKey, weaponKey } from "./components.js";
import { addCorpses } from "./death.js";
import { combatMapping } from "./import.js";
import { keepRounds } from "./rounds.js";
import { addCombatRules } from "./rule-keys.js";
import { addSkills } from "./skills.js";
import { foeOf } from "./state.js";

const MAX_FIGHTS_SHOWN = 10;

function foeStatus({ who, screenReader }: Viewer): Markup | undefined {
  const foe = foeOf(who);
  // A screen reader has been told in the round's summary.
  return foe && !screenReader && !isObscured(who, foe)
    ? styled("hint", `${the(foe)}: ${conditionOf(foe)}`)
    : undefined;
}

function foeActivity(who: Entity): string | undefined {
  const foe = foeOf(who);
  return foe && `fighting ${isObscured(who, foe) ? "someone" : the(foe)}`;
}

function foeFields(who: Entity): object {
  const foe = foeOf(who);
  return foe && !isObscured(who, foe)
    ? { foe: { name: foe.name, ospec: addressOf(who, foe), percent: Math.ceil(100 * healthOf(foe)) } }
    : {};
}

function fightsIn(room: Entity, who: Entity): Markup | undefined {
  if (!hasFights(room.world)) return undefined;
  const lines: string[] = [];
  for (const fighter of room.occupants) {
    const foe = fighter === who ? undefined : foeOf(fighter);
    if (foe && lines.length < MAX_FIGHTS_SHOWN && showsTo(eyesOf(who), fighter))
      lines.push(
        `${TheIs(fighter)} fighting ${foe === who ? "you" : showsTo(eyesOf(who), foe) ? the(foe) : "someone"}.`,
      );
  }
  return lines.join("\n");
}

/** Fights in rounds, skills that strike, and death. */
export const combatFeature = defineModule({
  name: "combat",
  requires: ["effects", "groups", "money"],
  setup(api) {
    api.component(fightSettings.component, skillTable.component, weaponKey, temperKey, peacefulKey);
    api.verb(...fightVerbs);
    addSkills(api);
    addCorpses(api);
    keepRounds(api);
    api.guard({
      name: "not-fighting",
      acts: ["leave", "wander", "rest", "sit", "shop", "board"],
      test: ({ actor }) => (foeOf(actor) ? inAFight() : undefined),
    });
    api.guard({
      name: "awake",
      acts: ["wander"],
      test: ({ actor }) =>
        isAsleep(actor) || leaderOf(actor) ? refusal("detained", `${The(actor)} stays.`) : undefined,
    });
    api.add(COMMAND_GUARDS, {
      name: "not-fighting",
      isNeeded: hasFights,
      test: (actor, { verb }) => (verb === "quit" && foeOf(actor) ? inAFight() : undefined),
    });
    api.add(STATUS_PARTS, { name: "foe", isNeeded: hasFights, text: foeStatus }, -1);
    api.add(SHEET_PARTS, { name: "foe", activity: foeActivity, fields: foeFields });
    api.add(SECTIONS, {
      of: "room",
      name: "fights",
      isNeeded: hasFights,
      order: 70,
      render: ({ subject, viewer }) => fightsIn(subject, viewer.who),
    });
    api.add(SECTIONS, {
      of: "thing",
      name: "weapon",
      isNeeded: hasFights,
      order: 47,
      render: ({ subject }) =>
        weaponKey.of(subject) ? `As a weapon it does ${weaponKey.of(subject)?.damage ?? 0}.` : undefined,
    });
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
  landBlows,
  startFight,
  WOUND_ADJUSTERS,
  wound,
  wounded,
} from "./blows.js";
export { canAttack, canRob, fightable, inAFight, noFoe, notPeaceful, notReady } from "./checks.js";
export { hasFights, isPeaceful, skillTable } from "./components.js";
export { type Death, die, died, isCorpse, isPlayersCorpse } from "./death.js";
export { fled } from "./fleeing.js";
export { TACTICS, type Tactic } from "./rounds.js";
export { attemptSkill, cannotUse, hasSkill } from "./skills.js";
export { attackersOf, BUSY_UNTIL, disengage, foeOf, holdUp, masterOf } from "./state.js";
