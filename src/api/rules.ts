// Adding to the rules that area files can write.

export {
  defineRuleAction,
  defineRuleCondition,
  type Expression,
  evaluateExpression,
  findTargets,
  type HeardEvent,
  RULE_ACTIONS,
  RULE_CONDITIONS,
  RULE_EVENTS,
  RULE_VALUES,
  type RuleAction,
  type RuleCondition,
  type RuleEvent,
  type RuleValue,
  runRules,
  type Scene,
  type Target,
} from "../features/index.js";
