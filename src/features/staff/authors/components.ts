import { defineComponent, fold } from "../../../sdk.js";

export const authors = defineComponent({
  key: "authors",
  on: ["area"],
  schema: ({ words }) =>
    words.describe("The authors who may build here. With this key, its rules and things are confined to it."),
  read: (names) => [...new Set(names.map(fold))],
});

export const trusted = defineComponent({
  key: "trusted",
  on: ["area"],
  schema: ({ z, flag }) =>
    z
      .union([flag, z.literal("as-built")])
      .describe(
        'Its rules and things reach the whole world, though it has authors. With "as-built", they cannot change those.',
      ),
});
