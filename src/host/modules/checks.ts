// The one wording of each refusal that concerns modules.

import { type Refusal, refusal } from "../../validation/check.js";
import { ofModules } from "../messages.js";

export const moduleFailed = (reason: string, keptOld = false): Refusal =>
  refusal("module", ofModules.failed({ reason, keptOld }));

export const alreadyLoaded = (name: string): Refusal =>
  refusal("module-loaded", ofModules.alreadyLoaded({ name }));
