import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("history", {
  conflictWithEdits: "Edit {number} cannot be reverted, as later edits conflict with it. Revert these first:",
  conflictWithFiles: "Edit {number} cannot be reverted, as later changes to the area files conflict with it.",
  time: "{time} UTC",
  revertedBy: " [reverted by {number}]",
  hunk: "@@ line {line}",
  earlier: '"{command}" lists earlier ones.',
  none: "There is nothing like that in the history.",
  reverted: "You revert edit {number}, by {by}: {line}",
  moreLines: "There are {count} more lines.",
  file: "{file}{isNew?  (new)|{isDeleted?  (deleted)}}",
  operator: "the operator",
});

export const refuse = defineRefusals("history", {
  noEdit: 'There is no edit {number} that you may read. "edits" lists them.',
  nothingToRevert:
    '{isAdmin? There is no edit left to revert.|You have no edit left to revert. To revert another\'s, give its number from "edits".}',
  notAnEdit: "Number {number} changed no area file, so there is nothing to revert.",
  alreadyReverted: 'Edit {number} has been reverted already. "revert {by}" brings it back.',
});
