// Which choice a player means. A conversation takes only the lines that name one, so every command goes on working.

import {
  blueprintsWhere,
  commandsAllowed,
  confinementOf,
  defineAction,
  defineCommand,
  type Entity,
  fold,
  type Interpreter,
  instead,
  isMark,
  isRefusal,
  optional,
  parseFor,
  type Refusal,
  text,
  validate,
  type World,
} from "../../../sdk.js";
import { askAbout } from "../characters/index.js";
import { conversationKey } from "./components.js";
import { refuse, says } from "./messages.js";
import { choiceFor, follow, listOffers, type Offer, talkOf } from "./talk.js";

const NUMBER = /^#?(\d{1,3})[.)]?$/;

const hasConversations = (world: World): boolean => blueprintsWhere(world, conversationKey.of).length > 0;

const wordsOf = (line: string): string[] =>
  fold(line)
    .replace(/['\u2019]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

function withAllWords(offers: readonly Offer[], line: string): Offer[] {
  const typed = wordsOf(line).join(" ");
  return offers.filter((offer) => typed && wordsOf(offer.text).join(" ") === typed);
}

/** The choices that start with the words, or else have them all. A short word alone, such as "the", picks none out. */
function withSomeWords(offers: readonly Offer[], line: string): Offer[] {
  const typed = wordsOf(line);
  const whole = withAllWords(offers, line);
  if (whole.length || !typed.length) return whole;
  const isTelling = typed.some((word) => word.length > 3);
  return offers.filter((offer) => {
    const words = wordsOf(offer.text);
    return typed.every((word, index) => (isTelling ? words.includes(word) : words[index] === word));
  });
}

function offerNamed(offers: readonly Offer[], words: string): Offer | Refusal {
  const last = words.slice(words.lastIndexOf(" ") + 1);
  if (isMark(last)) return offers.find(({ mark }) => mark === last) ?? refuse.choiceGone();
  const number = NUMBER.exec(words)?.[1];
  if (number) return offers[Number(number) - 1] ?? refuse.noSuchChoice();
  const found = withSomeWords(offers, words);
  if (found.length > 1)
    return refuse.whichChoice({ numbers: found.map((each) => String(offers.indexOf(each) + 1)) });
  return found[0] ?? refuse.noSuchChoice();
}

/** Makes the choice that `words` name, by number or in words. It is private, and no confined area can force it. */
export const answerChoice = defineAction<{ words: string }>({
  name: "choose-answer",
  perform(turn, { actor, words }) {
    const talk = talkOf(actor);
    if (!talk) return refuse.noConversation();
    const { partner, offers } = talk;
    const offer = offerNamed(offers, words);
    if (isRefusal(offer)) return offer;
    const refused = partner.isLiving ? validate(askAbout.roles.thing, { actor, thing: partner }) : undefined;
    const choice = choiceFor(actor, partner, offer);
    if (refused || !choice) return refused ?? refuse.choiceGone();
    turn.tell(says.chosen({ choice: offer.text }));
    return follow(turn, actor, partner, choice);
  },
  isPrivate: true,
});

export const answerVerb = defineCommand({
  verb: "answer",
  summary: "Make a choice in a conversation, or see the choices again.",
  help: 'Begin with "talk to keeper". A choice\'s number or words are then enough, without "answer". Walking away ends it.',
  group: "Company",
  local: true,
  yields: true,
  menu: false,
  isOffered: hasConversations,
  args: { choice: optional(text()) },
  perform(turn, { choice }) {
    const { actor } = turn;
    if (choice !== undefined) return turn.perform(answerChoice, { words: choice });
    const talk = talkOf(actor);
    const list = talk && listOffers(talk.offers, (offer) => !!choiceFor(actor, talk.partner, offer));
    return list ? turn.tell(list) : refuse.noConversation();
  },
});

const isTalking = (actor: Entity): boolean => talkOf(actor) !== undefined;

/**
 * A number is a choice, and so are all of a choice's words, even if they read as a command, as "Tell me more" does. An
 * author could catch commands in that way, so in a confined area's conversation only a number comes before a command.
 */
export const wholeAnswers: Interpreter = {
  name: "whole-answers",
  isNeeded: hasConversations,
  concerns: isTalking,
  interpret({ actor }, typed) {
    const talk = talkOf(actor);
    const line = typed.trim();
    if (NUMBER.test(line)) return instead(`answer ${line}`);
    if (!talk || confinementOf(talk.partner)) return "ignored";
    const [offer, another] =
      [line, line.replace(/^say /i, "")]
        .map((each) => withAllWords(talk.offers, each))
        .find(({ length }) => length) ?? [];
    return instead(offer && (another ? `answer ${wordsOf(offer.text).join(" ")}` : `answer ${offer.mark}`));
  },
};

/** Whether the line is the first words of the choice, and more than one of them. */
function isStartOf({ text }: Offer, line: string): boolean {
  const typed = wordsOf(line);
  return typed.length > 1 && `${wordsOf(text).join(" ")} `.startsWith(`${typed.join(" ")} `);
}

/**
 * Some of a choice's words will do, if the line was not understood. One that starts with a verb must be how the choice
 * starts, so that `get key` is never "May I get the key?", and in a confined area it is left alone.
 */
export const partAnswers: Interpreter = {
  name: "part-answers",
  stage: "unknown",
  isNeeded: hasConversations,
  concerns: isTalking,
  interpret({ actor }, line) {
    const talk = talkOf(actor);
    if (!talk) return "ignored";
    const isAnswer = commandsAllowed(actor, parseFor(actor, line)).length
      ? !confinementOf(talk.partner) && talk.offers.some((offer) => isStartOf(offer, line))
      : withSomeWords(talk.offers, line).length > 0;
    return instead(isAnswer ? `answer ${wordsOf(line).join(" ")}` : undefined);
  },
};
