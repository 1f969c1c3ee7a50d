// Naming things, and marking up what players read.

export {
  authored,
  clean,
  link,
  listThings,
  type Markup,
  plain,
  type Style,
  styled,
  The,
  the,
  verbatim,
  withCode,
} from "../sdk.js";
