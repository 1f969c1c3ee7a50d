// Finding things with the query language.

export {
  addressOf,
  type Expanded,
  expand,
  expandObjects,
  IGNORE_CLONES,
  LIMIT_ONE,
  MATCH_BLUEPRINTS,
  MATCH_DETAIL,
  type Match,
  OspecError,
  type Pool,
  PROPERTIES,
  type Property,
  type PropertyValue,
  type PropertyWords,
  type Search,
  STALE_CLONES,
  type Term,
  type TermScope,
  UPDATE_CONTEXT,
} from "../sdk.js";
