import { defineModule, IMPORT_MAPPINGS } from "../../sdk.js";
import { addDeed } from "../rules/index.js";
import { drink, eat } from "./commands.js";
import { drinkable, edible } from "./components.js";
import { foodMapping } from "./import.js";

/** Eating and drinking. */
export const foodFeature = defineModule({
  name: "food",
  requires: ["rules"],
  setup(api) {
    api.component(edible, drinkable);
    api.verb(eat, drink);
    api.add(IMPORT_MAPPINGS, foodMapping);
    addDeed(api, "eat");
    addDeed(api, "drink");
  },
});

export { canDrink, canEat } from "./checks.js";
export { ate, drank } from "./commands.js";

// Brings the keys that it adds to `Blueprint` into the package's types.
import "./components.js";
