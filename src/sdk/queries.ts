// Selectors, sums and properties.

export { AREA_KEYS, readableKeys } from "../areas/key-values.js";
export {
  columnAt,
  leavesOf,
  partsOf,
  type Select,
  type Step,
  selectsIn,
  selectsWithin,
  usesChance,
} from "../ospec/ast.js";
export { asOperand, type MatchReader, namesFor, readerOfSum } from "../ospec/conditions.js";
export { type Bounds, ospecWorkFor } from "../ospec/match.js";
export { parseSum } from "../ospec/parser.js";
export {
  isPlainToSee,
  NAME_SOURCES,
  type NameSource,
  PROPERTIES,
  type Property,
  type PropertyValue,
  type PropertyWords,
  propertiesIn,
  propertyOf,
} from "../ospec/properties.js";
export { VARIABLES } from "../ospec/reach.js";
export {
  type Comparison,
  compare,
  type Operator,
  operate,
  readFlagValue,
  type Sum,
  sumOfDice,
  totalOf,
} from "../ospec/sums.js";
export { maskBrackets, replaceOutsideBrackets } from "../text/brackets.js";
