import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("scripting", {
  badCount: "The count is a whole number from 1 up.",
  saved:
    '"{@code {name}}" now runs {count: "{line}"|those {count} lines}.{hides?  It takes the place of the command of that name.}',
  noAliases: 'You have no aliases or scripts. See "help scripting".',
  forgotten: '"{name}" is forgotten.',
  prompt: "script> ",
  subject: 'the script "{name}"',
  nothingSaved: "Nothing was saved.",
  stillTyping: 'You are still typing the lines of "{name}". Finish with "end", or "cancel".',
  begin:
    'Type the lines of "{name}", and then "end", or "cancel".{replaces?  They will replace those that it has.}',
  empty: "The script was empty, so nothing was saved.",
  named: "{name} now names {things}.",
  variable: "{name}: {things}",
  many: "{count} {count: thing|things}",
  nothing: "nothing that you can see",
  noVariables: 'You have named nothing. Try "let loot = here.all".',
  chain: "{earlier}, then {name}",
});

export const refuse = defineRefusals("scripting", {
  scriptSteps:
    "One line may run at most {limit} commands, so {isBegun? the rest of that one was left undone|nothing was repeated}.",
  scriptRecursion: '"{name}" calls itself ({chain}), so it was stopped.',
  scriptDepth: "Aliases, loops and braces cannot be nested more than {limit} deep.",
  scriptSyntax: "A {{ is never closed. Only in a saved script can its } be on a later line.",
  afterBrace: "Put a ; between a } and what follows it.",
  scriptWords: '"{name}" takes {orMore? at least }{words count} {count: word|words} after it.',
  aliasName: "A name is one word of up to 30 letters, digits, - and _, and does not start with -.",
  scriptForm:
    'Type "{name}" to run it, "alias {name}" to see it, "script {name}" to write it afresh, or "unalias {name}" to forget it.',
  aliasReserved: '"{name}" has to keep its meaning. Choose another name.',
  noAlias: 'You have no alias or script "{name}".{suggestion}',
  aliasCount: 'You can keep {limit} aliases and scripts. Remove one with "unalias".',
  aliasSize: "Your aliases and scripts together can hold {limit} characters.",
  aliasSecret: "A command that takes a password cannot be kept in an alias or a script.",
  scriptPause: 'A pause is a number of seconds, up to {longest}: "wait 2".',
  variableName: "A variable's name is a letter and then up to 29 letters, digits and _.",
  variableCount: 'You can keep {limit} variables. Forget one with "let NAME =".',
  noVariable: 'You have no variable "{name}".',
  aliasQuotes:
    'A \' starts speech here, and does not quote. Leave the quotes out: "alias {name} {commands}".',
});
