import { capitalise, grammarOf, type Rephraser, refusal, showsPage, withCode } from "../../sdk.js";
import { table } from "./synonyms.js";

/** Asked only where the word is no command, so a world that has the thing never gives these. */
const ANSWERS = table([
  [
    "kill|k|attack|hit|fight|murder|slay|punch|stab|bash|backstab|shoot|rescue|assist|disarm|wimpy",
    "There is no fighting in this world. Try `talk to` someone.",
  ],
  [
    "cast|spells?|practi[cs]e|train|skills?|levels?|xp|exp|experience|affects",
    "There are no spells, skills or levels in this world. `help` lists what you can do.",
  ],
  ["hp|health|heal|mana|report", "You cannot be hurt in this world, so there is no health to watch."],
  [
    "list|sell|value|shop|trade|barter|haggle|pay|bribe",
    "There are no shops in this world. Try `give THING to SOMEONE`, or `talk to` them.",
  ],
  [
    "balance|gold|money|worth|deposit|withdraw|bank|coins",
    "This world keeps no count of money. `inventory` shows what you carry.",
  ],
  ["group|party|gtell", "There are no groups in this world, but you can `follow` someone."],
  ["time|date|weather", "This world keeps no clock or weather of its own. `look` shows how things are."],
  ["wake(?: up)?$|awake$", "You are wide awake already."],
  ["wake(?: up)?|rouse", "No one here needs waking. Try `talk to` them."],
  [
    "(?:quests?|hints?|journal|tasks?|goals?|clue|think|what now|what (?:do|should|can) i do)$",
    "This world keeps no list of quests. Try `talk to` whoever you meet, or `help`.",
  ],
  ["(?:yes|no|y|ok|okay|sure|maybe)$", "Nothing is waiting for your answer. To speak, use `say`."],
  ["(?:stop|cancel)$", "You are doing nothing now."],
  ["(?:xyzzy|plugh)$", "Nothing happens."],
  [
    "break|smash|cut|tear|rip|burn|tie|untie|fill|pour|wash|clean|swim|dive|wade|fly|fix|repair|mend|write|blow|hide|sneak|crawl|fish|row|sail|ride|cook|stir|lick|chop|paint|warm|make|build|wish|skip",
    "That is not a way to do anything in this world. Try `use`, `search` or `look at` something.",
  ],
]);

export const absent: Rephraser = {
  name: "absent",
  rephrase(actor, line) {
    const { commands, lead } = grammarOf(actor.world).parse(line);
    const [answer] = commands.length ? [] : (ANSWERS(line)[0] ?? []);
    if (!answer) return undefined;
    if (line.length === lead.length && showsPage(actor, lead)) return undefined;
    return refusal("not-in-this-world", withCode(answer.replace(/^That /, `"${capitalise(lead)}" `)));
  },
};
