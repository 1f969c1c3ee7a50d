// The package's public API. docs/modules.md and docs/api.md describe it, and a test holds them to this list.
export {
  type Arg,
  type Choosing,
  filePath,
  flag,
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
} from "./commands/args.js";
export { locked, opened, shut as closed, unlocked } from "./commands/closures.js";
export { type Command, type Declaration, defineCommand, VERBS } from "./commands/command.js";
export { emoted } from "./commands/company/emote.js";
export { told } from "./commands/company/tell.js";
export { whispered } from "./commands/company/whisper.js";
export { INTERPRETERS, type Interpreter } from "./commands/dispatch.js";
export {
  type Deed,
  defineEvent,
  type EventKind,
  type GameEvent,
  isEvent,
  loggedIn,
  loggedOut,
  narrated,
  shown,
  type Telling,
  unseen,
  witnesses,
} from "./commands/events.js";
export { ate, drank } from "./commands/everyday/eat.js";
export { wasRead } from "./commands/everyday/read.js";
export { searched } from "./commands/everyday/search.js";
export { sat, stood } from "./commands/everyday/sit.js";
export { used } from "./commands/everyday/use.js";
export { removed as tookOff, wielded, wore } from "./commands/everyday/wear.js";
export { FEEDS, type Feed, type FeedStream } from "./commands/feed.js";
export * from "./commands/games/index.js";
export { TOPICS, type Topic } from "./commands/help/pages.js";
export { defineModule, type Module, type ModuleApi } from "./commands/module.js";
export { defineService, type Log, type Service } from "./commands/services.js";
export { type Route, type Transfer, transfer } from "./commands/transfer.js";
export { entered, type Journey, left, travel } from "./commands/travel.js";
export { ask, type Moment, type Outcome, type Question, type Turn } from "./commands/turn.js";
export { markAnswered } from "./commands/unanswered.js";
export { dropped } from "./commands/verbs/drop.js";
export { took } from "./commands/verbs/get.js";
export { gave } from "./commands/verbs/give.js";
export { looked } from "./commands/verbs/look.js";
export { stowed } from "./commands/verbs/put.js";
export { said } from "./commands/verbs/say.js";
export type { EventRecord } from "./engine/client.js";
export type { Heard, Player, Reply } from "./engine/embedding/player.js";
export { type RunningWorld, type RunOptions, runWorld } from "./engine/embedding/run-world.js";
export { type TestOptions, type TestResult, testTranscripts } from "./engine/transcripts/test-file.js";
export * from "./games/index.js";
export { addressOf } from "./ospec/address.js";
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
export type { Term, TermScope } from "./ospec/terms.js";
export { link, type Markup, plain, type Style, styled, verbatim } from "./text/markup.js";
export { UserError } from "./user-error.js";
export {
  type Attempt,
  type Check,
  defineCheck,
  type Guard,
  permitted,
  type Refusal,
  type Requirement,
  refusal,
  validate,
} from "./validation/check.js";
export { canClose, canLock, canOpen, canUnlock } from "./validation/closures.js";
export { canDrink, canEat, canRead, canSitOn, canWear, canWield } from "./validation/everyday.js";
export { living, notSelf, reachable } from "./validation/reach.js";
export { hasRole } from "./validation/roles.js";
export { canLookAt, canLookInto } from "./validation/sight.js";
export {
  canDrop,
  canGive,
  canPartWith,
  canPut,
  canPutInto,
  canReachInto,
  canReceive,
  canTake,
  carried,
  fits,
  notWorn,
  portable,
} from "./validation/transfer.js";
export type { Blueprint, Exit } from "./world/blueprint.js";
export { DETAIL_SOURCES, type DetailSource, type Viewer } from "./world/details.js";
export type { Entity } from "./world/entity.js";
export {
  type Field,
  LOCKED,
  OPEN,
  passingField,
  type Role,
  savedField,
  savedTable,
  type Table,
} from "./world/fields.js";
export type { Limits } from "./world/limits.js";
export { listThings, The, the } from "./world/names.js";
export { findPlayer } from "./world/players.js";
export { type ExtensionPoint, extensionPoint } from "./world/registry.js";
export { canSee, contentsSeen, eyesOf } from "./world/sight.js";
export { spawn } from "./world/stock.js";
export type { World } from "./world/world.js";
