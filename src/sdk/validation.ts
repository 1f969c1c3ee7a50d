// What features may use of checks and refusals.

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
} from "../validation/check.js";
export { canClose, canLock, canOpen, canUnlock, keyFor, mightLock } from "../validation/closures.js";
export { lineTooLong } from "../validation/engine.js";
export { CAME_FROM, canGoTo, destinationOf, findExit, findWay, passage } from "../validation/passage.js";
export { didYouMean, gone, nothingThere, onlyOne, wrongForm } from "../validation/phrasing.js";
export { nameFault } from "../validation/player-names.js";
export { living, notSelf, reachable } from "../validation/reach.js";
export { defineRefusals } from "../validation/refusals.js";
export {
  askAnAdmin,
  buildable,
  hasRole,
  lacksRole,
  mayUse,
  notOfHigherRole,
  outOfReach,
  refusalToBuild,
} from "../validation/roles.js";
export { canLookAt, canLookInto, cannotSee, sighted } from "../validation/sight.js";
export {
  canAddress,
  ignores,
  LONGEST_KEPT_MESSAGE,
  listening,
  overlong,
  playerNamed,
  speechRefusal,
} from "../validation/speech.js";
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
} from "../validation/transfer.js";
export {
  inOrOn,
  needsRole,
  noExit,
  noLock,
  notLiving,
  thingInUse,
  whichWay,
  yourself,
} from "../validation/wording.js";
