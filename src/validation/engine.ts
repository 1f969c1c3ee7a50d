// The one wording of each refusal that comes from the engine rather than from a verb.
import type { Refusal } from "./check.js";
import { defineRefusals } from "./refusals.js";

const refuse = defineRefusals("engine", {
  error: "Sorry, something went wrong there. Nothing has changed.",
  notSaved:
    "That could not be saved, so it did not happen. The world is read-only until its disk works again.",
  runaway: "That set off a chain of reactions with no end, so it was undone.",
  work: "That is too much work for one command, so nothing was done. Try a simpler one.",
  tooLarge: "{reason}, so nothing was done.",
  scriptText: "That script has produced too much text, so it was stopped.",
  more: "{count} other things were refused too.",
  lineLength: "That line is too long: the limit is {limit} characters.",
  queueFull: "More than {limit} lines were waiting, so some of what you sent was dropped.",
});

export const { error: crashed, notSaved, runaway, work: tooMuchWork, scriptText: scriptTooWordy } = refuse;
export const tooLarge = (reason: string): Refusal => refuse.tooLarge({ reason });
export const moreRefusals = (count: number): Refusal => refuse.more({ count });
export const lineTooLong = (limit: number): Refusal => refuse.lineLength({ limit });
export const tooManyLines = (limit: number): Refusal => refuse.queueFull({ limit });
