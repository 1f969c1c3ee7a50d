import type { Synonym } from "../../../sdk.js";

/** Every form that a pattern stands for, with and without each word that is in square brackets. */
function spread(pattern: string): string[] {
  const [whole, word] = / \[([^\]]+)\]/.exec(pattern) ?? [];
  return whole ? [` ${word}`, ""].flatMap((choice) => spread(pattern.replace(whole, choice))) : [pattern];
}

const means = (command: string, ...patterns: string[]): Synonym => ({
  means: command,
  forms: patterns.flatMap(spread),
});
const mayMean = (command: string, ...patterns: string[]): Synonym => ({
  ...means(command, ...patterns),
  isGuess: true,
});

const LESSONS = "[the] tutorial|lesson|lessons";

/** Where two fit a line, the one with more fixed words is taken, and then the earlier, if the world has its verb. */
export const SYNONYMS: readonly Synonym[] = [
  means("wait", "z"),
  means("settings brief on", "brief|superbrief|compact"),
  means("settings brief off", "verbose"),
  means("settings brief ...", "brief ...", "set brief ..."),
  means("settings colour ...", "colour|colours|color|colors|ansi ...", "set colour|color ..."),
  ...["width", "wrap", "paging"].map((name) => means(`settings ${name} ...`, `set ${name} ...`)),
  means("settings ...", "toggle|options|preferences|prefs ..."),
  means("exits", "scan|ways|directions", "where can i go", "which way", "look|list|show [at] [the] exits"),
  means("map", "show|check|view|open|read [the|my] map", "look at [the|my] map"),
  means("score", "stat|stats|status|sc"),
  // Where a world has no vitals, "score" is the results of games, and "hp" is no command.
  means("hp", "level|levels|xp|exp|experience|affect|affects|affected|effects|health|mana|report"),
  means("coins", "worth|money|balance"),
  means("balance", "bank"),
  means("list", "shop"),
  means("time", "date"),
  means("group", "party"),
  means("practice", "train"),
  means("wake", "awake"),
  means("wake ...", "awaken|rouse ..."),
  means("quest", "quests|journal|task|tasks|goal|goals|objective|objectives|todo|progress"),
  means(
    "inventory",
    "items|bag",
    "what am i carrying|holding|wearing",
    "what do i have",
    "check|show|open|view|list [my] inv|inventory|items|pockets",
  ),
  means("examine me", "whoami|diagnose", "who am i", "who ami", "whoam i"),
  means("look", "survey", "who is here|there", "what is here", "look here"),
  means("who", "users|players|online", "who is on|online"),
  means("where ...", "find|locate ..."),
  means(
    "look ...",
    "what|who is|are ...",
    "describe|view|observe|watch|see|glance|peer|peek|gaze|stare|admire|investigate|consider ...",
    "check [out] ...",
    "focus on ...",
    "zoom in [on] ...",
  ),
  means(
    "get ...",
    "pick|collect|fetch|steal|acquire|gather|carry|snatch|retrieve|catch|loot ...",
    "take|pull|fish out ...",
  ),
  means("drop ...", "dump|junk ...", "set|lay down ...", "let go of ..."),
  means("throw ...", "chuck|fling|hurl ..."),
  means("put ...", "stow|store|stuff|stash|set|lay|load|slip ..."),
  means("give ...", "pass|deliver|present|return|donate ...", "hand over|in ..."),
  means("open ...", "unwrap|prise|force ...", "pry [open] ..."),
  means("eat ...", "consume|devour|bite|chew|nibble|munch ..."),
  means("drink ...", "quaff|swallow|gulp ..."),
  means("wear ...", "equip ...", "dress in ...", "try on ..."),
  means("remove ...", "unequip|unwear|sheathe ..."),
  means("read ...", "peruse|browse|skim|consult ..."),
  means("search ...", "rummage|explore|dig|hunt ..."),
  means("smell ...", "sniff ..."),
  means("listen ...", "hear ..."),
  means(
    "use ...",
    "feel|operate|activate|try|twist|spin|crank|yank|squeeze|wave|swing|flip|strike|bang|nudge|shove ...",
    "wiggle|adjust|hug|kiss|pat ...",
  ),
  means("buy ...", "purchase ..."),
  means("ask ...", "question|interrogate ..."),
  // It is a builder's verb too, but a player who types it is in no doubt.
  { ...means("ask ...", "query ..."), isGuess: false },
  means("talk ...", "speak|converse|chat ..."),
  means("tell ...", "msg|message|pm|page ..."),
  means("shout ...", "scream ...", "call|cry out ..."),
  means("emote ...", "me|em|act ..."),
  means("back", "return|retreat|flee|escape", "go back", "run away"),
  means("quit", "logoff|logout|disconnect", "log off|out", "exit|quit|leave [the] game"),
  means("help saving", "save|restore|restart", "save|load game"),
  means("help", "h|man|manual|instructions|verbs", "help me"),
  means("help ...", "man ...", "how do|can i ...", "how to ..."),
  means(
    "hint",
    "quest|quests|journal|task|tasks|goal|goals|objective|objectives|todo|progress|clue|think|stuck",
    "get a hint|clue",
    "give me a hint|clue",
    "what now|next",
    "what do|should|can i do [now|next]",
    // The "i" of "i am" is dropped with the courtesies.
    "i'm|im|am stuck|lost",
  ),

  mayMean("zap ...", "use ..."),
  mayMean("recite ...", "use|read ..."),
  mayMean("read ...", "what do|does ... say|read", "what is written|printed|carved on|in ..."),
  mayMean("look at ...", "what is|are ... doing|holding|wearing|carrying", "what do|does ... look like"),
  mayMean("smell ...", "what do|does ... smell like|of"),
  mayMean("examine it", "look|examine|peer closer", "look|examine|peer more closely"),
  mayMean(
    "coins",
    ...["", " do i have", " have i [got]"].map((verb) => `how much|many money|gold|cash|coins${verb} [left]`),
  ),
  mayMean("score", "how am i [doing]", "how hurt|healthy am i", "how is my health"),
  mayMean("class ...", "become [a|an] ...", "be a|an ...", "play as [a|an] ..."),
  mayMean(
    "sit on ...",
    "get|climb|hop|jump|go|step|settle|relax|lounge|recline|sleep|nap|lay in|into|on|onto ...",
    "lay down in|into|on|onto ...",
    "enter|mount|board ...",
  ),
  mayMean("sit on bed", "go to bed"),
  mayMean("knock on door", "knock"),
  mayMean("drop tutorial", `stop|quit|exit|end|leave|cancel|skip|close ${LESSONS}`, "skip"),
  mayMean("read tutorial", `start|begin|resume|continue|do ${LESSONS}`),
];
