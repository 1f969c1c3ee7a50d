import {
  authored,
  clean,
  contentsSeen,
  defineAction,
  defineCommand,
  type Entity,
  eyesOf,
  fold,
  indented,
  isMark,
  isRefusal,
  link,
  markOf,
  type Outcome,
  optional,
  phrase,
  type Refusal,
  spellDuration,
  styled,
  type Turn,
  word,
} from "../../../sdk.js";
import { giveHints, hasHints } from "../../behaviour/rules/index.js";
import { levelOf } from "../vitals/index.js";
import { hasQuests, type Quest, questsIn } from "./components.js";
import { taskOf, timeLeft, titlesDone } from "./journal.js";
import { refuse, says } from "./messages.js";
import { addPoints, beginQuest, hasTooMany, MAX_QUESTS_OF_AN_AREA, pointsOf, setAside } from "./progress.js";
import { waitFor } from "./repeating.js";
import { completedBy, countSoFar, isOnQuest, questOf, questsOf } from "./state.js";

const noQuest = (): Refusal => refuse.noQuest();
const noGiver = (): Refusal => refuse.noGiver();

function offeredTo(who: Entity): Quest[] {
  const present = new Set(
    contentsSeen(eyesOf(who), who.outermost)
      .filter((each) => each.isLiving)
      .map(({ blueprint }) => blueprint.path),
  );
  return [...questsIn(who.world.definitions).values()].filter(({ giver = "" }) => present.has(giver));
}

export function cannotJoin(who: Entity, quest: Quest): Refusal | undefined {
  const { "min-level": least = 0, "max-level": most = Infinity, after, needs } = quest;
  if (isOnQuest(who, quest)) return refuse.onAQuest();
  if (hasTooMany(who, quest)) return refuse.tooManyQuests({ limit: MAX_QUESTS_OF_AN_AREA });
  if (!quest.repeatable && completedBy(who).includes(quest.id)) return refuse.questDone();
  const wait = waitFor(who, quest);
  if (wait) return refuse.questWait({ time: spellDuration(Math.ceil(wait / 1000)) });
  const level = levelOf(who);
  if (level < least || level > most)
    return refuse.questLevel({ level: level < least ? least : most, isLeast: level < least });
  if (after && !completedBy(who).includes(after))
    return refuse.questAfter({ title: clean(questsIn(who.world.definitions).get(after)?.title ?? "") });
  return needs && !who.descendants().some(({ blueprint }) => blueprint.path === needs)
    ? refuse.questNeeds({ name: who.world.blueprint(needs)?.name })
    : undefined;
}

/** By its number in the list or by words of its title. Where there is only one, it need not be named. */
function questNamed(all: readonly Quest[], words = ""): Quest | Refusal {
  if (!all.length) return noGiver();
  const mark = words.slice(words.lastIndexOf(" ") + 1);
  if (isMark(mark)) return all.find(({ id }) => markOf(id) === mark) ?? refuse.questGone();
  const found = /^#?\d+$/.test(words)
    ? all.filter((_, index) => index + 1 === Number(words.replace("#", "")))
    : all.filter(({ title }) => fold(title).includes(fold(words)));
  return found.length === 1 ? (found[0] as Quest) : refuse.whichQuest();
}

type Subcommand = (turn: Turn, words: string | undefined) => Outcome;

const list: Subcommand = (turn, words) => {
  const { actor } = turn;
  if (words !== undefined) {
    const quest = questNamed(offeredTo(actor), words);
    return isRefusal(quest)
      ? quest
      : turn.tell(`${styled("title", clean(quest.title))}\n${authored(quest.brief ?? "")}`.trimEnd());
  }
  const lines = offeredTo(actor).map(
    (quest, index) =>
      `${index + 1}. ${link(clean(quest.title), `quest join ${index + 1} ${markOf(quest.id)}`)}${cannotJoin(actor, quest) ? ` (${cannotJoin(actor, quest)?.message})` : ""}`,
  );
  return lines.length ? turn.tell(indented(says.offers(), lines)) : noGiver();
};

