import { canLock } from "../../validation/closures.js";
import { locked, lockVerb } from "../closures.js";

export const lock = lockVerb("lock", "Lock a container or a door.", canLock, locked);
