// What features may use of entities, blueprints, state and sight.

export {
  ACCOUNTS,
  type AccountRole,
  FORMER_NAMES,
  findAccount,
  ROLES,
  roleOf,
  setRole,
} from "../world/accounts.js";
export {
  areaAround,
  CONFINED_AREAS,
  confinementOf,
  hasConfinedAreas,
  homeAreaOf,
  isConfined,
  isConfinedArea,
  isInEffect,
  isWithinReach,
  mayAffect,
  mayBuild,
  namesInFiles,
} from "../world/authority.js";
export type { Area, Blueprint, Detail, Exit, HelpEntry, Placement } from "../world/blueprint.js";
export { areaOf, type Definitions, withOwnKeys } from "../world/blueprint.js";
export { mayCreate } from "../world/bounds.js";
export {
  AUTHOR_SHARE,
  authorsOf,
  BUDGETS,
  type Budget,
  isUntrusted,
  requireBudget,
  spellAmount,
  spellBudget,
  standingOf,
  untrustedAreasOf,
  usedByAuthor,
} from "../world/budgets.js";
export type { Cause } from "../world/cause.js";
export { hasRoomForThings } from "../world/census.js";
export { Derived } from "../world/derived.js";
export {
  DETAIL_SOURCES,
  type DetailPath,
  type DetailSource,
  detailNames,
  detailsSeen,
  type Viewer,
  writtenDetail,
} from "../world/details.js";
export { exitName, fullDirection, oppositeOf, shortDirection } from "../world/directions.js";
export { DISPLAYS, type DisplaySource, makeDisplay } from "../world/displays.js";
export { areaEdited, type Edit, type EditTarget, editTargetOf, referenceTo } from "../world/edits.js";
export { Entity } from "../world/entity.js";
export {
  COPY,
  differOnlyIn,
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
} from "../world/fields.js";
export { type FlagHolder, type FlagValue, flagOf, flagsOf, setFlag } from "../world/flags.js";
export { blueprintsNotIn, cachedBy, type Group, groupsOf } from "../world/groups.js";
export { sortedJson } from "../world/json.js";
export { defineLimit, type Limit, type Limits } from "../world/limits.js";
export { append } from "../world/lists.js";
export { blueprintsWhere, onlyWithKeys } from "../world/lookup.js";
export { makeRoom, type RoomPlan, setExit } from "../world/made-rooms.js";
export { type MergeOptions, type MergeReport, mergeDefinitions } from "../world/merge/index.js";
export { reusing } from "../world/merge/reuse.js";
export { clearAway } from "../world/merge/settle.js";
export { defineMessages, type Message, type MessageValues } from "../world/messages.js";
export { NAME_NOTES, type NameNote } from "../world/name-notes.js";
export { alike, counted, listThings, The, TheIs, the } from "../world/names.js";
export { COPY_CHOOSERS, clonesOf, copiedPlaces, copyAround, placeFrom } from "../world/places.js";
export { deletedName, PLAYER_DATA, type PlayerData, rowsByPlayer, updateRows } from "../world/player-data.js";
export { carrierOf, findPlayer } from "../world/players.js";
export {
  CHOSEN_PRONOUNS,
  type Pronouns,
  pronounFor,
  pronounsOf,
  statedPronouns,
  THEY,
  USUAL_PRONOUNS,
} from "../world/pronouns.js";
export { type Quota, quotaOf } from "../world/quotas.js";
export { dependOnAnswer } from "../world/readings.js";
export { type ExtensionPoint, extensionPoint, type OptionalHook } from "../world/registry.js";
export { requireRoomForEdit, sizeOf } from "../world/saved-bytes.js";
export { wouldTrap } from "../world/settled.js";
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
} from "../world/sight.js";
export { atOnce, inSlices, mapSliced, type Sliced } from "../world/slices.js";
export {
  applyPlacement,
  fillSlot,
  homeOf,
  isAtHome,
  slotsOf,
  spawn,
  startingContents,
  withNested,
} from "../world/stock.js";
export { forgetVisits, hasVisited, noteVisit } from "../world/visits.js";
export { metered, TooLarge } from "../world/work.js";
export type { World } from "../world/world.js";
