import { grammarOf, type Rephraser } from "../../../sdk.js";
import { postureOf } from "../posture/index.js";

/** Words that start a line, between bars, and what they stand for. The rest of the line follows, unless they end in `$`. */
type Row<T> = readonly [starts: string, meaning: T];

/** Finds the rows that fit a line, with what is left of the line. */
export function table<T>(rows: readonly Row<T>[]): (line: string) => [meaning: T, rest: string][] {
  const patterns = rows.map(
    ([starts, meaning]) => [new RegExp(`^(?:${starts})(?= |$)`, "i"), meaning] as const,
  );
  return (line) =>
    patterns.flatMap(([pattern, meaning]): [T, string][] =>
      pattern.test(line) ? [[meaning, line.replace(pattern, "")]] : [],
    );
}

const SYNONYMS = table([
  ["z$", "wait"],
  ["(?:super)?brief$|compact$", "settings brief on"],
  ["verbose$", "settings brief off"],
  ["brief", "settings brief"],
  ["colou?rs?|ansi", "settings colour"],
  ["toggle|options|preferences|prefs", "settings"],
  ["scan$|ways$|directions$|where can i go$|which way$|(?:look|list|show)(?: at)?(?: the)? exits$", "exits"],
  ["(?:look at|show|check|view|open|read)(?: the| my)? map$", "map"],
  ["stats?$|status$|sc$", "score"],
  // Where a world has no vitals, "score" is the results of games, and "hp" is no command.
  ["(?:levels?|xp|exp|experience|affects?|affected|effects|health|mana|report)$", "hp"],
  ["(?:worth|money|balance)$", "coins"],
  ["bank$", "balance"],
  ["shop$", "list"],
  ["date$", "time"],
  ["party$", "group"],
  ["train$", "practice"],
  ["awake$|awaken|rouse", "wake"],
  ["(?:quests|journal|tasks?|goals?|objectives?|todo|progress)$", "quest"],
  [
    "(?:what (?:am i (?:carrying|holding|wearing)|do i have)|items|bag|(?:check|show|open|view|list)(?: my)? (?:inv|inventory|items|pockets))$",
    "inventory",
  ],
  ["(?:who ?am ?i|diagnose)$", "examine me"],
  ["(?:who(?: is|'s) (?:here|there)|what(?: is|'s) here|look here|survey)$", "look"],
  ["(?:who(?: is|'s) (?:on|online)|users|players|online)$", "who"],
  ["(?:where(?: is|'s)|find|locate)", "where"],
  [
    "(?:what|who)(?: is| are|'s)|describe|view|observe|watch|see|check(?: out)?|glance|peer|peek|gaze|stare|admire|investigate|consider|count|focus on|zoom in(?: on)?",
    "look",
  ],
  [
    "pick|collect|fetch|steal|acquire|gather|carry|snatch|retrieve|catch|loot|take out|pull out|fish out",
    "get",
  ],
  ["set down|lay down|let go of|dump|junk|chuck|fling|hurl", "drop"],
  ["stow|store|stuff|stash|set|lay|load|slip", "put"],
  ["pass|deliver|present|return|hand over|hand in|donate", "give"],
  ["unwrap|pry open|pry|prise|force", "open"],
  ["consume|devour|bite|chew|nibble|taste|munch", "eat"],
  ["quaff|swallow|gulp", "drink"],
  ["dress in|try on|equip", "wear"],
  ["unequip|unwear|sheathe", "remove"],
  ["peruse|browse|skim|consult", "read"],
  ["rummage|explore|dig|hunt", "search"],
  ["sniff", "smell"],
  ["hear", "listen"],
  [
    "feel|operate|activate|try|twist|spin|crank|yank|squeeze|wave|swing|flip|strike|bang|nudge|shove|wiggle|adjust|hug|kiss|pat",
    "use",
  ],
  ["purchase|order", "buy"],
  ["question|interrogate|query", "ask"],
  ["speak|converse|chat", "talk"],
  ["msg|message|pm|page", "tell"],
  ["scream|call out|cry out", "shout"],
  ["me|em|act", "emote"],
  ["(?:go back|return|retreat|flee|run away|escape)$", "back"],
  ["(?:exit|quit|leave)(?: the)? game$|log ?(?:off|out)$|disconnect$", "quit"],
  ["(?:save|save game|restore|restart|load game)$", "help saving"],
  ["(?:h|man|manual|instructions|verbs|help me)$", "help"],
  ["how (?:do|can) i|how to|man", "help"],
  [
    "(?:quests?|journal|tasks?|goals?|objectives?|todo|progress|clue|think|stuck|(?:get|give me) a (?:hint|clue)|what (?:now|next)|what (?:do|should|can) i do(?: now| next)?|i'?m (?:stuck|lost)|i am (?:stuck|lost))$",
    "hint",
  ],
]);

/** The first that fits, of those whose verb this world has. */
export const synonyms: Rephraser = {
  name: "synonyms",
  rephrase(actor, line) {
    const grammar = grammarOf(actor.world);
    if (/^set (?:colou?r|width|wrap|brief|paging)\b/i.test(line)) return line.replace(/^set/i, "settings");
    const [command, rest] = SYNONYMS(line).find(([meaning]) => grammar.parse(meaning).commands.length) ?? [];
    const isStaffWord = grammar.parse(line).commands.some(({ role }) => role);
    // A builder's slip in a builder's command is not a player's wish.
    if (!command || (isStaffWord && actor.isBuilder)) return undefined;
    return isStaffWord && rest ? [command + rest] : command + rest;
  },
};

const GUESSES = table<readonly string[]>([
  [
    "(?:get|climb|hop|jump|go|step|settle|relax|lounge|recline|sleep|nap|lay|lay down) (?:in|into|on|onto)|enter|mount|board|go to(?= bed$)",
    ["sit on_"],
  ],
  [
    "(?:get|climb|hop|jump|step) (?:out of|off of|off|out|down from|down)|leave|exit|dismount|rise|stand(?: up)? from|wake(?: up)?$",
    ["stand"],
  ],
  ["knock$", ["knock on door"]],
  ["(?:stop|quit|exit|end|leave|cancel|skip|close)(?: the)? (?:tutorial|lessons?)$|skip$", ["drop tutorial"]],
  ["(?:start|begin|resume|continue|do)(?: the)? (?:tutorial|lessons?)$", ["read tutorial"]],
  ["look for|search for", ["search"]],
]);

/** Each is run only if it would work, and the player is told which it was. `_` is the rest of the line. */
export const guesses: Rephraser = {
  name: "guesses",
  rephrase(actor, line) {
    const lines = GUESSES(line).flatMap(([commands, rest]) =>
      commands.map((command) => command.replace("_", () => rest)),
    );
    return lines.filter((each) => each !== "stand" || postureOf(actor));
  },
};

/** The name of something in sight, alone, asks to see it. */
export const bareName: Rephraser = {
  name: "bare-name",
  rephrase: (actor, line) =>
    /^[\p{L}' -]{3,}$/u.test(line) && !grammarOf(actor.world).parse(line).commands.length
      ? [`examine ${line}`]
      : undefined,
};
