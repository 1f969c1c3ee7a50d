import {
  authored,
  clean,
  defineCommand,
  type Entity,
  indented,
  type Markup,
  spellDuration,
  styled,
  textPanel,
  withCode,
} from "../../../sdk.js";
import { giveHints, hasHints } from "../../behaviour/rules/index.js";
import { hasQuests, type Quest, questsIn } from "./components.js";
import { says } from "./messages.js";
import { DEADLINES } from "./progress.js";
import { completedBy, countSoFar, progressIn, questsOf, stageOf } from "./state.js";

/** What is left of its time limit, if it has one. */
export function timeLeft(who: Entity, quest: Quest, now: number): string | undefined {
  const due = who.world.records.get(DEADLINES.table, progressIn(who, quest)?.timer ?? "")?.due;
  return due === undefined ? undefined : spellDuration(Math.ceil((due - now) / 1000));
}

const written = (text = ""): Markup => withCode(authored(text));

/** What to do now. */
export function taskOf(who: Entity, quest: Quest): Markup {
  const stage = stageOf(who, quest);
  const needed = stage?.count ?? 1;
  const task = written(stage?.task ?? quest.brief ?? quest.title);
  return needed > 1 ? says.counted({ task, count: countSoFar(who, quest), needed }) : task;
}

function entryFor(who: Entity, quest: Quest, now: number): Markup {
  const { passed = [] } = progressIn(who, quest) ?? {};
  const behind = (quest.stages ?? []).filter(({ name = "" }) => passed.includes(name));
  return indented(says.entry({ title: clean(quest.title), time: timeLeft(who, quest, now) }), [
    ...behind.map(({ task }) => says.passed({ task: written(task) })),
    says.present({ task: taskOf(who, quest) }),
  ]);
}

export const titlesDone = (who: Entity): string[] =>
  completedBy(who)
    .flatMap((id) => questsIn(who.world.definitions).get(id)?.title ?? [])
    .map(clean);

export const journalVerb = defineCommand({
  verb: "journal",
  summary: "Read how far you have come in each of your quests.",
  group: "You",
  local: true,
  yields: true,
  isOffered: hasQuests,
  perform(turn) {
    const { actor, now } = turn;
    const titles = titlesDone(actor);
    const entries = questsOf(actor).map((quest) => entryFor(actor, quest, now));
    if (titles.length) entries.push(says.finished({ titles }));
    turn.tell(entries.join("\n") || says.emptyJournal());
    if (!entries.length && hasHints(turn.world)) giveHints(turn);
  },
});

/** It leaves out time limits, since it is not sent again as they run down. */
export const journalPanel = textPanel("Journal", (who) => {
  const entries = questsOf(who).map(
    (quest) => `${styled("title", clean(quest.title))}\n${taskOf(who, quest)}`,
  );
  return entries.length ? { title: says.journal(), text: entries.join("\n") } : undefined;
});
