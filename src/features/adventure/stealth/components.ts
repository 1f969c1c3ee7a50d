import { defineComponent } from "../../../sdk.js";

export const pickproofKey = defineComponent({
  key: "pickproof",
  on: ["thing", "door"],
  schema: ({ flag }) => flag.describe("Its lock cannot be picked."),
});
