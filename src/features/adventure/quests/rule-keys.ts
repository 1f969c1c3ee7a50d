// How rules begin quests, and ask how far a player has come.

import { advice, areaOf, excerpt, fold, type Linked, type ModuleApi } from "../../../sdk.js";
import {
  confinementIn,
  defineRuleAction,
  defineRuleCondition,
  RULE_ACTIONS,
  RULE_CONDITIONS,
  type RuleCondition,
} from "../../behaviour/rules/index.js";
import { cannotJoin } from "./commands.js";
import { questFault, questsIn } from "./components.js";
import { beginQuest } from "./progress.js";
import { completedBy, isOnQuest, stageOf } from "./state.js";

interface Named {
  readonly quest: string;
  readonly stage?: string;
}

function faultOf({ quest, stage }: Named, world: Linked): string | undefined {
  const names = (questsIn(world).get(quest)?.stages ?? []).map(({ name = "" }) => name);
  const isMissing = stage !== undefined && !names.includes(stage);
  return (
    questFault(quest, world) ??
    (isMissing ? `The quest ${quest} has no stage "${excerpt(stage)}".${advice(stage, names)}` : undefined)
  );
}

/** Reads `mice` or `/mill/mice`, and with `hasStage` `mice.report`. */
const reader =
  (hasStage: boolean): NonNullable<RuleCondition<string, Named>["read"]> =>
  (written, rule, { location }) => {
    const [, key = written, stage = ""] = (hasStage && /^(.+)\.(.*)$/.exec(written)) || [];
    const named = { quest: rule.area.pathOf(key), ...(hasStage && { stage: fold(stage) }) };
    rule.needs("player", location);
    rule.notes.push({ kind: "added", location, faultIn: (world) => faultOf(named, world) });
    return [named];
  };

const startQuest = defineRuleAction({
  key: "start-quest",
  schema: ({ word }) => word.describe("The player takes on this quest, if they may."),
  read: reader(false),
  perform(ctx, { quest: id }, scene) {
    const { player } = scene;
    const quest = questsIn(ctx.world.definitions).get(id);
    const bounds = ctx.world.bounds ?? confinementIn(scene);
    if (!player?.isPlayer || !quest || (bounds && bounds !== areaOf(id)) || cannotJoin(player, quest)) return;
    // A confined area cannot write a player's journal itself. Its quest's steps are confined again as they run.
    ctx.world.asUpkeep(() => beginQuest(ctx, player, quest));
  },
});

const holdsOn: RuleCondition<string, Named>["holds"] = ({ quest: id, stage }, { player }) => {
  const quest = player && questsIn(player.world.definitions).get(id);
  return (
    !!quest && isOnQuest(player, quest) && (stage === undefined || stageOf(player, quest)?.name === stage)
  );
};

const CONDITIONS = [
  defineRuleCondition({
    key: "on-quest",
    schema: ({ word }) => word.describe("The player is on this quest."),
    read: reader(false),
    holds: holdsOn,
  }),
  defineRuleCondition({
    key: "at-stage",
    schema: ({ word }) => word.describe("The player is at this stage of a quest: `mice.report`."),
    read: reader(true),
    holds: holdsOn,
  }),
  defineRuleCondition({
    key: "quest-done",
    schema: ({ word }) => word.describe("The player has completed this quest."),
    read: reader(false),
    holds: ({ quest }, { player }) => !!player && completedBy(player).includes(quest),
  }),
];

export function addQuestRules(api: ModuleApi): void {
  api.add(RULE_ACTIONS, startQuest);
  for (const condition of CONDITIONS) api.add(RULE_CONDITIONS, condition);
}
