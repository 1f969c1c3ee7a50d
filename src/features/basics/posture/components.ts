import { defineComponent } from "../../../sdk.js";

export const seat = defineComponent({ key: "seat", on: ["thing"], schema: ({ flag }) => flag });

declare module "../../../sdk.js" {
  interface Blueprint {
    readonly seat?: boolean;
  }
}
