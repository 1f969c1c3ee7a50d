import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule, entered, INTERCEPTORS } from "../../../sdk.js";
import { endTrait, hasTrait } from "../effects/index.js";
import { sneaking, steal, stealthVerbs } from "./commands.js";
import { pickproofKey } from "./components.js";

/** A thief's skills: `sneak`, `hide`, `steal` and `pick`. */
export const stealthFeature = defineModule({
  name: "stealth",
  requires: ["combat", "effects", "equipment", "money", "ruleset", "vitals", "weather"],
  worksWithout: ["weather"],
  components: [pickproofKey],
  actions: [steal],
  verbs: stealthVerbs,
  setup(api) {
    // First, so that the other interceptors are asked only about the quiet walk.
    api.add(INTERCEPTORS, sneaking, 1);
    api.on(entered, (ctx, { actor }) => {
      if (actor.isPlayer && hasTrait(actor, "hidden")) endTrait(ctx, actor, "hidden");
    });
    api.add(IMPORT_MAPPINGS, {
      name: "stealth",
      // The second of a container's flags.
      item: ({ type, values: [, flags] }, { bits, zone }) => ({
        pickproof: (type === "container" && bits(flags, zone.format).includes(1)) || undefined,
      }),
      door: (flags) => ({ pickproof: flags.includes("pickproof") || undefined }),
    });
  },
});

export { hide, pick, picked, pickPocket, sneak, steal, stole } from "./commands.js";
