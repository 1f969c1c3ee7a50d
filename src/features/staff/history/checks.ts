import { indented, type Refusal, refusal } from "../../../sdk.js";

export const noEntry = (number: number): Refusal =>
  refusal("no-edit", `There is no edit ${number} that you may read. "edits" lists them.`);

export const nothingToRevert = (isAdmin: boolean): Refusal =>
  refusal(
    "nothing-to-revert",
    isAdmin
      ? "There is no edit left to revert."
      : 'You have no edit left to revert. To revert another\'s, give its number from "edits".',
  );

export const notAnEdit = (number: number): Refusal =>
  refusal("not-an-edit", `Number ${number} changed no area file, so there is nothing to revert.`);

export const alreadyReverted = (number: number, by: number | undefined): Refusal =>
  refusal("already-reverted", `Edit ${number} has been reverted already. "revert ${by}" brings it back.`);

/** `reason` is what the files would have against the result, where no line is changed twice. */
export function conflict(number: number, later: readonly string[], reason?: string): Refusal {
  const lines = later.length
    ? [
        indented(
          `Edit ${number} cannot be reverted, as later edits conflict with it. Revert these first:`,
          later,
        ),
      ]
    : [`Edit ${number} cannot be reverted, as later changes to the area files conflict with it.`];
  return refusal("conflict", [...lines, ...(reason ? [reason] : [])].join("\n"));
}
