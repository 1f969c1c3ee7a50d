import type { ImportMapping } from "../../../import-kit/index.js";
import { areaOf, defineComponent, type Entity } from "../../../sdk.js";

const WARDS = ["tracking", "teleport", "astral"] as const;
type Ward = (typeof WARDS)[number];

export const wardsKey = defineComponent({
  key: "wards",
  on: ["room", "area"],
  schema: ({ z }) =>
    z
      .array(z.enum(WARDS))
      .describe("No trail leads through it; no teleport ends in it; no spell takes anyone into it or out."),
});

export function isWarded(room: Entity, against: Ward): boolean {
  const area = room.world.definitions.areas.get(areaOf(room.blueprint.path));
  return Boolean(wardsKey.of(room)?.includes(against) || (area && wardsKey.of(area)?.includes(against)));
}

/** By the bits of a zone's flags: closed, and no-astral. */
const ZONE_WARDS: Readonly<Record<number, Ward>> = { 0: "teleport", 5: "astral" };
const NO_LANDING = ["private", "death", "gods-only", "house"];

export const wardsMapping: ImportMapping = {
  name: "abilities",
  zone: ({ zone, bits, ruleset }) => ({
    wards:
      ruleset === "circle"
        ? bits(zone.header.flags, zone.format).flatMap((bit) => ZONE_WARDS[bit] ?? [])
        : undefined,
  }),
  room: ({ flags }, { ruleset }) => ({
    wards:
      ruleset === "circle"
        ? [
            flags.includes("no-track") ? "tracking" : [],
            NO_LANDING.some((flag) => flags.includes(flag)) ? "teleport" : [],
          ].flat()
        : undefined,
  }),
};
