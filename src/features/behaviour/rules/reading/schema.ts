import type { z } from "zod";
import type { ExtensionPoint, SchemaKit } from "../../../../sdk.js";
import {
  RULE_ACTIONS,
  RULE_CONDITIONS,
  RULE_EVENTS,
  type RuleAction,
  type RuleCondition,
} from "../extending.js";

export type ConditionInput = string | ConditionKeys;
export interface ConditionKeys {
  flag?: string;
  has?: string[];
  match?: string;
  open?: string;
  closed?: string;
  locked?: string;
  context?: string | string[];
  typed?: string | string[];
  chance?: string;
  not?: ConditionInput[];
  any?: ConditionInput[];
  all?: ConditionInput[];
}

export interface Conditional {
  if?: ConditionInput[];
  unless?: ConditionInput[];
}

/** Conditions and steps that are for no event, such as a line of a conversation or a stage of a quest. */
export interface BranchInput extends Conditional {
  text?: string;
  once?: string;
  reply?: string;
  do?: StepInput[];
}

function plainSteps({ z, keys, text, word, words, reference, whole, duration }: SchemaKit) {
  const secret = z.union([
    word,
    keys({
      exit: word.describe("The name of a hidden exit."),
      detail: word.describe("A hidden detail, such as `mural.ship`."),
      of: word.describe("The key of the room or thing that has it, if that is not the owner."),
    }),
  ]);
  const sums = z.array(text);
  const targets = z.union([text, z.array(text)]);

  return keys({
    say: text.describe("The owner says it to the room."),
    reply: text.describe("The owner says it to the player alone."),
    tell: text.describe("Text for the player."),
    "tell-room": text.describe("Text for everyone in the owner's room."),
    "tell-others": text.describe("Text for everyone in the owner's room but the player."),
    "tell-area": text.describe("Text for every player in the area that the owner is in."),
    run: text.describe(
      "A command that the owner types, with the same checks as a player: `give medal to $player`.",
    ),
    set: sums.describe("Flags: `paid`, `lesson = groups`, `gold = gold - me.price`."),
    clear: words.describe("Flags to unset."),
    count: sums.describe("Flags to add to: `bells`, `bells + 5`, `bells - 1`."),
    reveal: z.array(secret).describe("A hidden thing, exit or detail, for this player."),
    conceal: z.array(secret).describe("Hides again what `reveal` showed to this player."),
    clone: z
      .array(
        z.union([
          reference("thing"),
          keys({
            to: text.describe("A key or an ospec of where it is made."),
            limit: whole(1, 1_000_000).describe("The most clones of it that rules may make."),
          }).extend({ thing: reference("thing").describe("The thing to make a clone of.") }),
        ]),
      )
      .describe(
        "Makes a thing, by default in the player's hands. No one gets a second of what is `personal`.",
      ),
    move: z
      .union([
        text,
        keys({ what: text.describe("A key or an ospec. The player, by default.") }).extend({
          to: text.describe("Where it goes."),
        }),
      ])
      .describe("A room to send the player to, or what to move and where."),
    destroy: targets.describe(
      "Removes what these keys or ospecs name, and what it started with. Anything else in it is left with its carrier, or on the floor.",
    ),
    open: targets.describe("Opens what these keys or ospecs name, and unlocks it first. It needs no key."),
    close: targets.describe("Closes what they name."),
    lock: targets.describe("Closes and locks what they name. It needs no key."),
    unlock: targets.describe("Unlocks what they name. It needs no key."),
    call: words.describe("Named steps: a name under this area's `steps`, or `/area/name`."),
    wait: duration.describe(
      "The steps after it run this much later, even across a restart. Setting it off again starts the wait afresh.",
    ),
  });
}

export interface StepInput extends z.output<ReturnType<typeof plainSteps>>, Conditional {
  "one-of"?: StepInput[];
  "for-each"?: string;
  do?: StepInput[];
  else?: StepInput[];
}

