import { grammarOf, type Interpreter, refusal, showsPage } from "../../../sdk.js";
import { says } from "./messages.js";

/**
 * A denial, and then the verbs that would make it false, each with what to say in its place. The verbs may be a
 * feature's or a module's.
 */
type Answer = readonly [denial: Wording, unless?: Readonly<Record<string, Wording>>];

/** A world with `tstat` has triggers, which may answer to any word in some other room. */
const UNLESS_SCRIPTED = { tstat: says.nothingHere };

/** The words that start a line, between bars, and the answer. Words that end in `$` must be the whole line. */
type Wording = (values: { word: string }) => string;

const ROWS: readonly (readonly [starts: string, answer: Answer])[] = [
  [
    "kill|k|attack|hit|fight|murder|slay|punch|stab|bash|backstab|shoot|rescue|assist|disarm|wimpy",
    [
      says.noFighting,
      {
        kill: says.useKill,
        attack: says.useAttack,
        fight: says.useFight,
      },
    ],
  ],
  [
    "cast|spells?|practi[cs]e|train|skills?|levels?|xp|exp|experience|affects?|affected|effects",
    [
      says.noSpells,
      {
        practice: says.usePractice,
        score: says.useScoreForLevel,
        cast: says.useCast,
      },
    ],
  ],
  [
    "hp|health|heal|mana|report",
    [
      says.noHealth,
      {
        rest: says.useRest,
        score: says.useScoreForHealth,
      },
    ],
  ],
  [
    "list|sell|value|shop|trade|barter|haggle|pay|bribe",
    [
      says.noShops,
      {
        list: says.useList,
        buy: says.useBuy,
      },
    ],
  ],
  [
    "balance|gold|money|worth|deposit|withdraw|bank|coins",
    [
      says.noMoney,
      {
        deposit: says.useDeposit,
        coins: says.useCoins,
        gold: says.useGold,
      },
    ],
  ],
  ["group|party|gtell", [says.noGroups, { group: says.useGroup }]],
  ["time|date|weather", [says.noClock, { time: says.useTime, weather: says.useWeather }]],
  ["wake(?: up)?$|awake$", [says.awake]],
  ["wake(?: up)?|rouse", [says.noOneAsleep]],
  [
    "(?:quests?|hints?|journal|tasks?|goals?|clue|think|what now|what (?:do|should|can) i do)$",
    [says.noQuests, { quest: says.useQuest }],
  ],
  ["(?:yes|no|y|ok|okay|sure|maybe)$", [says.noQuestion]],
  ["(?:stop|cancel)$", [says.nothingToStop]],
  ["(?:xyzzy|plugh)$", [says.nothingHappens]],
  ["row|sail|ride", [says.noWay, { drive: says.useEnter, ...UNLESS_SCRIPTED }]],
  ["write", [says.noWay, { mail: says.useMail, ...UNLESS_SCRIPTED }]],
  ["fly", [says.noWay, { cast: says.useCast, ...UNLESS_SCRIPTED }]],
  [
    "break|smash|cut|tear|rip|burn|tie|untie|fill|pour|wash|clean|swim|dive|wade|fix|repair|mend|blow|hide|sneak|crawl|fish|cook|stir|lick|chop|paint|warm|make|build|wish|skip",
    [says.noWay, UNLESS_SCRIPTED],
  ],
];

const ANSWERS = ROWS.map(([starts, answer]) => ({
  answer,
  pattern: new RegExp(`^(?:${starts})(?= |$)`, "i"),
}));

/** Answers only where the word is no command. */
export const absent: Interpreter = {
  name: "absent",
  stage: "unknown",
  interpret({ actor }, typed, line) {
    const grammar = grammarOf(actor.world);
    const { commands, lead } = grammar.parse(line);
    const row = commands.length
      ? undefined
      : ANSWERS.find(({ pattern }) => pattern.test(line) || pattern.test(typed));
    const [denial, unless = {}] = row?.answer ?? [];
    if (!denial) return "ignored";
    if (line.length === lead.length && showsPage(actor, lead)) return "ignored";
    const witnesses = Object.keys(unless).filter((verb) =>
      grammar.formsFor(verb).some(({ command }) => command.verb === verb),
    );
    const named = witnesses.find((word) => grammar.commands.some(({ verb }) => verb === word));
    // A verb that only an area's rules teach makes the denial false too, but finding it may be a puzzle.
    if (witnesses.length && !named) return "ignored";
    const answer = (named && unless[named]) || denial;
    return refusal("not-in-this-world", answer({ word: lead }));
  },
};
