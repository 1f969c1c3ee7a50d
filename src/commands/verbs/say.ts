import { defineAction } from "../../actions/action.js";
import { narrated } from "../../actions/events.js";
import { proceeds } from "../../actions/interceptors.js";
import { one, text } from "../../parser/args.js";
import { defineCommand } from "../../parser/command.js";
import { matchesFor } from "../../parser/phrases.js";
import { validate } from "../../validation/check.js";
import { canAddress } from "../../validation/speech.js";
import type { Entity } from "../../world/entity.js";
import { reports } from "../messages.js";
import { ignorable, type Speech } from "../speech.js";

/** The actor has said `words` aloud in their room. */
export const said = ignorable(narrated<Speech>("say", reports.say, { sense: "heard" }));

const saidTo = ignorable(narrated<Speech>("say", reports.sayTo, { sense: "heard" }));

/** Speaks `words` to the room, or to `target` in the hearing of the room. */
export const say = defineAction<{ words: string; target?: Entity }>({
  name: "say",
  safe: true,
  perform(turn, speech) {
    turn.emit(speech.target ? saidTo : said, speech);
    // A script that answers speech does so at once, before the listeners, and so needs a moment of its own.
    proceeds(turn, { act: "said", words: speech.words });
  },
  report: null,
  hasWords: true,
  isAmbient: true,
});

const LISTENER = one(canAddress, { roots: ["here"] });
const MAX_WORDS_IN_A_NAME = 3;
const WORD = String.raw`[\p{L}\d'_.-]+`;
const SELECTOR = String.raw`\[[^\]]*\]`;

/** `to miss tarn, hello`. Where no one here has the name, as in `to be or not to be`, it is all just said. */
function addressed(actor: Entity, typed: string): { target: Entity; words: string } | undefined {
  for (let count = MAX_WORDS_IN_A_NAME; count > 0; count--) {
    const [, name, words] =
      new RegExp(
        `^to (?:the )?((?:${WORD} ){${count - 1}}${WORD}(?:${SELECTOR})*)[,:]? +(\\S.*)$`,
        "iu",
      ).exec(typed) ?? [];
    const isName = name !== undefined && !/(?:^| )(?:the|an?|some|all|it|them)$/i.test(name);
    const found = isName ? matchesFor(actor, name, LISTENER) : [];
    const match = found.find(
      ({ target, details }) => !details.length && !validate(canAddress, { actor, thing: target }),
    );
    if (match && words) return { target: match.target, words };
  }
  return undefined;
}

export const sayVerb = defineCommand({
  verb: "say",
  aliases: ["'"],
  summary: "Speak to everyone in the room.",
  help: '"say to ada hello", or "ada, hello", speaks to one of them, and the rest hear it too.',
  group: "Company",
  local: true,
  args: { words: text() },
  perform: (turn, { words }) =>
    turn.perform(say, (/^to /i.test(words) && addressed(turn.actor, words)) || { words }),
});
