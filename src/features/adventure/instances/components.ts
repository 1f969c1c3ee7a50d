import {
  areaOf,
  cachedBy,
  type Definitions,
  defineComponent,
  type Entity,
  readPeriod,
  type World,
} from "../../../sdk.js";

export const instanceKey = defineComponent({
  key: "instance",
  on: ["area"],
  schema: ({ z }) =>
    z.enum(["player", "group"]).describe("Each player, or each group, gets its own copy of the area."),
});

export const lastsKey = defineComponent({
  key: "lasts",
  on: ["area"],
  schema: ({ duration }) =>
    duration.describe("How long a copy is kept once it is empty. For good, by default."),
  read(_, { reader, holder, key }) {
    if (!reader.has(holder, "instance"))
      reader.warn(reader.keyAt(holder, key), '"lasts" does nothing without "instance".');
    return readPeriod(reader, holder, key);
  },
});

const kindsIn = cachedBy(
  ({ areas }: Definitions) => new Set([...areas.values()].flatMap((area) => instanceKey.of(area) ?? [])),
);

export const hasInstances = (world: World): boolean => kindsIn(world.definitions).size > 0;
export const hasGroupInstances = (world: World): boolean => kindsIn(world.definitions).has("group");

/** What the area of a room or door says of its copies. */
export function settingsOf({ world, blueprint }: Entity): {
  title: string;
  instance?: "player" | "group";
  lasts?: number;
} {
  const path = areaOf(blueprint.path);
  const area = world.definitions.areas.get(path);
  return area
    ? { title: area.title, instance: instanceKey.of(area), lasts: lastsKey.of(area) }
    : { title: path };
}
