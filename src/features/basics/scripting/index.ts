import { defineModule, INTERPRETERS, type Interpreter, TOPICS } from "../../../sdk.js";
import { TEXT_SAVERS } from "../editor/index.js";
import { conditional } from "./conditions.js";
import { letVerb, unspacedLet } from "./let.js";
import { ALIAS_LIMIT, STEP_LIMIT } from "./limits.js";
import { forEach, repeat } from "./loops.js";
import { MACROS, macroNamed } from "./macros.js";
import { pause, waiting } from "./pause.js";
import { runScript } from "./run.js";
import { firstWord, holdsSecret } from "./split.js";
import { alias, script, scriptMode, scriptSaver, unalias } from "./verbs.js";

const HELP = `Put several commands on a line with ";" or "then": "open chest; get all from chest". They stop at the first refusal.
What is said runs to the end of the line, ";" and all. To go on after it, put it in braces: "{say Ready}; north".
"repeat 3 north" does something several times, and "for x in bag.all do look $x" once for each thing. Each takes the rest of the line, or what is in braces.
"if here.apple {get apple} else {look}" chooses, "wait 2" pauses, and a command that starts with # is a comment.
"let loot = bag.all[weight < 2]" names things, and "drop $loot" then means those very things.
"alias stash get $1; put $1 in bag" makes a command of your own. $1 to $9 are the words typed after it, $* is all of them, and $2* is all from the second on. "script NAME" saves one of several lines.`;

const MAY_BE_SCRIPT = /;|\bthen |^\s*(?:[{#]|(?:repeat|for|if|again|g|!)(?:\s|$))/i;

const interpreter: Interpreter = {
  name: "scripting",
  concerns: (actor, line) =>
    MAY_BE_SCRIPT.test(line) || Boolean(actor.get(MACROS) && macroNamed(actor, firstWord(line))),
  holdsSecret,
  interpret: (turn, line) => runScript(turn, line),
};

export const scriptingFeature = defineModule({
  name: "scripting",
  requires: ["editor", "exploration", "explain"],
  limits: [STEP_LIMIT, ALIAS_LIMIT],
  setup(api) {
    api.verb(alias, unalias, script, repeat, forEach, conditional, pause, letVerb);
    api.add(INTERPRETERS, unspacedLet);
    api.add(INTERPRETERS, waiting);
    api.add(INTERPRETERS, interpreter);
    api.add(INTERPRETERS, scriptMode);
    api.add(TEXT_SAVERS, scriptSaver);
    api.add(TOPICS, { name: "scripting", aliases: [";", "macros", "loops"], text: HELP });
  },
});

export { adoptAlias } from "./verbs.js";
