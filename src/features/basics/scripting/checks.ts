// The one wording of each refusal that concerns aliases and scripts.
import { didYouMean, excerpt, numberWord, type Refusal, refusal, tally } from "../../../sdk.js";

export const outOfSteps = (limit: number): Refusal =>
  refusal(
    "script-steps",
    `One line may run at most ${limit} commands, so the rest of that one was left undone.`,
  );

export const tooManyRepeats = (limit: number): Refusal =>
  refusal("script-steps", `One line may run at most ${limit} commands, so nothing was repeated.`);

export const callsItself = (chain: readonly string[]): Refusal =>
  refusal(
    "script-recursion",
    `"${chain.at(-1)}" calls itself (${chain.join(", then ")}), so it was stopped.`,
  );

export const nestedTooDeep = (limit: number): Refusal =>
  refusal("script-depth", `Aliases, loops and braces cannot be nested more than ${limit} deep.`);

export const unclosedBrace = (): Refusal =>
  refusal("script-syntax", "A { is never closed. Only in a saved script can its } be on a later line.");

export const afterBrace = (): Refusal => refusal("script-syntax", "Put a ; between a } and what follows it.");

export const wrongWordCount = (name: string, count: number, orMore: boolean): Refusal =>
  refusal(
    "script-words",
    `"${name}" takes ${orMore ? "at least " : ""}${tally(count, "word", numberWord)} after it.`,
  );

export const badAliasName = (): Refusal =>
  refusal(
    "alias-name",
    "A name is one word of up to 30 letters, digits, - and _, and does not start with -.",
  );

export const noSubcommands = (name: string): Refusal =>
  refusal(
    "script-form",
    `Type "${name}" to run it, "alias ${name}" to see it, "script ${name}" to write it afresh, or "unalias ${name}" to forget it.`,
  );

export const reservedName = (name: string): Refusal =>
  refusal("alias-reserved", `"${name}" has to keep its meaning. Choose another name.`);

export const noAlias = (name: string, suggestion?: string): Refusal =>
  refusal("no-alias", `You have no alias or script "${excerpt(name)}".${didYouMean(suggestion)}`);

export const tooManyAliases = (limit: number): Refusal =>
  refusal("alias-count", `You can keep ${limit} aliases and scripts. Remove one with "unalias".`);

export const aliasesTooLong = (limit: number): Refusal =>
  refusal("alias-size", `Your aliases and scripts together can hold ${limit} characters.`);

export const secretInScript = (): Refusal =>
  refusal("alias-secret", "A command that takes a password cannot be kept in an alias or a script.");

export const badPause = (longest: number): Refusal =>
  refusal("script-pause", `A pause is a number of seconds, up to ${longest}: "wait 2".`);

export const singleQuotes = (name: string, commands: string): Refusal =>
  refusal(
    "alias-quotes",
    `A ' starts speech here, and does not quote. Leave the quotes out: "alias ${excerpt(name)} ${excerpt(commands)}".`,
  );
