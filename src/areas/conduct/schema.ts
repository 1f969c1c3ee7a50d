import { z } from "zod";
import { RESULTS } from "../../world/conduct.js";
import { duration, flag, text, whole, word, words } from "../values.js";

const keys = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject(shape).partial();

export type ConditionInput = string | ConditionKeys;
export interface ConditionKeys {
  flag?: string;
  has?: string[];
  wears?: string[];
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

const patterns = z.union([text, z.array(text)]);

const condition: z.ZodType<ConditionInput> = z
  .lazy(() =>
    z.union([
      text,
      keys({
        flag: text.describe("A test of a flag: `paid`, `not paid`, `bells >= 3`."),
        has: words.describe("The player carries a thing of each of these keys."),
        wears: words.describe("The player wears or wields a thing of each of these keys."),
        match: text.describe("This key or ospec names something."),
        open: text,
        closed: text,
        locked: text,
        context: patterns.describe("The player's context fits a pattern, in which * is anything."),
        typed: patterns.describe("The player's command fits a pattern, in which * is anything."),
        chance: z.string().regex(/^(?:100|\d{1,2}(?:\.\d{1,4})?) ?%$/, "must be a percentage, such as 25%"),
        not: conditions,
        any: conditions,
        all: conditions,
      }),
    ]),
  )
  .meta({ id: "condition" });
const conditions = z.array(condition);

export interface Conditional {
  if?: ConditionInput[];
  unless?: ConditionInput[];
}

const conditional = {
  if: conditions.describe("Conditions that must all hold."),
  unless: conditions.describe("Conditions of which none may hold."),
};

const secret = z.union([word, keys({ exit: word, detail: word, of: word })]);
const targets = patterns.describe("Keys or ospecs.");

const plainActions = keys({
  say: text.describe("The owner says it to the room."),
  reply: text.describe("The owner says it to the player alone."),
  tell: text.describe("Text for the player."),
  "tell-room": text.describe("Text for everyone in the owner's room."),
  "tell-others": text.describe("Text for everyone in the owner's room but the player."),
  run: text.describe("A command that the owner types."),
  set: words.describe("Flags: `paid`, `lesson = groups`."),
  clear: words,
  count: words.describe("Flags to add to: `bells`, `bells + 5`, `bells - 1`."),
  reveal: z.array(secret).describe("A hidden thing, exit or detail, for this player."),
  conceal: z.array(secret),
  clone: z.array(z.union([word, keys({ to: text, limit: whole(1, 1_000_000) }).extend({ thing: word })])),
  move: z.union([text, keys({ what: text }).extend({ to: text })]),
  destroy: targets,
  open: targets,
  close: targets,
  lock: targets,
  unlock: targets,
  restock: targets,
  wait: duration.describe("The steps after it run this much later."),
});

export interface StepInput extends z.output<typeof plainActions>, Conditional {
  "one-of"?: StepInput[];
  else?: StepInput[];
}

const step: z.ZodType<StepInput> = z
  .lazy(() => keys({ ...plainActions.shape, ...conditional, "one-of": steps, else: steps }))
  .meta({ id: "step" });
const steps = z.array(step);

const rule = keys({
  thing: words.describe("The event's thing must be one of these."),
  other: words.describe("The event's other end must be one of these."),
  detail: words,
  exit: words,
  words: words.describe("One of these must be among the words said, asked about or typed."),
  verb: words,
  result: z.array(z.enum(RESULTS)),
  every: duration.describe("The time between runs of a timer."),
  by: z.enum(["players", "characters", "anyone"]),
  ...conditional,
  once: word.describe("A flag. The rule runs only while it is not set, and sets it."),
  do: steps,
  refuse: text.describe("The deed does not happen, and this is the reason given."),
  continue: flag.describe("The owner's next rule is tried too."),
})
  .extend({ on: words.describe("Events, such as enter, look, take, receive, say, game-end or timer.") })
  .meta({ id: "rule" });

const topic = keys({ reply: text, ids: words, ...conditional, do: steps, hidden: flag });

/** The behaviour keys of a room and of a thing. The schema makes each of them optional. */
export const roomConduct = { rules: z.array(rule).describe("What it does when something happens.") };
export const thingConduct = {
  ...roomConduct,
  topics: z.record(z.string(), z.union([text, topic])).describe("Its answers to `ask`."),
  wander: z.union([
    flag,
    duration,
    keys({ every: duration, within: z.enum(["area", "world"]), rooms: words }),
  ]),
  accepts: z.union([flag, word, words]).describe("The gifts that it takes, or `false` for none."),
  plays: z.union([flag, keys({ level: word, games: words })]).describe("It can be challenged to a game."),
  resets: z.union([flag, duration]).describe("It shuts and restocks this long after it was last disturbed."),
  personal: flag.describe("Each player may take one, and another stays for the next."),
  "goes-home": flag.describe("It returns to where it was placed when its holder logs out."),
};

export type ConductInput = Partial<z.output<z.ZodObject<typeof thingConduct>>>;
export type RuleInput = z.output<typeof rule>;
export type TopicInput = z.output<typeof topic>;
