// What features may use of the query language.

export { addressOf, asName, lastingAddressOf, stepsWithin } from "../ospec/address.js";
export { KEYWORDS, type Ospec, OspecError, type Path, spell } from "../ospec/ast.js";
export { contextOf, setContext } from "../ospec/context.js";
export { type Expanded, expand, expandObjects } from "../ospec/expand.js";
export {
  distinct,
  IGNORE_CLONES,
  identityOf,
  LIMIT_ONE,
  MATCH_BLUEPRINTS,
  MATCH_DETAIL,
  type Match,
  matchOf,
  type Pool,
  Scope,
  STALE_CLONES,
  UPDATE_CONTEXT,
} from "../ospec/match.js";
export { parseOspec } from "../ospec/parser.js";
export { keyPath } from "../ospec/paths.js";
export {
  PROPERTIES,
  type Property,
  type PropertyValue,
  propertiesIn,
  propertyOf,
} from "../ospec/properties.js";
export {
  asDefined,
  oneOfEach,
  type QueryRow,
  type QueryTable,
  queryMatches,
  queryScope,
  queryTable,
} from "../ospec/query.js";
export { Resolver, type Search } from "../ospec/resolve.js";
export { termStep } from "../ospec/steps.js";
export { type Term, type TermScope, termFor } from "../ospec/terms.js";
export { inColumns } from "../text/columns.js";
