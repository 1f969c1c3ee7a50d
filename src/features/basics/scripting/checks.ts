// The one wording of each refusal that concerns aliases and scripts.
import { didYouMean, excerpt, type Refusal } from "../../../sdk.js";
import { refuse, says } from "./messages.js";

export const outOfSteps = (limit: number): Refusal => refuse.scriptSteps({ limit, isBegun: true });

export const tooManyRepeats = (limit: number): Refusal => refuse.scriptSteps({ limit, isBegun: false });

export const callsItself = (chain: readonly string[]): Refusal =>
  refuse.scriptRecursion({
    name: chain.at(-1),
    chain: chain.reduce((earlier, name) => says.chain({ earlier, name })),
  });

export const nestedTooDeep = (limit: number): Refusal => refuse.scriptDepth({ limit });

export const unclosedBrace = (): Refusal => refuse.scriptSyntax();

export const afterBrace = (): Refusal => refuse.afterBrace();

export const wrongWordCount = (name: string, count: number, orMore: boolean): Refusal =>
  refuse.scriptWords({ name, count, orMore });

export const badAliasName = (): Refusal => refuse.aliasName();

export const noSubcommands = (name: string): Refusal => refuse.scriptForm({ name });

export const reservedName = (name: string): Refusal => refuse.aliasReserved({ name });

export const noAlias = (name: string, suggestion?: string): Refusal =>
  refuse.noAlias({ name: excerpt(name), suggestion: didYouMean(suggestion) });

export const tooManyAliases = (limit: number): Refusal => refuse.aliasCount({ limit });

export const aliasesTooLong = (limit: number): Refusal => refuse.aliasSize({ limit });

export const secretInScript = (): Refusal => refuse.aliasSecret();

export const badPause = (longest: number): Refusal => refuse.scriptPause({ longest });

export const singleQuotes = (name: string, commands: string): Refusal =>
  refuse.aliasQuotes({ name: excerpt(name), commands: excerpt(commands) });
