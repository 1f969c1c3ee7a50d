// Naming things, and marking up what players read.

export {
  authored,
  clean,
  defineMessages,
  defineRefusals,
  link,
  listThings,
  type Markup,
  type Message,
  perLanguage,
  plain,
  type Style,
  styled,
  The,
  the,
  verbatim,
  withCode,
} from "../sdk.js";
