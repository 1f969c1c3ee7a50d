import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("editor", {
  empty: "The text is empty.",
  prompt: "edit {number}> ",
  leftOut: 'That line was left out, and the text is put aside. "draft" will return to it.',
  stillWriting: 'Nothing was saved, and you are still writing. ".l" lists the text, and ".q" gives up.',
  nothingSaved: "Nothing was saved.",
  putAside: 'The text is put aside. "draft" returns to it.',
  wasWriting: 'You were writing {subject}. "draft" returns to it.',
  writing:
    'You are {isResumed? still }writing {subject}. End with "." on a line of its own. ".q" gives up, and ".h" lists the other commands.',
});

export const refuse = defineRefusals("editor", {
  textLength: "That was left out, as the limit is {limit} characters in {lines} lines.",
  noDraft: "You have no unfinished text.",
  noLine: "There is no line {number}: the text has {count} {count: line|lines}.",
  notInText: 'The text has no "{old}".',
  noSaver: "Your text is kept, but is not saved yet. Give the command that began it again, and then save.",
  unfinishedDraft: 'You have not finished {subject}. "draft" returns to it, to save it or give it up.',
});
