// What features may use of the parser.

export {
  type Arg,
  type Choosing,
  filePath,
  flag,
  isLiteralText,
  nameText,
  type Option,
  one,
  optional,
  part,
  parts,
  phrase,
  quietly,
  some,
  text,
  valued,
  wholeNumber,
  word,
} from "../parser/args.js";
export { runWithAuthority } from "../parser/authority.js";
export { refusalFor } from "../parser/bind.js";
export { LAST_COMMAND, runInTurns } from "../parser/carry-out.js";
export { chooseOne } from "../parser/choose-one.js";
export {
  type Command,
  commandRefusal,
  type Declaration,
  DIALECTS,
  type Dialect,
  defineCommand,
  type Synonym,
  VERBS,
} from "../parser/command.js";
export { isMeantForArea } from "../parser/earshot.js";
export { isPreposition, PRONOUNS, WORDS } from "../parser/english.js";
export { formsOf } from "../parser/forms.js";
export type { Found } from "../parser/found.js";
export { commandsAllowed, grammarOf, parseFor } from "../parser/grammar.js";
export { INTERPRETERS, type Interpretation, type Interpreter, instead } from "../parser/interpreters.js";
export { type MenuHint, MORE_MENU } from "../parser/menu-hint.js";
export { awaitsAnswer } from "../parser/modes.js";
export { findFor, matchesFor, ospecFor, whyNothing } from "../parser/phrases.js";
export { rememberAntecedents } from "../parser/pronouns.js";
export { inSight } from "../parser/sight.js";
export { tokenise, typedTokens } from "../parser/tokens.js";
export { usageOf } from "../parser/usage.js";
