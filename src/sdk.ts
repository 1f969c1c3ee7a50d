// All that a feature may import. The package exports it, so a world's own module can do whatever a feature does.

export {
  ACTIONS,
  type Act,
  type Action,
  type ActionDeclaration,
  type AnyAction,
  defineAction,
} from "./actions/action.js";
export {
  type ActorEvent,
  commanded,
  defineEvent,
  type EventKind,
  fadedOut,
  type GameEvent,
  isEvent,
  loggedIn,
  loggedOut,
  narrated,
  shown,
  shownAsAuthored,
  staffActed,
  type Telling,
  unseen,
  witnesses,
} from "./actions/events.js";
export { INTERCEPTORS, type Interception, type Interceptor, proceeds } from "./actions/interceptors.js";
export { listenersOf, performed } from "./actions/listeners.js";
export { forgetListed, indexListed, isMark, markOf, noteListed } from "./actions/marks.js";
export { notify } from "./actions/notify.js";
export { refusalOf } from "./actions/perform.js";
export {
  defineService,
  LOG,
  type Log,
  MODULE_SOURCES,
  type ModuleSource,
  type Replicate,
  SERVER,
  SESSIONS,
  type Service,
} from "./actions/services.js";
export {
  ask,
  LAST_REFUSAL,
  type Outcome,
  QUESTION,
  type Question,
  type Turn,
  type TurnContext,
} from "./actions/turn.js";
export { compact } from "./areas/compact.js";
export {
  type CheckContext,
  COMPONENTS,
  type Component,
  type ComponentHolder,
  defineComponent,
} from "./areas/component.js";
export { type Draft, type Kind, keyOf, locationOf } from "./areas/draft.js";
export type { Linked, LinkedArea } from "./areas/link.js";
export type { Problem } from "./areas/problems.js";
export { advice, readPeriod, referAll, warnUnlessLiving } from "./areas/read-values.js";
export type { AreaReader } from "./areas/reader.js";
export type { SchemaKit } from "./areas/values.js";
export { decode as decodeAreaFile, encode as encodeAreaFile } from "./areas/yaml/encoding.js";
export { spelling } from "./areas/yaml/scalars.js";
export { SourceLocation } from "./areas/yaml/source.js";
export { runWithAuthority } from "./commands/authority.js";
export {
  close,
  closed,
  type Handling,
  lock,
  locked,
  open,
  opened,
  unlock,
  unlocked,
} from "./commands/closures.js";
export { exitsLine } from "./commands/describe/rooms.js";
export {
  SECTIONS,
  type Section,
  type View,
} from "./commands/describe/sections.js";
export { describeContents, indented } from "./commands/describe/things.js";
export { type DataMessage, FEEDS, type Feed, type FeedStream } from "./commands/feed.js";
export type { RoomInfo } from "./commands/feed-messages.js";
export { showsPage, TOPICS, type Topic } from "./commands/help/pages.js";
export { preferCarried, takeInHand } from "./commands/in-hand.js";
export { defineModule, type Module, type ModuleApi } from "./commands/module.js";
export { ignorable, type Speech } from "./commands/speech.js";
export { stateFeed, textPanel, valueFeed } from "./commands/state-feed.js";
export { PROMPTS, type PromptSource, STATUS_PARTS, type StatusPart } from "./commands/status.js";
export { onTimer, type SavedTimer, savedTimer, startTimer, stopTimer } from "./commands/timers.js";
export { type Route, type Transfer, transfer } from "./commands/transfer.js";
export {
  arrivedIn,
  convey,
  entered,
  type Journey,
  left,
  prepareArrival,
  showArrival,
  travel,
  walk,
} from "./commands/travel.js";
export { markAnswered, offer, whenUnanswered } from "./commands/unanswered.js";
export { drop, dropped } from "./commands/verbs/drop.js";
export { take, took } from "./commands/verbs/get.js";
export { gave, give } from "./commands/verbs/give.js";
export { look, looked, type Sight, showAll } from "./commands/verbs/look.js";
export { put, stowed } from "./commands/verbs/put.js";
export { said, say } from "./commands/verbs/say.js";
export {
  type AreaChange,
  BACKUP,
  EditLeavesErrors,
  type Proposal,
  redefined,
  WORKSHOP,
  type Workbench,
  type Workshop,
} from "./commands/workshop.js";
export type { EventRecord } from "./engine/client.js";
export { isLinkDown } from "./engine/link-down.js";
export { deleteAccount, exportPlayer, noSuchAccount, renameAccount } from "./engine/login/account-changes.js";
export { updateAccount } from "./engine/login/accounts.js";
export { badInvitation } from "./engine/login/checks.js";
export {
  describeInvitations,
  endInvitation,
  INVITATION_DAYS,
  issueInvitations,
} from "./engine/login/invitations.js";
export { LOGIN_CHECKS, type LoginCheck } from "./engine/login/methods.js";
export { registered } from "./engine/login/register-verb.js";
export { familyOf } from "./engine/subscriber.js";
export { addressOf, asName, stepsWithin } from "./ospec/address.js";
export { KEYWORDS, type Ospec, OspecError, type Path, spell } from "./ospec/ast.js";
export { contextOf, setContext } from "./ospec/context.js";
export { type Expanded, expand, expandObjects } from "./ospec/expand.js";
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
} from "./ospec/match.js";
export { parseOspec } from "./ospec/parser.js";
export { keyPath } from "./ospec/paths.js";
export { Resolver, type Search } from "./ospec/resolve.js";
export { termStep } from "./ospec/steps.js";
export type { Term, TermScope } from "./ospec/terms.js";
export { packageFile } from "./package-files.js";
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
} from "./parser/args.js";
export { refusalFor } from "./parser/bind.js";
export { LAST_COMMAND, runInTurns } from "./parser/carry-out.js";
export { chooseOne } from "./parser/choose-one.js";
export {
  type Command,
  commandRefusal,
  type Declaration,
  DIALECTS,
  type Dialect,
  defineCommand,
  type Synonym,
  VERBS,
} from "./parser/command.js";
export { isPreposition, PRONOUNS, WORDS } from "./parser/english.js";
export { formsOf } from "./parser/forms.js";
export type { Found } from "./parser/found.js";
export { commandsAllowed, grammarOf, parseFor } from "./parser/grammar.js";
export { INTERPRETERS, type Interpretation, type Interpreter, instead } from "./parser/interpreters.js";
export { type MenuHint, MORE_MENU } from "./parser/menu-hint.js";
export { awaitsAnswer } from "./parser/modes.js";
export { findFor, matchesFor, whyNothing } from "./parser/phrases.js";
export { inSight } from "./parser/sight.js";
export { tokenise } from "./parser/tokens.js";
export { usageOf } from "./parser/usage.js";
export { withCode } from "./text/code.js";
export { ago, DURATION, seconds, spellDuration } from "./text/durations.js";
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
} from "./text/grammar.js";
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
} from "./text/markup.js";
export { memoised } from "./text/memo.js";
export { closest } from "./text/suggest.js";
export { fitsPattern } from "./text/wildcard.js";
export { UserError } from "./user-error.js";
export {
  type Attempt,
  type Check,
  defineCheck,
  GUARDS,
  type Guard,
  isRefusal,
  needs,
  permitted,
  type Refusal,
  type Requirement,
  refusal,
  validate,
} from "./validation/check.js";
export { canClose, canLock, canOpen, canUnlock, keyFor } from "./validation/closures.js";
export { lineTooLong } from "./validation/engine.js";
export { CAME_FROM, canGoTo, destinationOf, findExit, findWay, passage } from "./validation/passage.js";
export { didYouMean, gone, nothingThere, onlyOne, wrongForm } from "./validation/phrasing.js";
export { nameFault } from "./validation/player-names.js";
export { living, notSelf, reachable } from "./validation/reach.js";
export {
  askAnAdmin,
  buildable,
  hasRole,
  lacksRole,
  mayUse,
  notOfHigherRole,
  outOfReach,
  refusalToBuild,
} from "./validation/roles.js";
export { canLookAt, canLookInto, cannotSee, sighted } from "./validation/sight.js";
export {
  canAddress,
  ignores,
  LONGEST_KEPT_MESSAGE,
  listening,
  overlong,
  playerNamed,
  speechRefusal,
} from "./validation/speech.js";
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
  obtainable,
  portable,
} from "./validation/transfer.js";
export { inOrOn, needsRole, noExit, thingInUse, whichWay, yourself } from "./validation/wording.js";
export { type AccountRole, FORMER_NAMES, findAccount, ROLES, roleOf, setRole } from "./world/accounts.js";
export {
  areaAround,
  CONFINED_AREAS,
  confinementOf,
  homeAreaOf,
  isConfined,
  isConfinedArea,
  isInEffect,
  isWithinReach,
  mayAffect,
  mayBuild,
  namesInFiles,
} from "./world/authority.js";
export type { Area, Blueprint, Detail, Exit, Placement } from "./world/blueprint.js";
export { areaOf, type Definitions } from "./world/blueprint.js";
export type { Cause } from "./world/cause.js";
export {
  DETAIL_SOURCES,
  type DetailPath,
  type DetailSource,
  detailsSeen,
  type Viewer,
  writtenDetail,
} from "./world/details.js";
export { exitName, fullDirection, oppositeOf, shortDirection } from "./world/directions.js";
export { areaEdited, type Edit, type EditTarget, editTargetOf, referenceTo } from "./world/edits.js";
export { Entity } from "./world/entity.js";
export {
  EXIT_CHANGES,
  type Field,
  type FieldOptions,
  GUEST,
  HOME,
  LOCKED,
  managedFields,
  OPEN,
  REVEALED,
  ROLE,
  type Role,
  savedField,
  savedTable,
  type Table,
  transientField,
} from "./world/fields.js";
export { type FlagHolder, type FlagValue, flagOf, flagsOf, setFlag } from "./world/flags.js";
export { blueprintsNotIn, cachedBy, type Group, groupsOf } from "./world/groups.js";
export { defineLimit, type Limit, type Limits } from "./world/limits.js";
export { blueprintsWhere } from "./world/lookup.js";
export { type MergeOptions, type MergeReport, mergeDefinitions } from "./world/merge/index.js";
export { reusing } from "./world/merge/reuse.js";
export { clearAway } from "./world/merge/settle.js";
export { NAME_NOTES, type NameNote } from "./world/name-notes.js";
export { alike, counted, listThings, The, TheIs, the } from "./world/names.js";
export { deletedName, PLAYER_DATA, type PlayerData, rowsByPlayer, updateRows } from "./world/player-data.js";
export { carrierOf, findPlayer } from "./world/players.js";
export {
  CHOSEN_PRONOUNS,
  type Pronouns,
  pronounFor,
  pronounsOf,
  statedPronouns,
  THEY,
  USUAL_PRONOUNS,
} from "./world/pronouns.js";
export { type Quota, quotaOf } from "./world/quotas.js";
export { type ExtensionPoint, extensionPoint, type OptionalHook } from "./world/registry.js";
export {
  appearsOnline,
  canSee,
  contentsSeen,
  doorOf,
  doorsOf,
  everythingSeen,
  exitsOf,
  eyesOf,
  INVISIBLE,
  isBlind,
  isInView,
  isInvisible,
  isInvisibleTo,
  isObscured,
  isOpaque,
  SIGHT_RULES,
  type SightRule,
  showsTo,
  usableExits,
  usersSeenBy,
} from "./world/sight.js";
export { atOnce, inSlices, mapSliced, type Sliced } from "./world/slices.js";
export {
  applyPlacement,
  fillSlot,
  homeOf,
  isAtHome,
  slotsOf,
  spawn,
  startingContents,
} from "./world/stock.js";
export { hasVisited, noteVisit } from "./world/visits.js";
export { metered, TooLarge } from "./world/work.js";
export type { World } from "./world/world.js";
