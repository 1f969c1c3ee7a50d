import {
  CHOSEN_PRONOUNS,
  defineCommand,
  defineComponent,
  fold,
  optional,
  type Pronouns,
  phrase,
  pronounsOf,
  speechRefusal,
  USUAL_PRONOUNS,
} from "../../../sdk.js";
import { refuse, says } from "./messages.js";

const FORM = /^\p{L}[\p{L}\p{M}'’]{0,11}$/u;
const HOW = "she, he, they or it, or five words of up to 12 letters, as in xe/xem/xyr/xyrs/xemself";

/** Reads `she`, `she/her`, or all five forms. */
function readPronouns(typed: string): Pronouns | undefined {
  const forms = fold(typed)
    .split(/[/,\s]+/)
    .filter(Boolean);
  if (forms.length === 5)
    return forms.every((form) => FORM.test(form)) ? (forms as unknown as Pronouns) : undefined;
  return USUAL_PRONOUNS.find((usual) => forms.length > 0 && forms.every((form) => usual.includes(form)));
}

export const spellPronouns = (pronouns: Pronouns): string =>
  USUAL_PRONOUNS.some((usual) => usual.join() === pronouns.join())
    ? `${pronouns[0]}/${pronouns[pronouns[0] === pronouns[1] ? 2 : 1]}`
    : pronouns.join("/");

export const pronounsKey = defineComponent({
  key: "pronouns",
  safe: true,
  on: ["thing"],
  schema: ({ text }) => text.describe(`What messages call a character: ${HOW}.`),
  read(input, { reader, holder, key }) {
    const read = readPronouns(input);
    if (!read) reader.error(reader.valueAt(holder, key), `"pronouns" must be ${HOW}.`);
    return read;
  },
});

export const pronounsVerb = defineCommand({
  verb: "pronouns",
  summary: "Choose what messages call you: she, he, they, it, or words of your own.",
  help: `Give ${HOW}. Until you choose, and after "pronouns clear", they are they/them.`,
  group: "You",
  yields: true,
  args: { choice: optional(phrase()) },
  complete: () => ["she", "he", "they", "it", "clear"],
  perform(turn, { choice }) {
    const { actor, world } = turn;
    if (choice !== undefined) {
      const read = readPronouns(choice);
      if (!read && fold(choice) !== "clear") return refuse.badPronouns();
      const refused = read && !USUAL_PRONOUNS.includes(read) ? speechRefusal(actor) : undefined;
      if (refused) return refused;
      world.set(actor, CHOSEN_PRONOUNS, read);
    }
    return turn.tell(
      says.pronouns({ isNew: choice !== undefined, pronouns: spellPronouns(pronounsOf(actor)) }),
    );
  },
});
