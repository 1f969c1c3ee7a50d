// Speaking to a character by name, which asks it something.

import {
  canAddress,
  type Entity,
  fold,
  type Interpreter,
  instead,
  isRefusal,
  type ModuleApi,
  matchesFor,
  one,
  said,
  typedTokens,
  validate,
} from "../../../sdk.js";
import { askAbout } from "./actions.js";
import { canAsk, onlyCharacter } from "./checks.js";

const GREETING = /^(?:hello|hi|hey|ahoy|greetings|good (?:morning|afternoon|evening|day))\W*$/i;
const MAX_WORDS_IN_A_NAME = 3;

/** The name may run on into the topic, as in `ask Miss Tarn what…`, since one word of it is enough to find her. */
export function topicOf({ blueprint }: Entity, typed: string): string {
  const own = [blueprint.name, ...blueprint.ids].flatMap((name) => fold(name).split(" ").slice(1));
  const words = typed.replace(/[.?!]+$/, "").split(" ");
  const start = words.findIndex((word) => !own.includes(fold(word).replace(/[,:]$/, "")));
  return words
    .slice(Math.max(start, 0))
    .join(" ")
    .replace(/^(?:\p{L}+ly )?about /iu, "");
}

/** What is said keeps its own adverbs and its stop, so only what comes before its first plain word is left out. */
const withoutCourtesies = (typed: string, plain: string): string =>
  typed.slice(Math.max(0, typed.indexOf(plain.split(" ")[0] ?? ""))).trim();

/** `tarn, hello` and `tell tarn about coin`. */
export const addressing: Interpreter = {
  name: "addressing",
  stage: "unknown",
  interpret({ actor }, typed, plain) {
    const line = withoutCourtesies(typed, plain);
    const [, called, said] = /^([^,:]{1,40})[,:] ?(\S.*)$/.exec(line) ?? [];
    const told = typedTokens(/^tell (?:the )?(.+)$/i.exec(line)?.[1] ?? "");
    if (!called && !told.length) return "ignored";
    const splits = Array.from({ length: MAX_WORDS_IN_A_NAME }, (_, i) => [
      told.slice(0, i + 1).join(" "),
      told.slice(i + 1).join(" "),
    ]);
    for (const [name, words] of told.length ? splits.reverse() : [[called, said]]) {
      const listener =
        name && words
          ? matchesFor(actor, name.replace(/[,:]$/, ""), one(canAddress)).find(
              ({ target, details }) => target.isLiving && target !== actor && !details.length,
            )
          : undefined;
      if (!listener) continue;
      const isQuestion = !listener.target.isPlayer && /^about /i.test(words ?? "");
      return instead(`${isQuestion ? "ask" : "say to"} ${name?.replace(/[,:]$/, "")} ${words}`);
    }
    return "ignored";
  },
};

/** What is said to a character is put to it as a question, in which a greeting asks for its topics. */
export function answerWhenAddressed(api: ModuleApi): void {
  api.on(said, (ctx, { actor, target, words }) => {
    if (!target || target.isPlayer || !actor.isPlayer || validate(canAsk, { actor, thing: target })) return;
    const topic = GREETING.test(words) ? "" : words.replace(/[.?!]+$/, "");
    const turn = ctx.as(actor);
    turn.attempt(() => turn.perform(askAbout, { thing: target, topic, wasSaid: true }));
  });
}

const QUESTION_START =
  /^(?:(?:what|who|where)(?: is| are|['\u2019]?s)|what|how|when|why|do you|have you|can you|(?:got |is there |are there )?any) (?=\S)/i;

/** A question that is no command is put to the one character who is here. */
export const questions: Interpreter = {
  name: "questions",
  stage: "unknown",
  interpret({ actor }, typed, plain) {
    const line = withoutCourtesies(typed, plain);
    const topic = QUESTION_START.test(line)
      ? line.replace(/^(?:\S+(?: is| are)|(?:what|who|where)['\u2019]?s) /i, "")
      : undefined;
    const character = topic === undefined ? undefined : onlyCharacter(actor);
    return character && !isRefusal(character) && character.blueprint.topics
      ? instead(`ask about ${topic}`)
      : "ignored";
  },
};
