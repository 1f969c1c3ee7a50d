import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule, entered } from "../../../sdk.js";
import { changeVital } from "../vitals/index.js";
import { EXPOSURES } from "../weather/index.js";
import { barsTheWay, effortFor, terrainOf } from "./checks.js";
import { boatKey, indoorsKey, terrainKey, terrainTable } from "./components.js";
import { refuse } from "./messages.js";

/** Ground that tires a walker, lies under the sky, or needs a boat or wings. */
export const terrainFeature = defineModule({
  name: "terrain",
  requires: ["effects", "ruleset", "vitals", "weather"],
  components: [terrainTable.component, terrainKey, indoorsKey, boatKey],
  setup(api) {
    api.guard({
      name: "terrain",
      acts: ["enter"],
      test: ({ actor, thing }) => barsTheWay(actor, thing, actor.enclosure),
    });
    api.guard({
      name: "deep-water",
      acts: ["disembark"],
      test: ({ actor }) => barsTheWay(actor, actor.outermost, undefined) && refuse.noFooting(),
    });
    api.on(entered, (ctx, { actor, to, exit }) => {
      if (exit) changeVital(ctx, actor, "moves", -effortFor(actor, to));
    });
    api.add(EXPOSURES, {
      name: "terrain",
      of(room) {
        const terrain = indoorsKey.of(room) ? undefined : terrainOf(room);
        return terrain?.lit ? "lit" : terrain?.outdoors ? "outdoors" : undefined;
      },
    });
    api.add(IMPORT_MAPPINGS, {
      name: "terrain",
      room: ({ flags, extra: { sector } }) => ({
        terrain: typeof sector === "string" ? sector : undefined,
        indoors: (sector !== "inside" && flags.includes("indoors")) || undefined,
      }),
      item: ({ type }) => ({ boat: type === "boat" || undefined }),
    });
  },
});
