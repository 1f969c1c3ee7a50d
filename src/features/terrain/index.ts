import {
  defineModule,
  type Entity,
  entered,
  IMPORT_MAPPINGS,
  isInEffect,
  type Refusal,
  refusal,
} from "../../sdk.js";
import { hasTrait } from "../effects/index.js";
import { changeVital, hasVitals, vitalOf } from "../vitals/index.js";
import { EXPOSURES } from "../weather/index.js";
import { boatKey, indoorsKey, terrainKey, terrainTable } from "./components.js";

type Terrain = NonNullable<ReturnType<ReturnType<typeof terrainTable.of>["get"]>>;

function terrainOf(room: Entity): Terrain | undefined {
  const name = terrainKey.of(room);
  return name === undefined ? undefined : terrainTable.of(room.world).get(name);
}

function effortFor(who: Entity, room: Entity): number {
  const moves = terrainOf(room)?.moves ?? 0;
  if (!moves || who.vehicle || !who.isPlayer || who.isBuilder || !hasVitals(who)) return 0;
  return hasTrait(who, "flies") ? 1 : moves;
}

function barsTheWay(who: Entity, room: Entity, vehicle: Entity | undefined): Refusal | undefined {
  const needed = terrainOf(room)?.needs;
  if (needed && !who.isBuilder && !hasTrait(who, "flies")) {
    if (needed === "wings") return refusal("needs-wings", "You would have to fly to go there.");
    if (
      !hasTrait(who, "floats") &&
      ![vehicle ?? [], who.descendants()].flat().some((thing) => boatKey.of(thing) && isInEffect(thing, room))
    )
      return refusal("needs-boat", "You need a boat to go there.");
  }
  const effort = effortFor(who, room);
  return effort && effort > vitalOf(who, "moves")
    ? refusal("exhausted", "You are too exhausted. Rest a while.")
    : undefined;
}

/** Ground that tires a walker, lies under the sky, or needs a boat or wings. */
export const terrainFeature = defineModule({
  name: "terrain",
  requires: ["effects", "weather"],
  setup(api) {
    api.component(terrainTable.component, terrainKey, indoorsKey, boatKey);
    api.guard({
      name: "terrain",
      acts: ["enter"],
      test: ({ actor, thing }) => barsTheWay(actor, thing, actor.vehicle),
    });
    api.guard({
      name: "deep-water",
      acts: ["disembark"],
      test: ({ actor }) =>
        barsTheWay(actor, actor.outermost, undefined) &&
        refusal("no-footing", "There is nothing to stand on here."),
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
