// The name of money, which follows from the message `money.name` both where it is shown and where it is typed.

import { fold, grammarOf, type Interpreter, perLanguage } from "../../../sdk.js";
import { hasMoney } from "./components.js";
import { says } from "./messages.js";

/** A number that takes the ordinary plural in any language. */
const SEVERAL = 100;
/** Between them these reach each plural form that a language may have. */
const COUNTS = [SEVERAL, 1, 2, 5];
const USUAL_WORDS = ["coins", "coin"];

/** "coin" or "coins". With no count, it is the name of money in general. */
export const moneyName = (count = SEVERAL): string => says.name({ count });

/** Each word that a player may type for money. The verbs' own words are always among them. */
export const moneyWords = perLanguage(() => [
  ...new Set([...COUNTS.map((count) => fold(moneyName(count))), ...USUAL_WORDS]),
]);

export const isMoneyWord = (words: string): boolean => moneyWords().includes(words);

const ownAmount = perLanguage(() => {
  const own = moneyWords()
    .filter((word) => word && !USUAL_WORDS.includes(word))
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return own.length ? new RegExp(`(?<=\\S )(?:${own.join("|")})(?= |$)`, "iu") : undefined;
});

/** Reads "give 5 credits to bob" as "give 5 coins to bob". A line that is no payment, such as speech, is left alone. */
export const namedAmounts: Interpreter = {
  name: "named-amounts",
  stage: "command",
  isNeeded: hasMoney,
  concerns: (_, line) => ownAmount()?.test(line) ?? false,
  interpret({ world }, line) {
    const usual = line.replace(ownAmount() as RegExp, "coins");
    const { readings } = grammarOf(world).parse(usual);
    const isPayment = readings.some(({ command, args }) => command.group === "Money" && "amount" in args);
    return { instead: isPayment ? usual : line };
  },
};
