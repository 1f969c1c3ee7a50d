import { permitted, type Refusal, type Requirement, reachable, refusal, sighted } from "../../sdk.js";

export const canRead: Requirement = [sighted, permitted("read")];
export const canSearch: Requirement = [sighted, reachable, permitted("search")];
export const canUse: Requirement = [reachable, permitted("use")];

export const nothingToRepeat = (): Refusal => refusal("no-command", "There is no command to repeat yet.");
