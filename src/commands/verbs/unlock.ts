import { canUnlock } from "../../validation/closures.js";
import { lockVerb, unlocked } from "../closures.js";

export const unlock = lockVerb("unlock", "Unlock a container or a door.", canUnlock, unlocked);
