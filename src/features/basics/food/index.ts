import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule, PROPERTIES, SECTIONS } from "../../../sdk.js";
import { drinkVerb, eatVerb } from "./commands.js";
import { drinkable, edible } from "./components.js";
import { foodMapping } from "./import.js";
import { fill, fillVerb, liquidKey, liquidSection, pour, pourVerb } from "./liquids.js";
import { FOOD_PROPERTIES } from "./properties.js";

/** Eating and drinking. */
export const foodFeature = defineModule({
  name: "food",
  components: [edible, drinkable, liquidKey],
  actions: [fill, pour],
  verbs: [eatVerb, drinkVerb, fillVerb, pourVerb],
  setup(api) {
    for (const property of FOOD_PROPERTIES) api.add(PROPERTIES, property);
    api.add(SECTIONS, liquidSection);
    api.add(IMPORT_MAPPINGS, foodMapping);
  },
});

export { canDrink, canEat } from "./checks.js";
export { ate, drank, drink, eat } from "./commands.js";

// Brings the keys that it adds to `Blueprint` into the package's types.
import "./components.js";

export { addLiquid, fill, liquidIn, liquidKey, pour, vesselFilled } from "./liquids.js";
