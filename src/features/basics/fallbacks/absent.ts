import { capitalise, grammarOf, type Interpreter, refusal, showsPage, withCode } from "../../../sdk.js";

/**
 * A denial, and then the verbs that would make it false, each with what to say in its place. The verbs may be a
 * feature's or a module's.
 */
type Answer = readonly [denial: string, unless?: Readonly<Record<string, string>>];

const TRY_THINGS = "Try `use`, `search` or `look at` something.";
const NO_WAY = `That is not a way to do anything in this world. ${TRY_THINGS}`;
/** A world with `tstat` has triggers, which may answer to any word in some other room. */
const UNLESS_SCRIPTED = { tstat: `That does nothing here. ${TRY_THINGS}` };

/** The words that start a line, between bars, and the answer. Words that end in `$` must be the whole line. */
const ROWS: readonly (readonly [starts: string, answer: Answer])[] = [
  [
    "kill|k|attack|hit|fight|murder|slay|punch|stab|bash|backstab|shoot|rescue|assist|disarm|wimpy",
    [
      "There is no fighting in this world. Try `talk to` someone.",
      {
        kill: "That is not a command. To fight, use `kill`.",
        attack: "That is not a command. To fight, use `attack`.",
        fight: "That is not a command. To fight, use `fight`.",
      },
    ],
  ],
  [
    "cast|spells?|practi[cs]e|train|skills?|levels?|xp|exp|experience|affects?|affected|effects",
    [
      "There are no spells, skills or levels in this world. `help` lists what you can do.",
      {
        practice: "That is not a command. `score` shows your level, and `practice` what you can learn.",
        score: "That is not a command. `score` shows your level and effects.",
        cast: "That is not a command. To work a spell, use `cast`.",
      },
    ],
  ],
  [
    "hp|health|heal|mana|report",
    [
      "You cannot be hurt in this world, so there is no health to watch.",
      {
        rest: "That is not a command. `score` shows your health, and `rest` brings it back sooner.",
        score: "That is not a command. `score` shows how you are.",
      },
    ],
  ],
  [
    "list|sell|value|shop|trade|barter|haggle|pay|bribe",
    [
      "There are no shops in this world. Try `give THING to SOMEONE`, or `talk to` them.",
      {
        list: "That is not a command. In a shop, use `list`, `buy` and `sell`. Elsewhere, `give`.",
        buy: "That is not a command. Try `buy`, or `give THING to SOMEONE`.",
      },
    ],
  ],
  [
    "balance|gold|money|worth|deposit|withdraw|bank|coins",
    [
      "This world keeps no count of money. `inventory` shows what you carry.",
      {
        deposit: "That is not a command. At a bank, use `balance`, `deposit` and `withdraw`.",
        coins: "That is not a command. `coins` counts what you have.",
        gold: "That is not a command. `gold` counts what you have.",
      },
    ],
  ],
  [
    "group|party|gtell",
    [
      "There are no groups in this world, but you can `follow` someone.",
      { group: "That is not a command, but `group` is." },
    ],
  ],
  [
    "time|date|weather",
    [
      "This world keeps no clock or weather of its own. `look` shows how things are.",
      { time: "That is not a command, but `time` is.", weather: "That is not a command, but `weather` is." },
    ],
  ],
  ["wake(?: up)?$|awake$", ["You are wide awake already."]],
  ["wake(?: up)?|rouse", ["No one here needs waking. Try `talk to` them."]],
  [
    "(?:quests?|hints?|journal|tasks?|goals?|clue|think|what now|what (?:do|should|can) i do)$",
    [
      "This world keeps no list of quests. Try `talk to` whoever you meet, or `help`.",
      { quest: "This world gives no hints, but `quest` shows your quests." },
    ],
  ],
  ["(?:yes|no|y|ok|okay|sure|maybe)$", ["Nothing is waiting for your answer. To speak, use `say`."]],
  ["(?:stop|cancel)$", ["You are doing nothing now."]],
  ["(?:xyzzy|plugh)$", ["Nothing happens."]],
  ["row|sail|ride", [NO_WAY, { drive: "To ride in something, `enter` it.", ...UNLESS_SCRIPTED }]],
  ["write", [NO_WAY, { mail: "That is not a command. To write a letter, use `mail`.", ...UNLESS_SCRIPTED }]],
  ["fly", [NO_WAY, { cast: "That is not a command. To work a spell, use `cast`.", ...UNLESS_SCRIPTED }]],
  [
    "break|smash|cut|tear|rip|burn|tie|untie|fill|pour|wash|clean|swim|dive|wade|fix|repair|mend|blow|hide|sneak|crawl|fish|cook|stir|lick|chop|paint|warm|make|build|wish|skip",
    [NO_WAY, UNLESS_SCRIPTED],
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
    const answer = (named && unless[named]) ?? denial;
    return refusal("not-in-this-world", withCode(answer.replace(/^That /, `"${capitalise(lead)}" `)));
  },
};
