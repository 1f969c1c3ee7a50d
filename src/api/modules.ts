// Making a module, and sharing things between modules.

export { IMPORT_MAPPINGS, type ImportContext, type ImportMapping } from "../import-kit/index.js";
export {
  type AreaReader,
  atOnce,
  blueprintsWhere,
  type CheckContext,
  type Component,
  type ComponentHolder,
  cachedBy,
  defineComponent,
  defineModule,
  defineService,
  type ExtensionPoint,
  extensionPoint,
  inSlices,
  type Log,
  type Module,
  type ModuleApi,
  type OptionalHook,
  type Problem,
  type SchemaKit,
  type Service,
  type Sliced,
  TOPICS,
  type Topic,
  UserError,
} from "../sdk.js";
