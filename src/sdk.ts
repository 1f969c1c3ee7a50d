// All that a feature may import of the kernel. `ospec-mud/unstable` exports it, so a world's module can do the same.
// To share another name, add it to the file in `sdk/` for the layer that declares it.

export { partsOf, type Step, selectsIn, usesChance } from "./ospec/ast.js";
export { asOperand, type MatchReader, namesFor, readerOfSum } from "./ospec/conditions.js";
export { type Bounds, ospecWorkFor } from "./ospec/match.js";
export { parseSum } from "./ospec/parser.js";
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
} from "./ospec/properties.js";
export { VARIABLES } from "./ospec/reach.js";
export {
  type Comparison,
  compare,
  type Operator,
  operate,
  readFlagValue,
  type Sum,
  sumOfDice,
  totalOf,
} from "./ospec/sums.js";
export * from "./sdk/actions.js";
export * from "./sdk/areas.js";
export * from "./sdk/commands.js";
export * from "./sdk/engine.js";
export * from "./sdk/ospec.js";
export * from "./sdk/parser.js";
export * from "./sdk/text.js";
export * from "./sdk/validation.js";
export * from "./sdk/world.js";
export { maskBrackets, replaceOutsideBrackets } from "./text/brackets.js";
