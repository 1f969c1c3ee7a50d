// The one wording of each refusal that comes from the engine rather than from a verb.
import { type Refusal, refusal } from "./check.js";

export const crashed = (): Refusal =>
  refusal("error", "Sorry, something went wrong there. Nothing has changed.");

export const notSaved = (): Refusal =>
  refusal(
    "not-saved",
    "That could not be saved, so it did not happen. The world is read-only until its disk works again.",
  );

export const runaway = (): Refusal =>
  refusal("runaway", "That set off a chain of reactions with no end, so it was undone.");

export const tooMuchWork = (): Refusal =>
  refusal("work", "That is too much work for one command, so nothing was done. Try a simpler one.");

export const tooLarge = (reason: string): Refusal => refusal("too-large", `${reason}, so nothing was done.`);

export const scriptTooWordy = (): Refusal =>
  refusal("script-text", "That script has produced too much text, so it was stopped.");

export const moreRefusals = (count: number): Refusal =>
  refusal("more", `${count} other things were refused too.`);

export const lineTooLong = (limit: number): Refusal =>
  refusal("line-length", `That line is too long: the limit is ${limit} characters.`);

export const tooManyLines = (limit: number): Refusal =>
  refusal("queue-full", `More than ${limit} lines were waiting, so some of what you sent was dropped.`);
