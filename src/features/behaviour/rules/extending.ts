// How other features and modules add to the language of rules.

import type { z } from "zod";
import {
  type Blueprint,
  type Entity,
  extensionPoint,
  type FlagHolder,
  type FlagValue,
  type SchemaKit,
  type SourceLocation,
  type TurnContext,
} from "../../../sdk.js";
import type { Step } from "./model.js";
import type { RuleReader } from "./reading/rule-reader.js";
import type { Scene } from "./scene.js";

/** Something besides an action that a rule can be `on`. Whoever adds it calls `runRules` as it happens. */
export interface RuleEvent {
  readonly name: string;
  /** When it happens, and what its thing and other are, for the manual. */
  readonly summary?: string;
  /** What it has besides its player and its room. `check` refuses a rule that uses anything else. */
  readonly has?: readonly ("thing" | "other" | "words")[];
  /** A rule can `refuse` it, wherever `permitted(name)` is checked. */
  readonly refusable?: boolean;
  /** It can only be refused, and this is the event to react to. */
  readonly reactInstead?: string;
  /** It reaches every rule in the room, and not only those of what it involves. */
  readonly isAmbient?: boolean;
  /** A rule may be for it on a detail. */
  readonly onDetails?: boolean;
  /** What a rule's `result` may name. */
  readonly results?: readonly string[];
}
/**
 * Add an event here so that rules can name it after `on`, and call `runRules` when it happens. An action needs
 * neither, since rules know every action by its name.
 */
export const RULE_EVENTS = extensionPoint<RuleEvent>("rule-events", ({ name }) => name);

/** Where a key of a step or a condition was written. */
export interface KeyPlace {
  readonly holder: Readonly<Record<string, string | readonly string[]>>;
  readonly key: string;
  readonly location: SourceLocation;
}

interface RuleKey<Input, Data> {
  readonly key: string;
  readonly schema: z.ZodType<Input> | ((kit: SchemaKit) => z.ZodType<Input>);
  /** Called as the file is read. Each result is saved, so is JSON. By default there is one, `{ value: input }`. */
  read?(input: Input, rule: RuleReader, place: KeyPlace): Data[];
}

/** A key under `if`. `holds` is called with each result of `read`, and only reads. */
export interface RuleCondition<Input = unknown, Data extends object = object> extends RuleKey<Input, Data> {
  holds(data: Data, scene: Scene): boolean;
}
/** Add a condition here to give rules another key under `if` and `unless`. Make it with `defineRuleCondition`. */
export const RULE_CONDITIONS = extensionPoint<RuleCondition>("rule-conditions", ({ key }) => key);
/**
 * Declares a key that rules can write under `if` and `unless`, with its schema and its test. Add it to
 * `RULE_CONDITIONS`.
 */
export const defineRuleCondition = <Input, Data extends object = { value: Input }>(
  condition: RuleCondition<Input, Data>,
): RuleCondition => condition;

/** A key under `do`. `perform` is called with each result of `read`, in the turn of the rule. */
export interface RuleAction<Input = unknown, Data extends object = object> extends RuleKey<Input, Data> {
  perform(ctx: TurnContext, data: Data, scene: Scene): void;
}
/** Add a step here to give rules another key under `do`. Make it with `defineRuleAction`. */
export const RULE_ACTIONS = extensionPoint<RuleAction>("rule-actions", ({ key }) => key);
/** Declares a key that rules can write under `do`, with its schema and what it does. Add it to `RULE_ACTIONS`. */
export const defineRuleAction = <Input, Data extends object = { value: Input }>(
  action: RuleAction<Input, Data>,
): RuleAction => action;

/** A name that rules read as they do a flag, such as `level` or `world.hour`. Where it gives nothing, the flag is used. */
export interface RuleValue {
  readonly name: string;
  /** What it says, for the manual. */
  readonly summary?: string;
  get(holder: FlagHolder): FlagValue | undefined;
  /** Changing it gains a player nothing outside the area, so even a confined area may. By default such an area cannot. */
  readonly isHarmless?: boolean;
  /** Called for `set` and `count`, where `get` gives something. Without it, they do nothing. */
  set?(ctx: TurnContext, holder: FlagHolder, value: FlagValue): void;
}
/** Add a value here to let rules read it, and perhaps set it, as they do a flag. `coins` and `hp` are such values. */
export const RULE_VALUES = extensionPoint<RuleValue>("rule-values", ({ name }) => name);

/** Has a say in what `clone`, `move` and `destroy` do, which no check and no listener hears of. */
export interface HandlingHook {
  readonly name: string;
  /** `player` would carry the clone, if anyone would. */
  mayClone?(blueprint: Blueprint, player: Entity | undefined): boolean;
  /** Called once a thing has been made, moved or destroyed. */
  handled?(thing: Entity): void;
}
export const HANDLING_HOOKS = extensionPoint<HandlingHook>("rule-handling", ({ name }) => name);

/** Reads a key that an extension has added. */
export function readExtension(
  extension: RuleCondition | RuleAction,
  rule: RuleReader,
  holder: object,
): object[] {
  const { key } = extension;
  const input: unknown = Reflect.get(holder, key);
  const place = { holder: holder as KeyPlace["holder"], key, location: rule.area.valueAt(holder, key) };
  return extension.read?.(input, rule, place) ?? [{ value: input }];
}

/** The saved form of a step that an extension has added. */
export const addedStep = (key: string, data: object): Step => ({ do: key, ...data }) as Step;
