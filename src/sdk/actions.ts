// What features may use of actions, turns and events.

export {
  ACTIONS,
  type Act,
  type Action,
  type ActionDeclaration,
  type AnyAction,
  defineAction,
} from "../actions/action.js";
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
} from "../actions/events.js";
export { INTERCEPTORS, type Interception, type Interceptor, proceeds } from "../actions/interceptors.js";
export { listenersOf, performed } from "../actions/listeners.js";
export { forgetListed, indexListed, isMark, markOf, noteListed } from "../actions/marks.js";
export { notify } from "../actions/notify.js";
export { refusalOf } from "../actions/perform.js";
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
} from "../actions/services.js";
export {
  ask,
  LAST_REFUSAL,
  type Outcome,
  QUESTION,
  type Question,
  type Turn,
  type TurnContext,
} from "../actions/turn.js";
