// What a line may mean where no form can say it, because it turns on the player's state or on what is here.

import {
  commandsAllowed,
  grammarOf,
  type Interpreter,
  instead,
  parseFor,
  runInTurns,
  showsPage,
  WORDS,
} from "../../../sdk.js";
import { postureOf } from "../posture/index.js";

const RISING =
  /^(?:(?:get|climb|hop|jump|step) (?:off|out|down)|leave|exit|dismount|rise|stand(?: up)? from|wake(?: up)?$)(?= |$)/i;
/** The part of the body is only the means: `warm my hands by the fire`. */
const BY_HAND =
  /^(\p{L}+) my (?:hands?|fingers?|feet|foot|toes?|face|self) (?:by|at|in|on|with|against|over) (.+)$/iu;

/** A guess is run only if it would work, and the player is told which it was. */
export const guesses: Interpreter = {
  name: "guesses",
  stage: "unknown",
  interpret({ actor }, _, line) {
    if (RISING.test(line) && postureOf(actor)) return instead("stand", true);
    // As a synonym this would come before the refusal of an order to a servant who is not here.
    if (/^order(?= |$)/i.test(line)) return instead(line.replace(/^order/i, "buy"));
    if (/^(?:look|search) for(?= |$)/i.test(line)) return instead("search", true);
    return BY_HAND.test(line) ? instead(line.replace(BY_HAND, "$1 $2"), true) : "ignored";
  },
};

/** The name of something in sight, alone, asks to see it. */
export const bareName: Interpreter = {
  name: "bare-name",
  stage: "unknown",
  interpret: ({ world }, _, line) =>
    !grammarOf(world).parse(line).commands.length && /^[\p{L}' -]{3,}$/u.test(line)
      ? instead(`examine ${line}`, true)
      : "ignored",
};

/** The name of a page of help, such as `socials`, asks to read it. */
export const barePage: Interpreter = {
  name: "bare-page",
  stage: "unknown",
  interpret({ actor }, _, line) {
    const { lead, commands } = parseFor(actor, line);
    return !commands.length && line.length === lead.length && showsPage(actor, lead)
      ? instead(`help ${lead}`)
      : "ignored";
  },
};

const DIVIDER = new RegExp(`([.,]? (?:${WORDS.and.join("|")}) |[.,] +)`, "i");

/** `s. s. w` and `get apple and eat it` are several commands, since a command follows each stop, comma or `and`. */
export const sentences: Interpreter = {
  name: "sentences",
  stage: "unknown",
  concerns: (_, line) => DIVIDER.test(line),
  interpret(turn, line) {
    const startsCommand = (text: string): boolean =>
      commandsAllowed(turn.actor, parseFor(turn.actor, text)).length > 0;
    const [first = "", ...pieces] = line.trim().replace(/\.$/, "").split(DIVIDER);
    const commands = [first];
    for (let at = 0; at < pieces.length; at += 2) {
      const [divider = "", piece = ""] = pieces.slice(at);
      if (startsCommand(piece)) commands.push(piece);
      else commands[commands.length - 1] += divider + piece;
    }
    return commands.length > 1 && startsCommand(commands[0] ?? "") ? runInTurns(turn, commands) : "ignored";
  },
};
