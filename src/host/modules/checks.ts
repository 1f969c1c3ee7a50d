// The one wording of each refusal that concerns modules.
import { type Refusal, refusal } from "../../validation/check.js";

export const moduleFailed = (reason: string, keptOld = false): Refusal =>
  refusal("module", keptOld ? `${reason}\nThe version that was running still is.` : reason);

export const alreadyLoaded = (name: string): Refusal =>
  refusal("module-loaded", `That module is already loaded. "module reload ${name}" reads it afresh.`);
