import { compact, defineComponent, readPeriod, referAll, warnUnlessLiving } from "../../../sdk.js";
import { checkRules, type Rule, readTopics, ruleSchemas } from "../rules/index.js";

const WANDER_SECONDS = 60;

export const topics = defineComponent({
  key: "topics",
  on: ["thing"],
  schema: (kit) => ruleSchemas(kit).topics,
  read: (input, { reader }) => readTopics(reader, input),
  *check(context) {
    warnUnlessLiving("topics", context);
    yield* checkRules(context);
  },
});

export const wander = defineComponent({
  key: "wander",
  on: ["thing"],
  replaces: true,
  schema: ({ z, flag, duration, keys, reference }) =>
    z
      .union([
        flag,
        duration,
        keys({
          every: duration.describe("The mean time between steps. 1m, by default."),
          within: z.enum(["area", "world"]).describe("By default it keeps to the area that it stands in."),
          rooms: z.array(reference("room")).describe("The only rooms that it walks into."),
        }),
      ])
      .describe("It walks about by itself. A time stands for `every`."),
  read(input, { reader, holder, key }): Wandering | undefined {
    if (typeof input === "boolean") return input ? { every: WANDER_SECONDS } : undefined;
    if (typeof input === "string") return { every: readPeriod(reader, holder, key) };
    return compact({
      every: input.every ? readPeriod(reader, input, "every") : WANDER_SECONDS,
      leavesArea: input.within === "world" || undefined,
      rooms: input.rooms && referAll(reader, "room", input.rooms),
    });
  },
  check: (context) => warnUnlessLiving("wander", context),
});

export const accepts = defineComponent({
  key: "accepts",
  on: ["thing"],
  replaces: true,
  schema: ({ z, flag, reference }) =>
    z
      .union([flag, reference("thing"), z.array(reference("thing"))])
      .describe("The gifts that it takes, or `false` for none."),
  read(input, { reader, holder, key }) {
    if (input === true) return undefined;
    if (typeof input === "string") return { only: [reader.refer("thing", holder, key)] };
    return { only: referAll(reader, "thing", input || []) };
  },
  check: (context) => warnUnlessLiving("accepts", context),
});

export interface Wandering {
  /** The mean seconds between steps. */
  readonly every: number;
  readonly leavesArea?: boolean;
  readonly rooms?: readonly string[];
}

declare module "../../../sdk.js" {
  interface Blueprint {
    /** Rules for `ask`, tried after `rules`. One with no `words` answers whatever the others do not. */
    readonly topics?: readonly Rule[];
    readonly wander?: Wandering;
    /** The blueprints of the only gifts that it takes. */
    readonly accepts?: { readonly only: readonly string[] };
  }
}
