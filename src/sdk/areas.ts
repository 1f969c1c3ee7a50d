// What features may use of area files and their keys.

export { compact } from "../areas/compact.js";
export {
  type CheckContext,
  COMPONENTS,
  type Component,
  type ComponentHolder,
  defineComponent,
} from "../areas/component.js";
export { type Draft, type Kind, keyOf, locationOf } from "../areas/draft.js";
export { areaPathOf } from "../areas/file-names.js";
export type { Linked, LinkedArea } from "../areas/link.js";
export { formatProblem, type Problem } from "../areas/problems.js";
export { advice, readPeriod, referAll, warnUnlessLiving } from "../areas/read-values.js";
export type { AreaReader } from "../areas/reader.js";
export type { SchemaKit } from "../areas/values.js";
export { decode as decodeAreaFile, encode as encodeAreaFile } from "../areas/yaml/encoding.js";
export { spelling } from "../areas/yaml/scalars.js";
export { SourceLocation } from "../areas/yaml/source.js";
