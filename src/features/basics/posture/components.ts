import { defineComponent } from "../../../sdk.js";

export const seat = defineComponent({
  key: "seat",
  on: ["thing"],
  schema: ({ flag }) => flag.describe("It can be sat on."),
});

declare module "../../../sdk.js" {
  interface Blueprint {
    readonly seat?: boolean;
  }
}
