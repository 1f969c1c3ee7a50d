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
  listed,
  markOf,
  type Outcome,
  optional,
  phrase,
  type Refusal,
  refusal,
  spellDuration,
  styled,
  type Turn,
  tally,
  word,
} from "../../../sdk.js";
import { levelOf } from "../vitals/index.js";
import { type Quest, questsIn } from "./components.js";
import {
  addPoints,
  beginQuest,
  completedBy,
  countSoFar,
  DEADLINES,
  endQuest,
  pointsOf,
  questOf,
} from "./progress.js";
import { waitFor } from "./repeating.js";

const noQuest = (): Refusal =>
  refusal("no-quest", 'You are on no quest. Beside someone who gives them, type "quest list".');
const noGiver = (): Refusal => refusal("no-giver", "No one here has a quest to give.");

function offeredTo(who: Entity): Quest[] {
  const present = new Set(
    contentsSeen(eyesOf(who), who.outermost)
      .filter((each) => each.isLiving)
      .map(({ blueprint }) => blueprint.path),
  );
  return [...questsIn(who.world.definitions).values()].filter(({ giver }) => present.has(giver));
}

function cannotJoin(who: Entity, quest: Quest): Refusal | undefined {
  const { "min-level": least = 0, "max-level": most = Infinity, after, needs } = quest;
  if (!quest.repeatable && completedBy(who).includes(quest.id))
    return refusal("quest-done", "You have done that quest.");
  const wait = waitFor(who, quest);
  if (wait)
    return refusal("quest-wait", `You can do that quest again in ${spellDuration(Math.ceil(wait / 1000))}.`);
  if (levelOf(who) < least) return refusal("quest-level", `That quest is for level ${least} and above.`);
  if (levelOf(who) > most) return refusal("quest-level", `That quest is for level ${most} and below.`);
  if (after && !completedBy(who).includes(after))
    return refusal(
      "quest-after",
      `Do the quest "${clean(questsIn(who.world.definitions).get(after)?.title ?? "")}" first.`,
    );
  return needs && !who.descendants().some(({ blueprint }) => blueprint.path === needs)
    ? refusal("quest-needs", `That quest needs ${who.world.blueprint(needs)?.name}.`)
    : undefined;
}

/** By its number in the list or by words of its title. Where there is only one, it need not be named. */
function questNamed(who: Entity, words = ""): Quest | Refusal {
  const all = offeredTo(who);
  if (!all.length) return noGiver();
  const mark = words.slice(words.lastIndexOf(" ") + 1);
  if (isMark(mark))
    return (
      all.find(({ id }) => markOf(id) === mark) ?? refusal("quest-gone", "No one here gives that quest.")
    );
  const found = /^#?\d+$/.test(words)
    ? all.filter((_, index) => index + 1 === Number(words.replace("#", "")))
    : all.filter(({ title }) => fold(title).includes(fold(words)));
  return found.length === 1
    ? (found[0] as Quest)
    : refusal("which-quest", 'Give its number in "quest list".');
}

type Subcommand = (turn: Turn, words: string | undefined) => Outcome;

const list: Subcommand = (turn, words) => {
  const { actor } = turn;
  if (words !== undefined) {
    const quest = questNamed(actor, words);
    return isRefusal(quest)
      ? quest
      : turn.tell(`${styled("title", clean(quest.title))}\n${authored(quest.brief ?? "")}`.trimEnd());
  }
  const lines = offeredTo(actor).map(
    (quest, index) =>
      `${index + 1}. ${link(clean(quest.title), `quest join ${index + 1} ${markOf(quest.id)}`)}${cannotJoin(actor, quest) ? ` (${cannotJoin(actor, quest)?.message})` : ""}`,
  );
  return lines.length ? turn.tell(indented('Type "quest join" and a number:', lines)) : noGiver();
};

const onAQuest = (who: Entity): Refusal | undefined =>
  questOf(who) && refusal("on-a-quest", 'You are on a quest already. Finish it, or type "quest leave".');

/** Takes on `quest`. Rules in the room hear of it, with its title as the words. */
export const joinQuest = defineAction<{ quest: Quest }>({
  name: "join-quest",
  check: (actor, { quest }) => onAQuest(actor) ?? cannotJoin(actor, quest),
  involves: ({ quest }) => ({ words: quest.title }),
  perform: (turn, { actor, quest }) => beginQuest(turn, actor, quest),
  hasWords: true,
  isAmbient: true,
});

/** Gives up the present quest, at the cost of its penalty. It is private, so that no area can hold a player to one. */
export const leaveQuest = defineAction<object>({
  name: "leave-quest",
  check: (actor) => (questOf(actor) ? undefined : noQuest()),
  perform(turn, { actor }) {
    const quest = questOf(actor);
    if (!quest) return;
    endQuest(actor);
    addPoints(actor, quest, -(quest.penalty ?? 0));
    const cost = quest.penalty ? `\nThat costs you ${tally(quest.penalty, "quest point")}.` : "";
    turn.tell((authored(quest.abandoned ?? "") || "You give up the quest.") + cost);
  },
  isPrivate: true,
});

const join: Subcommand = (turn, words) => {
  const quest = onAQuest(turn.actor) ?? questNamed(turn.actor, words);
  return isRefusal(quest) ? quest : turn.perform(joinQuest, { quest });
};

const leave: Subcommand = (turn) => turn.perform(leaveQuest, {});

const progress: Subcommand = (turn) => {
  const { actor, world, now } = turn;
  const quest = questOf(actor);
  if (!quest) return offeredTo(actor).length ? list(turn, undefined) : noQuest();
  const due = world.records.get(DEADLINES.table, String(actor.id))?.due;
  const time = due ? `, with ${spellDuration(Math.ceil((due - now) / 1000))} left` : "";
  return turn.tell(
    `${styled("title", clean(quest.title))}: ${countSoFar(actor)} of ${quest.count ?? 1}${time}.\n${authored(quest.brief ?? "")}`.trimEnd(),
  );
};

const history: Subcommand = (turn) => {
  const titles = completedBy(turn.actor).flatMap(
    (id) => questsIn(turn.world.definitions).get(id)?.title ?? [],
  );
  turn.tell(
    indented(
      `You have done ${tally(titles.length, "quest")}, and have ${tally(pointsOf(turn.actor), "quest point")}.`,
      titles.map(clean),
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
  isOffered: (world) => questsIn(world.definitions).size > 0,
  args: { action: optional(word()), which: optional(phrase()) },
  complete: () => SUBCOMMANDS.keys(),
  perform(turn, { action = "progress", which }) {
    const subcommand = SUBCOMMANDS.get(fold(action));
    return subcommand
      ? subcommand(turn, which)
      : refusal("no-quest-action", `After "quest", type ${listed([...SUBCOMMANDS.keys()], "or")}.`);
  },
});