function schemasFrom(kit: SchemaKit) {
  const { z, keys, text, word, words, reference, flag, duration } = kit;
  const results = kit.registered(RULE_EVENTS).flatMap((event) => event.results ?? []);
  const added = (point: ExtensionPoint<RuleCondition> | ExtensionPoint<RuleAction>): Record<never, never> =>
    Object.fromEntries(
      kit
        .registered<RuleCondition | RuleAction>(point)
        .map(({ key, schema }) => [key, typeof schema === "function" ? schema(kit) : schema]),
    );

  const patterns = z.union([text, z.array(text)]);

  const condition: z.ZodType<ConditionInput> = z
    .lazy(() =>
      z.union([
        text,
        kit.extensible(
          "condition",
          keys({
            flag: text.describe("A test of a flag: `paid`, `not paid`, `bells >= 3`."),
            has: z
              .array(reference("thing"))
              .describe("The player carries a thing of each of these keys, at any depth."),
            ...added(RULE_CONDITIONS),
            match: text.describe("This key or ospec names something."),
            open: text.describe("What this key or ospec names is open."),
            closed: text.describe("What it names is closed."),
            locked: text.describe("What it names is locked."),
            context: patterns.describe("The player's context fits a pattern, in which * is anything."),
            typed: patterns.describe("The player's command fits a pattern, in which * is anything."),
            chance: z
              .string()
              .regex(/^(?:100|\d{1,2}(?:\.\d{1,4})?) ?%$/, "must be a percentage, such as 25%")
              .describe("It holds this often, as in `25%`. Chance cannot decide a refusal."),
            not: conditions.describe("None of these holds."),
            any: conditions.describe("At least one of these holds."),
            all: conditions.describe("All of these hold."),
          }),
        ),
      ]),
    )
    .meta({ id: "condition" });
  const conditions = z.array(condition);

  const conditional = {
    if: conditions.describe("Conditions that must all hold."),
    unless: conditions.describe("Conditions of which none may hold."),
  };

  const step: z.ZodType<StepInput> = z
    .lazy(() =>
      kit.extensible(
        "step",
        keys({
          ...plainSteps(kit).shape,
          ...added(RULE_ACTIONS),
          ...conditional,
          "one-of": steps.describe("One of these steps runs, at random."),
          "for-each": text.describe("The steps under `do` run for each thing that this key or ospec names."),
          do: steps.describe("Steps that run together, under this step's `if` or `for-each`."),
          else: steps.describe("These run instead if the `if` or `unless` of this step stops it."),
        }),
      ),
    )
    .meta({ id: "step" });
  const steps = z.array(step);

  const rule = keys({
    thing: z.array(reference("thing", "door", "room")).describe("The event's thing must be one of these."),
    other: z.array(reference("thing", "room")).describe("The event's other end must be one of these."),
    detail: words.describe("The detail that it was done to, such as `rug` or `mural.ship`. `*` is any."),
    exit: words.describe(
      "The exit that was taken or looked along. For `enter`, it is an exit of the room that was left.",
    ),
    words: words.describe("One of these must be among the words said, asked about or typed."),
    verb: words.describe(
      "For `command`, the verb under its main name, such as `get`. For `use`, the word that was typed.",
    ),
    result: (results.length ? z.array(z.enum(results)) : words).describe("How a game ended, for `game-end`."),
    every: duration.describe("The time between runs of a timer, which is 1s or more."),
    by: z
      .enum(["players", "characters", "anyone"])
      .describe("Whose deeds it is for. By default, `do` answers players and `refuse` stops anyone."),
    ...conditional,
    once: word.describe(
      "A flag. The rule runs only while it is not set, and sets it: once for each player, or once in all with `world.NAME`.",
    ),
    do: steps.describe("The steps that run after the event, in the same turn."),
    refuse: text.describe("The deed does not happen, and this is the reason given."),
    continue: flag.describe("The owner's next rule is tried too. Otherwise only the first that fits runs."),
  })
    .extend({ on: words.describe("Events, such as enter, look, take, receive, say, game-end or timer.") })
    .meta({ id: "rule" });

  const topic = keys({
    reply: text.describe("What the character answers."),
    ids: words.describe("Other words that ask about it."),
    ...conditional,
    do: steps.describe("The steps that run when it answers."),
    hidden: flag.describe("It is left out when the character says what it can talk about."),
  });

  return {
    /** The keys of a `BranchInput`, for a component that has conditions and steps among keys of its own. */
    branch: {
      ...conditional,
      do: steps.describe("The steps that run when the player reaches, chooses or completes it."),
    },
    rules: z.array(rule).describe("What it does when something happens."),
    topics: z.record(z.string(), z.union([text, topic])).describe("Its answers to `ask`."),
    namedSteps: z.record(z.string(), steps).describe("Steps that rules share, by the name that they `call`."),
    descriptions: z
      .array(
        keys(conditional).extend({ text: text.describe("What `look` shows while its conditions hold.") }),
      )
      .describe("The first whose conditions hold is shown in place of `description`."),
  };
}

type RuleSchemas = ReturnType<typeof schemasFrom>;
const MADE = new WeakMap<SchemaKit, RuleSchemas>();

/** Made once for each format, so that the components which hold rules share their parts. */
export function ruleSchemas(kit: SchemaKit): RuleSchemas {
  const schemas = MADE.get(kit) ?? schemasFrom(kit);
  MADE.set(kit, schemas);
  return schemas;
}

export type RuleInput = z.output<RuleSchemas["rules"]>[number];
export type TopicInput = Exclude<z.output<RuleSchemas["topics"]>[string], string>;
export type DescriptionInput = z.output<RuleSchemas["descriptions"]>[number];
