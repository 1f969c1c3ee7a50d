// What features may use of text, markup and English.

export { withCode } from "../text/code.js";
export { ago, DURATION, seconds, spellDuration } from "../text/durations.js";
export { fill as fillTemplate, type Gender, type Noun, type Scope as TemplateScope } from "../text/fill.js";
export {
  excerpt,
  fold,
  listed,
  listedUpTo,
  numberWord,
  readNumber,
  singular,
  tally,
  withoutArticle,
} from "../text/grammar.js";
export { language, perLanguage, speaking } from "../text/language.js";
export {
  authored,
  COLOURS,
  capitalise,
  clean,
  cleanLines,
  link,
  type Markup,
  plain,
  type Style,
  styled,
  verbatim,
} from "../text/markup.js";
export { memoised } from "../text/memo.js";
export { closest } from "../text/suggest.js";
export {
  parseTemplate,
  placeholdersOf,
  type Template,
  withPlainBraces,
  withStyles,
} from "../text/template.js";
export { engineWord, isOneOf, shownWord } from "../text/vocabulary.js";
export { fitsPattern } from "../text/wildcard.js";
export { definiteNoun, personNoun } from "../world/nouns.js";
