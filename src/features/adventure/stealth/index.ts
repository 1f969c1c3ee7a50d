import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule, entered, VERBS } from "../../../sdk.js";
import { addDeed } from "../../behaviour/rules/index.js";
import { hasSkill } from "../combat/index.js";
import { endTrait, hasTrait } from "../effects/index.js";
import { stealthVerbs } from "./commands.js";
import { pickproofKey } from "./components.js";

/** A thief's skills: `sneak`, `hide`, `steal` and `pick`. */
export const stealthFeature = defineModule({
  name: "stealth",
  requires: ["combat"],
  setup(api) {
    api.component(pickproofKey);
    api.verb(...stealthVerbs);
    const walk = api.world.registry(VERBS).get("walk");
    if (walk)
      api.verb({
        ...walk,
        isOffered: hasSkill("sneak"),
        perform: (turn, values) =>
          walk.perform(turn, hasTrait(turn.actor, "sneaking") ? { ...values, quietly: true } : values),
      });
    api.on(entered, (ctx, { actor }) => {
      if (actor.isPlayer && hasTrait(actor, "hidden")) endTrait(ctx, actor, "hidden");
    });
    addDeed(api, "steal", ["thing", "other"]);
    addDeed(api, "pick");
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

export { picked, pickPocket, stole } from "./commands.js";
