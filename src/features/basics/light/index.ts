import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import {
  cannotSee,
  defineModule,
  type Entity,
  NAME_NOTES,
  PROPERTIES,
  SECTIONS,
  SIGHT_RULES,
  thingInUse,
} from "../../../sdk.js";
import { watchForChanges } from "./changes.js";
import { extinguishVerb, lightVerb } from "./commands.js";
import { dark, light } from "./components.js";
import { burnLamps, isSpent } from "./fuel.js";
import { lightMapping } from "./import.js";
import { says } from "./messages.js";
import { LIGHT_PROPERTIES } from "./properties.js";
import { darkness, isShining } from "./shining.js";

function stateOfLamp(thing: Entity): string | undefined {
  if (!light.of(thing)) return undefined;
  return says.state({ thing, state: isShining(thing) ? "lit" : isSpent(thing) ? "spent" : "unlit" });
}

/** Dark rooms, and lamps to see them by. */
export const lightFeature = defineModule({
  name: "light",
  components: [dark, light],
  verbs: [lightVerb, extinguishVerb],
  setup(api) {
    for (const property of LIGHT_PROPERTIES) api.add(PROPERTIES, property);
    api.add(SIGHT_RULES, darkness);
    // Before other notes, as in "a torch (lit) (wielded)".
    api.add(
      NAME_NOTES,
      {
        name: "light",
        isNeeded: (world) => world.hasSeen(light.property),
        note: (thing) => (isShining(thing) ? says.note({ thing }) : undefined),
      },
      1,
    );
    // What always glows, as a gem may, was not lit by its owner.
    api.guard({
      name: "lit-by-owner",
      acts: ["bulk"],
      test: ({ thing }) => (isShining(thing) && !light.of(thing)?.always ? thingInUse(thing) : undefined),
    });
    api.add(SECTIONS, {
      of: "thing",
      name: "light",
      order: 55,
      render: ({ subject }) => stateOfLamp(subject),
    });
    api.guard({ name: "light-to-read-by", acts: ["read"], test: ({ actor }) => cannotSee(actor) });
    api.add(IMPORT_MAPPINGS, lightMapping);
    burnLamps(api);
    watchForChanges(api);
  },
});

// So that a copy of this folder loads as a world's own module.
export default lightFeature;

export { tellOfChange } from "./changes.js";
export { extinguish, extinguished, kindled, lightUp } from "./commands.js";
export { DARKNESS, isDark, isShining, LIT, NIGHT_VISION } from "./shining.js";
