import { compact, defineComponent, seconds } from "../../../sdk.js";

export const dark = defineComponent({
  key: "dark",
  on: ["room"],
  schema: ({ flag }) => flag.describe("Nothing can be seen in it without a light."),
});

export interface Lamp {
  /** It starts out lit. */
  readonly lit?: boolean;
  /** It shines always, and cannot be put out. */
  readonly always?: boolean;
  /** Seconds of light in all. */
  readonly burns?: number;
}

export const light = defineComponent({
  key: "light",
  safe: true,
  on: ["thing"],
  schema: ({ z, flag, keys, duration }) =>
    z
      .union([
        flag,
        keys({
          lit: flag.describe("It starts out lit."),
          always: flag.describe("It shines always, and cannot be put out."),
          burns: duration.describe("How long it gives light in all, such as 30m."),
        }),
      ])
      .describe("It can be lit, and then lights a dark room."),
  read(input): Lamp | undefined {
    if (typeof input !== "object") return input ? {} : undefined;
    return compact({
      lit: input.lit,
      always: input.always,
      burns: input.burns ? seconds(input.burns) : undefined,
    });
  },
  check({ uses, problems }) {
    for (const { value, isInherited, locate } of uses)
      if (value.always && value.burns && !isInherited)
        problems.push(locate("burns").warning("A light that shines always does not burn down."));
  },
});
