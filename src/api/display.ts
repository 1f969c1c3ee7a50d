// What players can see, and how it is shown to them.

export { WHO_PARTS } from "../features/index.js";
export {
  canSee,
  contentsSeen,
  type DataMessage,
  DETAIL_SOURCES,
  type DetailPath,
  type DetailSource,
  eyesOf,
  FEEDS,
  type Feed,
  type FeedStream,
  NAME_NOTES,
  type NameNote,
  PROMPTS,
  type PromptSource,
  SECTIONS,
  type Section,
  SIGHT_RULES,
  type SightRule,
  STATUS_PARTS,
  type StatusPart,
  textPanel,
  type View,
  type Viewer,
  valueFeed,
} from "../sdk.js";
