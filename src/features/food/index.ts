import { defineModule, IMPORT_MAPPINGS, SECTIONS } from "../../sdk.js";
import { addDeed } from "../rules/index.js";
import { drink, eat } from "./commands.js";
import { drinkable, edible } from "./components.js";
import { foodMapping } from "./import.js";
import { fillVerb, liquidKey, liquidSection, pour } from "./liquids.js";

/** Eating and drinking. */
export const foodFeature = defineModule({
  name: "food",
  requires: ["rules"],
  setup(api) {
    api.component(edible, drinkable, liquidKey);
    api.verb(eat, drink, fillVerb, pour);
    api.add(SECTIONS, liquidSection);
    addDeed(api, "fill");
    api.add(IMPORT_MAPPINGS, foodMapping);
    addDeed(api, "eat");
    addDeed(api, "drink");
  },
});

export { canDrink, canEat } from "./checks.js";
export { ate, drank } from "./commands.js";

// Brings the keys that it adds to `Blueprint` into the package's types.
import "./components.js";

export { liquidIn, vesselFilled } from "./liquids.js";
