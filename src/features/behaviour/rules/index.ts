import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import {
  DIALECTS,
  defineModule,
  fullDirection,
  GUEST,
  grammarOf,
  loggedOut,
  NAME_SOURCES,
  PLAYER_DATA,
  registered,
  SECTIONS,
  type World,
} from "../../../sdk.js";
import { WORKING_WORDS, wordForUse } from "../../basics/exploration/index.js";
import { ROUTINES } from "../active-areas/index.js";
import { catalogueOf } from "./catalogue.js";
import { descriptions, rules, steps, values } from "./components.js";
import { VARYING_DESCRIPTIONS } from "./descriptions.js";
import { RULE_CONDITIONS } from "./extending.js";
import { releaseGuestQuota } from "./handling.js";
import { hint } from "./hints.js";
import { progress } from "./progress.js";
import { checkVerbs } from "./reading/check-verbs.js";
import { vocabularyOf } from "./reading/vocabulary.js";
import { addRules } from "./rules.js";
import { SCENE_TERMS } from "./scene.js";
import { runSteps } from "./steps.js";
import { timedRules } from "./timers.js";
import { FLAG_NAMES } from "./values.js";
import { cancelWaits, keepWaits } from "./waits.js";
import { wears } from "./wears.js";

const KEEP_OUT = { on: "enter", by: "characters", refuse: "Only players may go there." };

const taughtIn = (world: World, area = ""): string[] => [...(catalogueOf(world).taught.get(area) ?? [])];

/** An author's words give way to every verb and direction, even one that yields to a builder's. */
const isKeptFromAuthors = (world: World, word: string): boolean =>
  fullDirection(word) !== undefined ||
  grammarOf(world)
    .leads()
    .some(([lead]) => lead === word);

/** What area files make rooms and things do. */
export const rulesFeature = defineModule({
  name: "rules",
  requires: ["active-areas", "equipment", "exploration"],
  components: [
    {
      ...rules,
      lint: (definitions, world, isPartial) => checkVerbs(definitions, vocabularyOf(world), isPartial),
    },
    steps,
    descriptions,
    values,
  ],
  verbs: [progress, hint],
  setup(api) {
    for (const term of SCENE_TERMS) api.term(term);
    api.add(NAME_SOURCES, FLAG_NAMES);
    addRules(api);
    api.add(RULE_CONDITIONS, wears);
    api.add(DIALECTS, {
      name: "rules",
      verbs: (world, isTaken) =>
        taughtIn(world)
          .filter((word) => WORKING_WORDS.includes(word) || !isTaken(word))
          .map(wordForUse),
      verbsIn: (area, world) =>
        taughtIn(world, area)
          .filter((word) => !taughtIn(world).includes(word))
          .filter((word) => WORKING_WORDS.includes(word) || !isKeptFromAuthors(world, word))
          .map(wordForUse),
    });
    api.add(ROUTINES, timedRules);
    for (const section of VARYING_DESCRIPTIONS) api.add(SECTIONS, section);
    api.add(IMPORT_MAPPINGS, {
      name: "rules",
      room: ({ flags }) => ({
        rules: flags.some((flag) => flag === "no-mob" || flag === "death") ? [KEEP_OUT] : undefined,
      }),
    });
    api.on(loggedOut, (_, { actor }) => {
      if (actor.get(GUEST)) cancelWaits(actor);
    });
    api.on(registered, (_, { actor }) => releaseGuestQuota(actor));
    api.add(PLAYER_DATA, { name: "waits", remove: cancelWaits });
    keepWaits(api, runSteps);
  },
});

export { confinementIn, isActive } from "./authority.js";
export { carriedBy, conditionHolds, noDice } from "./conditions.js";
export { evaluateExpression } from "./expressions.js";
export * from "./extending.js";
export { fillText } from "./filling.js";
export { giveHints, hasHints } from "./hints.js";
export type { HeardEvent } from "./matching.js";
export type { Expression, Rule, Target } from "./model.js";
export { checkAreaRules, checkRules } from "./reading/check.js";
export { noteFlagsSet, noteRulesWithin } from "./reading/notes.js";
export { readBranch, readTopics } from "./reading/read-rules.js";
export { type BranchInput, ruleSchemas } from "./reading/schema.js";
export { runFirstRule, runRules } from "./rules.js";
export { findTargets, type Scene } from "./scene.js";
export { runSteps } from "./steps.js";
export { hasWaited, performLater } from "./waits.js";

// Brings the keys that it adds to `Blueprint` into the package's types.
import "./components.js";

export { RuleReader } from "./reading/rule-reader.js";
