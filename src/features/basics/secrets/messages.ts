import { defineMessages } from "../../../sdk.js";

export const says = defineMessages("secrets", {
  found: "You find a secret way ({exit}){door? , by {the door}}.",
});
