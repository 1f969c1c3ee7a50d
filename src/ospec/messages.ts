import { defineMessages } from "../world/messages.js";

export const says = defineMessages("ospec", {
  syntaxError: "Syntax error at column {column}: {reason}",
  unknownProperty: "Unknown property at column {column}: {reason}",
  noProperty:
    'there is no property "{name}". {meant? Did you mean "{meant}"?|See "help ospec" for those that there are.}',
  tooLong: "That ospec is too long: the limit is {limit} characters.",
  tooCostly: "That ospec is too much work to answer. Try a simpler one.",
  theEnd: "the end",
  groupsTooDeep: "groups are nested too deeply; the limit is {limit}.",
  tooDeep: "it is nested more than {limit} deep.",
  badDice: "roll 1 to {limit} dice, each with a side or more.",
  unclosedGroup: 'a "(" is never closed.',
  unclosedSelector: 'a "[" is never closed. End it with "]".',
  unclosedQuote: "a quote is never closed.",
  loneBackslash: 'a "\\" needs a character after it.',
  noName: "expected a name before {found}.",
  noNameForSelector: 'expected a name before "[", as in "all[open]".',
  secondExcept: 'one "except" is enough: write "all except (this,that)".',
  closesNothing: "{isInSum? a|this} {found} closes nothing.",
  noDot: 'expected "." or "," before {found}.',
  meaningless: '{found} means nothing there.{word?  Write "{word}".}{isRange?  A range is written "[2..4]".}',
  noValue: 'a value is missing before {found}.{isFirst?  Try "[open]", "[by weight]" or "[2]".}',
  spaceAfterFunction: 'put no space between {name} and its "(".',
  noFunction: "there is no function {name}. There are count, sum, flag, min, max and abs.",
  cannotFollow: '{found} cannot follow {before}.{isSelector?  Put "and", "or" or a sign between them.}',
  notAnOspec: "what stands in its brackets is not an ospec: {reason}",
});
