import { defineRefusals } from "../validation/refusals.js";
import { defineMessages } from "../world/messages.js";

export const refuse = defineRefusals("parser", {
  onlyOnShow: "{The thing} {thing: is|are} only on show.",
});

export const says = defineMessages("parser", {
  which: "Which do you mean: {or choices}?",
  moreChoices: "one of {count} more",
  neverMind: "Never mind, then.",
  whatMissing:
    '{kind: person=Whom|place=Where|What} do you want to {command}?{isText?  Type it, or "cancel".}',
  missingAfter: 'Something is missing after "{word}".',
  unclosedQuote: 'A " is never closed.',
  wrongAdverb: "You cannot {verb} {adverb}.",
  noOption: 'There is no option "{option}".',
  optionNeedsValue: "{option} needs a value.",
  detail: "the {detail}",
  detailOf: "the {detail} of {whole}",
  choiceHere: "{name} here",
  choiceCarried: "{name} that you carry",
  choiceHeld: "{name} that {the holder} has",
  choiceInside: "{name} {isOn? on|in} {the holder}",
});
