import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule, NAME_NOTES, PROPERTIES, SIGHT_RULES, thingInUse, validate } from "../../../sdk.js";
import { notWorn } from "./checks.js";
import { EQUIPMENT_VERBS, remove, wear, wield } from "./commands.js";
import { wearable, wieldable, wieldedAtStart, wornAtStart } from "./components.js";
import { equipmentMapping } from "./import.js";
import { EQUIPMENT_PROPERTIES } from "./properties.js";
import { isForHolding, listEquipment, slotKey, slotOf, slotTable } from "./slots.js";
import { IN_USE } from "./state.js";

/** Wearing and wielding. */
export const equipmentFeature = defineModule({
  name: "equipment",
  requires: ["ruleset"],
  worksWithout: ["ruleset"],
  components: [wearable, wieldable, wornAtStart, wieldedAtStart, slotTable.component, slotKey],
  actions: [wear, remove, wield],
  verbs: [...EQUIPMENT_VERBS, listEquipment],
  setup(api) {
    for (const property of EQUIPMENT_PROPERTIES) api.add(PROPERTIES, property);
    api.guard({ name: "not-worn", acts: ["release"], test: (attempt) => validate(notWorn, attempt) });
    api.add(SIGHT_RULES, { name: "equipment", exposes: (thing) => thing.get(IN_USE) !== undefined });
    api.guard({
      name: "equipment-in-use",
      acts: ["bulk"],
      test: ({ thing }) => (thing.get(IN_USE) ? thingInUse(thing) : undefined),
    });
    api.add(NAME_NOTES, {
      name: "equipment",
      note(thing) {
        const use = thing.get(IN_USE);
        const isHeld = use === "wielded" && isForHolding(slotOf(thing));
        return use && says.note({ thing, use: isHeld ? "held" : use });
      },
    });
    api.add(IMPORT_MAPPINGS, equipmentMapping);
  },
});

export { canWear, canWield, notWorn } from "./checks.js";
export { remove, removed as tookOff, wear, wield, wielded, wore } from "./commands.js";
export { IN_USE } from "./state.js";

// Brings the keys that it adds to `Blueprint` into the package's types.
import "./components.js";
import { says } from "./messages.js";

export { equipmentOf, putToUse, slotKey, slotOf } from "./slots.js";