/** Takes on `quest`. Rules in the room hear of it, with its title as the words. */
export const joinQuest = defineAction<{ quest: Quest }>({
  name: "join-quest",
  check: (actor, { quest }) => cannotJoin(actor, quest),
  involves: ({ quest }) => ({ words: quest.title }),
  perform: (turn, { actor, quest }) => beginQuest(turn, actor, quest),
  hasWords: true,
  isAmbient: true,
});

/** Gives up `quest`, or else the first, at the cost of its penalty. It is private, so that no area can hold a player to one. */
export const leaveQuest = defineAction<{ quest?: Quest }>({
  name: "leave-quest",
  check: (actor, { quest = questOf(actor) }) => (quest && isOnQuest(actor, quest) ? undefined : noQuest()),
  perform(turn, { actor, quest = questOf(actor) }) {
    if (!quest) return;
    setAside(actor, quest);
    addPoints(actor, quest, -(quest.penalty ?? 0));
    const cost = quest.penalty ? `\n${says.penalty({ points: says.points({ count: quest.penalty }) })}` : "";
    turn.tell((authored(quest.abandoned ?? "") || says.abandoned()) + cost);
  },
  isPrivate: true,
});

const join: Subcommand = (turn, words) => {
  const quest = questNamed(offeredTo(turn.actor), words);
  return isRefusal(quest) ? quest : turn.perform(joinQuest, { quest });
};

const leave: Subcommand = (turn, words) => {
  const all = questsOf(turn.actor);
  if (!all.length) return noQuest();
  const quest = questNamed(all, words);
  if (!isRefusal(quest)) return turn.perform(leaveQuest, { quest });
  const titles = all.map(({ id, title }) => link(clean(title), `quest leave ${markOf(id)}`));
  return refuse.whichQuestToLeave({ titles });
};

function summaryOf({ actor, now }: Turn, quest: Quest): string {
  const [title, time] = [clean(quest.title), timeLeft(actor, quest, now)];
  if (quest.stages) return `${says.entry({ title, time })}\n${taskOf(actor, quest)}`;
  const progress = says.progress({ title, count: countSoFar(actor, quest), needed: quest.count ?? 1, time });
  return `${progress}\n${authored(quest.brief ?? "")}`.trimEnd();
}

const progress: Subcommand = (turn) => {
  const quests = questsOf(turn.actor);
  if (quests.length) return turn.tell(quests.map((quest) => summaryOf(turn, quest)).join("\n"));
  if (offeredTo(turn.actor).length) return list(turn, undefined);
  // A world may tell its main story by flags, and then its hints are what the player is after.
  return hasHints(turn.world) ? giveHints(turn) : noQuest();
};

const history: Subcommand = (turn) => {
  const titles = titlesDone(turn.actor);
  turn.tell(
    indented(
      says.history({ count: titles.length, points: says.points({ count: pointsOf(turn.actor) }) }),
      titles,
    ),
  );
};

const SUBCOMMANDS = new Map(Object.entries({ list, join, leave, progress, history, status: progress }));

export const questVerb = defineCommand({
  verb: "quest",
  summary: "List, join and follow quests.",
  help: '"quest list" beside someone who gives them, then "quest join 1". Also "quest progress", "quest leave" and "quest history".',
  group: "You",
  local: true,
  yields: true,
  isOffered: hasQuests,
  args: { action: optional(word()), which: optional(phrase()) },
  complete: () => SUBCOMMANDS.keys(),
  perform(turn, { action = "progress", which }) {
    const subcommand = SUBCOMMANDS.get(fold(action));
    return subcommand ? subcommand(turn, which) : refuse.noQuestAction({ actions: [...SUBCOMMANDS.keys()] });
  },
});
