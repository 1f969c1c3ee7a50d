// What features may use of verbs, descriptions and feeds.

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
} from "../commands/closures.js";
export { exitsLine } from "../commands/describe/rooms.js";
export {
  SECTIONS,
  type Section,
  type View,
} from "../commands/describe/sections.js";
export { describeContents, indented } from "../commands/describe/things.js";
export { type DataMessage, FEEDS, type Feed, type FeedStream } from "../commands/feed.js";
export type { RoomInfo } from "../commands/feed-messages.js";
export {
  HELP_EDITORS,
  type HelpEditor,
  pagesFor,
  showsPage,
  TOPICS,
  type Topic,
} from "../commands/help/pages.js";
export {
  headingOf,
  helpOf,
  menuLabelOf,
  optionSummaryOf,
  summaryOf,
  topicTextOf,
} from "../commands/help/wording.js";
export { preferCarried, takeInHand } from "../commands/in-hand.js";
export { defineModule, type Module, type ModuleApi } from "../commands/module.js";
export { SETTINGS } from "../commands/settings.js";
export { ignorable, type Speech } from "../commands/speech.js";
export { stateFeed, textPanel, valueFeed } from "../commands/state-feed.js";
export { PROMPTS, type PromptSource, STATUS_PARTS, type StatusPart } from "../commands/status.js";
export { onTimer, type SavedTimer, savedTimer, startTimer, stopTimer } from "../commands/timers.js";
export { type Route, type Transfer, transfer } from "../commands/transfer.js";
export {
  arrivalRoom,
  arrivedIn,
  COPY_MAKERS,
  convey,
  entered,
  type Journey,
  left,
  PASSING_THROUGH,
  prepareArrival,
  showArrival,
  travel,
  walk,
} from "../commands/travel.js";
export { markAnswered, offer, whenUnanswered } from "../commands/unanswered.js";
export { drop, dropped } from "../commands/verbs/drop.js";
export { take, took } from "../commands/verbs/get.js";
export { gave, give } from "../commands/verbs/give.js";
export { look, looked, type Sight, showAll } from "../commands/verbs/look.js";
export { put, stowed } from "../commands/verbs/put.js";
export { said, say } from "../commands/verbs/say.js";
export {
  type AreaChange,
  BACKUP,
  EditLeavesErrors,
  type Proposal,
  redefined,
  WORKSHOP,
  type Workbench,
  type Workshop,
} from "../commands/workshop.js";
