import { ACTIONS, type AnyAction, type ExtensionPoint } from "../../../sdk.js";
import { RULE_EVENTS, type RuleEvent } from "./extending.js";

const eventOf = ({ name, thingRole, otherRole, hasWords, isAmbient, onDetails }: AnyAction): RuleEvent => ({
  name,
  has: [
    ...(thingRole ? ["thing" as const] : []),
    ...(otherRole ? ["other" as const] : []),
    ...(hasWords ? ["words" as const] : []),
  ],
  refusable: true,
  isAmbient,
  onDetails,
});

/** All that a rule can be `on`: each action that is not private, and then the other events that modules have added. */
export function ruleEventsIn(modules: {
  registered<T>(point: ExtensionPoint<T>): readonly T[];
}): RuleEvent[] {
  const others = modules.registered(RULE_EVENTS);
  const actions = modules
    .registered(ACTIONS)
    .filter((action) => !action.isPrivate && !others.some(({ name }) => name === action.name));
  return [...actions.map(eventOf), ...others];
}
