import { defineComponent } from "../../../sdk.js";

export const edible = defineComponent({
  key: "edible",
  safe: true,
  on: ["thing"],
  schema: ({ z, flag, text }) => z.union([flag, text]).describe("`true`, or what the eater is told."),
});

export const drinkable = defineComponent({
  key: "drinkable",
  safe: true,
  on: ["thing"],
  schema: ({ z, flag, text }) => z.union([flag, text]).describe("`true`, or what the drinker is told."),
});

declare module "../../../sdk.js" {
  interface Blueprint {
    /** `true`, or what the eater is told. Either uses a thing up, unless it is fixed. */
    readonly edible?: boolean | string;
    readonly drinkable?: boolean | string;
  }
}
