import { excerpt } from "../text/grammar.js";
import { isOneOf, shownWord } from "../text/vocabulary.js";
import { longForm, type Option } from "./args.js";
import type { Command } from "./command.js";
import { says } from "./messages.js";
import type { Token } from "./tokens.js";

export type OptionValues = Record<string, string | boolean | undefined>;

/** Takes a command's options and adverbs out of its words. Returns a sentence if they are wrong. */
export function takeOptions(
  command: Command,
  adverbs: readonly string[],
  tokens: readonly Token[],
): { options: OptionValues; words: readonly Token[] } | string {
  const declared = command.options ?? [];
  const options: OptionValues = {};
  for (const option of declared) options[option.name] = option.takesValue ? undefined : false;
  for (const adverb of adverbs) {
    const option = declared.find((candidate) => candidate.adverb === adverb);
    if (!option) return says.wrongAdverb({ verb: shownWord(command.verb), adverb: shownWord(adverb) });
    options[option.name] = true;
  }
  if (!declared.length) return { options, words: tokens };

  // Literal text may hold anything, so a verb that takes some has its options first.
  const takesText = Object.values(command.args ?? {}).some((arg) => arg.kind === "text");
  const words: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (takesText && words.length) return { options, words: [...words, ...tokens.slice(at)] };
    if (token.bare === "--") return { options, words: [...words, ...tokens.slice(at + 1)] };
    const atEdge = !words.length || at === tokens.length - 1;
    const adverb =
      atEdge &&
      token.bare !== undefined &&
      declared.find(({ adverb }) => adverb && isOneOf([adverb], token.bare ?? ""));
    const isOption = token.bare === undefined ? /^--[\w-]+=/.test(token.text) : /^--?[a-z]/.test(token.bare);
    if (adverb) options[adverb.name] = true;
    else if (!isOption) words.push(token);
    else {
      const [, spelling = "", attached] = /^([^=]*)(?:=(.*))?$/s.exec(token.text) ?? [];
      for (const option of optionsSpelt(declared, spelling.toLowerCase())) {
        if (!option) return says.noOption({ option: excerpt(spelling) });
        const value = option.takesValue ? (attached ?? tokens[++at]?.text) : true;
        if (value === undefined) return says.optionNeedsValue({ option: longForm(option) });
        options[option.name] = value;
      }
    }
  }
  return { options, words };
}

const optionsSpelt = (declared: readonly Option[], spelling: string): (Option | undefined)[] =>
  spelling.startsWith("--")
    ? [declared.find((option) => longForm(option) === spelling)]
    : [...spelling.slice(1)].map((letter) => declared.find((option) => option.short === letter));
