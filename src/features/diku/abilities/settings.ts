import type { TurnContext } from "../../../sdk.js";
import type { Casting, Spell } from "../../adventure/magic/index.js";
import { workOut } from "../../basics/ruleset/index.js";

/** One of the numbers in a spell's `with`. */
export const settingOf = (
  ctx: TurnContext,
  { actor, level, target }: Casting,
  spell: Spell,
  key: string,
): number => workOut(ctx, spell.with?.[key] ?? 0, { me: actor, target, level });
