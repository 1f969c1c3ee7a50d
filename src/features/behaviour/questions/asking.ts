import {
  type Entity,
  fold,
  type Interpretation,
  type Interpreter,
  isOneOf,
  link,
  type Markup,
  plain,
  type Refusal,
  type Turn,
} from "../../../sdk.js";
import { fillText, runRules } from "../rules/index.js";
import { ANSWERS, type Asking, applyAnswers, nextQuestion, recordAnswer } from "./answers.js";
import { type Choice, hasQuestions, LONGEST_ANSWER } from "./components.js";
import { refuse, says } from "./messages.js";
import { closeWaitingRoom, waitingRoomOf } from "./waiting-room.js";

/** A link names its question, so that one which is tapped late cannot answer a later question. */
const commandFor = ({ question }: Asking, answer: string): string => `${question.name} ${answer}`;

function wording(asking: Asking): Markup {
  const { question, choices, scene } = asking;
  const text = fillText(question.text ?? "", scene);
  if (!choices)
    return `${text}\n${says.howToWrite({ usual: link(question.default, commandFor(asking, question.default)) })}`;
  const lines = choices.map((choice, index) =>
    says.choice({
      number: index + 1,
      text: link(fillText(choice.text ?? "", scene), commandFor(asking, choice.key)),
    }),
  );
  return [
    text,
    ...lines,
    says.howToChoose({ usual: 1 + choices.findIndex(({ key }) => key === question.default) }),
  ].join("\n");
}

const wordsOf = (text: string): string[] => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** By its number or its key, or by words that only one choice has. */
function choiceMeant({ scene }: Asking, choices: readonly Choice[], line: string): Choice | undefined {
  const typed = wordsOf(line);
  const named =
    (/^\d+\.?$/.test(line) && choices[Number(line) - 1]) || choices.find(({ key }) => key === fold(line));
  if (named) return named;
  const wordsIn = (choice: Choice): string[] => wordsOf(plain(fillText(choice.text ?? "", scene)));
  const fitting = choices.filter((choice) => typed.every((word) => wordsIn(choice).includes(word)));
  return fitting.length === 1
    ? fitting[0]
    : fitting.find((choice) => wordsIn(choice).join() === typed.join());
}

const linkedAnswer = (asking: Asking, line: string): string | undefined =>
  (asking.choices?.map(({ key }) => key) ?? [asking.question.default]).find(
    (answer) => commandFor(asking, answer) === line,
  );

function typedAnswer(asking: Asking, line: string): string | Refusal {
  const { question, choices } = asking;
  const given = line ? linkedAnswer(asking, line) : question.default;
  if (given) return given;
  if (!choices) return line.length > LONGEST_ANSWER ? refuse.answerTooLong({ limit: LONGEST_ANSWER }) : line;
  const refusal = refuse.notAnAnswer();
  return (
    choiceMeant(asking, choices, line)?.key ?? {
      ...refusal,
      message: `${refusal.message}\n${wording(asking)}`,
    }
  );
}

/** Brings a new character into the world if it has nothing left to answer, and says whether it did. */
export function enterIfDone(turn: Turn): boolean {
  const { actor } = turn;
  if (!actor.get(ANSWERS) || nextQuestion(actor)) return false;
  const hasWaited = waitingRoomOf(actor) !== undefined;
  closeWaitingRoom(actor, turn);
  applyAnswers(turn, actor);
  // The start room's rules did not hear the login, since the character was not there.
  if (hasWaited) runRules(turn, { event: "login", room: actor.outermost, player: actor });
  return true;
}

const pendingText = (who: Entity): Markup => {
  const asking = nextQuestion(who);
  return asking ? wording(asking) : "";
};

function answer(turn: Turn, { question }: Asking, given: string): undefined {
  recordAnswer(turn.actor, question, given);
  if (!enterIfDone(turn)) turn.tell(pendingText(turn.actor));
}

export const askingMode: Interpreter = {
  name: "questions",
  stage: "mode",
  isNeeded: hasQuestions,
  prompt(actor) {
    const asking = nextQuestion(actor);
    return asking && { prompt: `${asking.question.name}> ` };
  },
  reminder: pendingText,
  interpret(turn, typed): Interpretation {
    const asking = nextQuestion(turn.actor) as Asking;
    const line = typed.trim().replace(/\s+/g, " ");
    if (isOneOf(["quit"], fold(line))) return { instead: "quit" };
    if (isOneOf(["help", "look", "?"], fold(line))) return turn.tell(wording(asking));
    const given = typedAnswer(asking, line);
    return typeof given === "string" ? answer(turn, asking, given) : given;
  },
};

/** Links and buttons pass a mode by, so they are taken here. */
export const askingControls: Interpreter = {
  name: "questions-by-link",
  seesControls: true,
  isNeeded: hasQuestions,
  concerns: (actor, line) => nextQuestion(actor) !== undefined && !/^(?:quit|settings)\b/.test(line),
  interpret(turn, line) {
    const asking = nextQuestion(turn.actor) as Asking;
    const given = linkedAnswer(asking, line);
    return given ? answer(turn, asking, given) : refuse.questionsFirst();
  },
};
