// The package's public API. All of it is documented in docs/modules.md and docs/api.md.
export {
  type Arg,
  filePath,
  flag,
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
} from "./commands/args.js";
export { type Command, type Declaration, defineCommand } from "./commands/command.js";
export {
  type Deed,
  defineEvent,
  type EventKind,
  loggedIn,
  loggedOut,
  narrated,
  shown,
} from "./commands/events.js";
export { defineModule, type Module, type ModuleApi } from "./commands/module.js";
export { ask, type Moment, type Outcome, type Turn } from "./commands/turn.js";
export * from "./games/index.js";
export { OspecError } from "./ospec/ast.js";
export { type Expanded, expandObjects } from "./ospec/expand.js";
export {
  IGNORE_CLONES,
  LIMIT_ONE,
  MATCH_BLUEPRINTS,
  MATCH_DETAIL,
  type Match,
  STALE_CLONES,
  UPDATE_CONTEXT,
} from "./ospec/match.js";
export type { Term } from "./ospec/terms.js";
export type { Entity } from "./world/entity.js";
export type { World } from "./world/world.js";
