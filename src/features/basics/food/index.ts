import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule, SECTIONS } from "../../../sdk.js";
import { addDeed } from "../../behaviour/rules/index.js";
import { drinkVerb, eatVerb } from "./commands.js";
import { drinkable, edible } from "./components.js";
import { foodMapping } from "./import.js";
import { fillVerb, liquidKey, liquidSection, pour } from "./liquids.js";

/** Eating and drinking. */
export const foodFeature = defineModule({
  name: "food",
  requires: ["rules"],
  setup(api) {
    api.component(edible, drinkable, liquidKey);
    api.verb(eatVerb, drinkVerb, fillVerb, pour);
    api.add(SECTIONS, liquidSection);
    addDeed(api, "fill");
    api.add(IMPORT_MAPPINGS, foodMapping);
  },
});

export { canDrink, canEat } from "./checks.js";
export { ate, drank, drink, eat } from "./commands.js";

// Brings the keys that it adds to `Blueprint` into the package's types.
import "./components.js";

export { liquidIn, vesselFilled } from "./liquids.js";
