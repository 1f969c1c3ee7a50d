import { indented, type Refusal, refusal } from "../../../sdk.js";
import { refuse, says } from "./messages.js";

export const noEntry = (number: number): Refusal => refuse.noEdit({ number });

export const nothingToRevert = (isAdmin: boolean): Refusal => refuse.nothingToRevert({ isAdmin });

export const notAnEdit = (number: number): Refusal => refuse.notAnEdit({ number });

export const alreadyReverted = (number: number, by: number | undefined): Refusal =>
  refuse.alreadyReverted({ number, by });

/** `reason` is what the files would have against the result, where no line is changed twice. */
export function conflict(number: number, later: readonly string[], reason?: string): Refusal {
  const lines = later.length
    ? [indented(says.conflictWithEdits({ number }), later)]
    : [says.conflictWithFiles({ number })];
  return refusal("conflict", [...lines, ...(reason ? [reason] : [])].join("\n"));
}
