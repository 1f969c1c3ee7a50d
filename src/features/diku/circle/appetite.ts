// Hunger, thirst and drunkenness.

import type { Entity, TurnContext } from "../../../sdk.js";
import { says } from "./messages.js";
import { type Condition, characterOf, setCharacter } from "./state.js";
import { circleOf, within } from "./tables.js";

const NEVER = -1;

/** The hours until someone is hungry, thirsty or sober. It is -1 for one to whom that never happens. */
export const conditionLevel = (who: Entity, condition: Condition): number =>
  characterOf(who).conditions?.[condition] ??
  (!who.isPlayer || who.isBuilder ? NEVER : condition === "drunk" ? 0 : circleOf(who.world).appetite.most);

export function changeCondition(ctx: TurnContext, who: Entity, condition: Condition, hours: number): void {
  const before = conditionLevel(who, condition);
  if (before === NEVER || !hours) return;
  const after = within(0, before + hours, circleOf(ctx.world).appetite.most);
  if (after !== before) setCharacter(who, { conditions: { [condition]: after } });
  if (!after && (before || condition !== "drunk")) ctx.as(who).tell(says.ranOut({ condition }));
}
