// Roles, and how far the power of an author or an area reaches.

export {
  type AccountRole,
  buildable,
  confinementOf,
  hasRole,
  isInEffect,
  mayAffect,
  mayBuild,
  type Quota,
  quotaOf,
  ROLE,
  type Role,
  refusalToBuild,
  roleOf,
  runWithAuthority,
} from "../sdk.js";
