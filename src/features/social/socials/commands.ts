import { readFileSync } from "node:fs";
import {
  type Command,
  capitalise,
  clean,
  decodeAreaFile,
  defineCommand,
  defineMessages,
  one,
  optional,
  packageFile,
} from "../../../sdk.js";
import { addressee, gesture, writtenLines } from "./written.js";

const WORDS = /^\p{L}+(?: \p{L}+)*$/u;

interface Social {
  readonly verb: string;
  readonly alone: string;
  readonly at: string;
  readonly also: readonly string[];
}

function socialVerb({ verb, also }: Social, templateFor: (form: "alone" | "at") => string): Command {
  const words = also.filter((each) => !each.includes(" "));
  const phrases = also.filter((each) => each.includes(" "));
  return defineCommand({
    verb,
    aliases: words.length ? words : undefined,
    summary: `${capitalise(verb)}, by yourself or at someone here.`,
    group: "Socials",
    safe: true,
    minor: true,
    menu: { under: "Socials" },
    local: true,
    args: { someone: optional(one(addressee(verb))) },
    natural: [
      `${verb} at|to|with {someone}`,
      ...phrases.flatMap((phrase) => [phrase, `${phrase} {someone}`]),
    ],
    perform(turn, { someone: target }) {
      const template = templateFor(target ? "at" : "alone");
      const lines = writtenLines(turn.actor, verb, target) ?? { you: template, others: template };
      return turn.perform(gesture, { social: verb, target, lines });
    },
  });
}

function textOf(bytes: Uint8Array): string {
  try {
    return decodeAreaFile(bytes).text;
  } catch (error) {
    const { line, message } = error as Error & { line: number };
    throw new Error(`Line ${line}: ${message} Save the file as UTF-8.`);
  }
}

/** Reads a file of `{ "wave": { "alone": template, "at": template } }`. Throws an error that names what is wrong. */
function readSocials(file: string): Social[] {
  const socials: unknown = JSON.parse(textOf(readFileSync(file)));
  if (typeof socials !== "object" || !socials || Array.isArray(socials))
    throw new Error("It must hold one JSON object.");
  return Object.entries(socials).map(([name, social]) => {
    const { alone, at, also = [] } = social ?? {};
    if (!/^\p{L}+$/u.test(name) || typeof alone !== "string" || typeof at !== "string") {
      throw new Error(`"${clean(name)}" must be one word, with a text for "alone" and a text for "at".`);
    }
    if (!Array.isArray(also) || !also.every((each) => typeof each === "string" && WORDS.test(each)))
      throw new Error(`"also" in "${name}" must be a list of words or phrases.`);
    return { verb: name.toLowerCase(), alone, at, also };
  });
}

export const socialsIn = (file: string): Command[] =>
  readSocials(file).map((social) => socialVerb(social, (form) => social[form]));

/** Their texts are messages, with keys such as `socials.wave.alone` and `socials.wave.at`. */
export const SHIPPED_SOCIALS = readSocials(packageFile("data/socials.json")).map((social) => {
  const texts = defineMessages(`socials.${social.verb}`, { alone: social.alone, at: social.at });
  return socialVerb(social, (form) => texts[form].entry.text);
});
