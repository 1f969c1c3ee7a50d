import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule, INTERCEPTORS, SIGHT_RULES, savedField } from "../../../sdk.js";
import { AREA_TASKS } from "../../behaviour/active-areas/index.js";
import {
  defineRuleAction,
  findTargets,
  HANDLING_HOOKS,
  type HandlingHook,
  RULE_ACTIONS,
} from "../../behaviour/rules/index.js";
import { changeHands } from "./belongings.js";
import { oneEach } from "./checks.js";
import { goesHome, limit, personal, reset, resets } from "./components.js";
import { addKeeping } from "./keeping.js";
import { isSpareFor } from "./personal.js";
import { Restocking } from "./restock.js";
import { areaResets, restockOnArrival } from "./schedule.js";

/** When a player last made a rule restock it with things of worth. */
const RESTOCKED_AT = savedField<number>("restockedAt", { safe: true });
const RESTOCK_PAYS_EVERY = 60_000;

const restock = defineRuleAction({
  key: "restock",
  schema: ({ z, text }) =>
    z
      .union([text, z.array(text)])
      .describe("Resets the rooms, things or doors that these keys or ospecs name."),
  read: (_, rule, { holder, key }) =>
    rule.each(holder, key).map(([ospec, location]) => ({ target: rule.target(ospec, location, key) })),
  perform({ world, now }, { target }, scene) {
    for (const thing of findTargets(scene, target)) {
      if (thing.destroyed) continue;
      const isAgain = scene.player && now < (thing.get(RESTOCKED_AT) ?? -Infinity) + RESTOCK_PAYS_EVERY;
      if (scene.player && !isAgain) world.set(thing, RESTOCKED_AT, now);
      new Restocking(world, isAgain ? "again" : "now").restock(thing);
    }
  },
});

const personalCopies: HandlingHook = {
  name: "personal",
  mayClone: ({ personal, path }, player) =>
    !personal || !player?.descendants().some((held) => held.blueprint.path === path),
  handled: (thing) => changeHands(thing),
};

/** Putting the world back as its files have it, without taking anything from a player. */
export const resetsFeature = defineModule({
  name: "resets",
  requires: ["active-areas", "food", "money", "rules"],
  worksWithout: ["food", "money"],
  components: [reset, limit, resets, personal, goesHome],
  setup(api) {
    api.guard(oneEach);
    api.add(SIGHT_RULES, {
      name: "personal",
      isNeeded: (world) => world.hasSeen(personal.property),
      hides: (eyes, thing) => thing.blueprint.personal === true && isSpareFor(eyes, thing),
    });
    api.add(AREA_TASKS, areaResets);
    api.add(INTERCEPTORS, restockOnArrival);
    api.add(RULE_ACTIONS, restock);
    api.add(HANDLING_HOOKS, personalCopies);
    api.add(IMPORT_MAPPINGS, {
      name: "resets",
      zone: ({ zone }) => ({ reset: zone.resetMinutes && `${zone.resetMinutes}m` }),
      placement: (placing) => ({ limit: placing.limit }),
    });
    addKeeping(api);
  },
});

// Brings the keys that it adds to `Blueprint` into the package's types.
import "./components.js";

export { Restocking } from "./restock.js";
export { forgetResets, placesReset } from "./schedule.js";
