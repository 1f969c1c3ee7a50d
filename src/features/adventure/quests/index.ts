import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule, Entity, FEEDS } from "../../../sdk.js";
import { RULE_VALUES } from "../../behaviour/rules/index.js";
import { joinQuest, leaveQuest, questVerb } from "./commands.js";
import { questsIn, questsKey } from "./components.js";
import { watchGoals } from "./goals.js";
import { questsMapping } from "./import.js";
import { journalPanel, journalVerb } from "./journal.js";
import { pointsOf, QUEST_POINTS } from "./progress.js";
import { addQuestRules } from "./rule-keys.js";

/** Quests with a goal or with stages, a time and a reward, and the journal that lists them. */
export const questsFeature = defineModule({
  name: "quests",
  requires: ["combat", "effects", "following", "groups", "money", "rules", "ruleset", "shops", "vitals"],
  worksWithout: ["combat", "following", "groups", "shops"],
  components: [questsKey],
  actions: [joinQuest, leaveQuest],
  verbs: [questVerb, journalVerb],
  setup(api) {
    watchGoals(api);
    addQuestRules(api);
    api.add(FEEDS, journalPanel);
    api.add(RULE_VALUES, {
      name: "quest-points",
      summary: "The points that a player has earned from quests.",
      get: (who) =>
        who instanceof Entity && who.isPlayer && questsIn(api.world.definitions).size
          ? pointsOf(who)
          : undefined,
      set(_, who, value) {
        if (who instanceof Entity) api.world.set(who, QUEST_POINTS, Math.floor(Number(value)) || undefined);
      },
    });
    api.add(IMPORT_MAPPINGS, questsMapping);
  },
});

export { joinQuest, leaveQuest } from "./commands.js";
export type { Quest } from "./components.js";
export { questsIn } from "./components.js";
export { advanceQuest, pointsOf as questPointsOf, questCompleted, restoreQuests } from "./progress.js";
export { completedBy, questOf, questsOf } from "./state.js";
