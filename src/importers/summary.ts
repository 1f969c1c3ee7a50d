import type { Extra } from "../areas/foreign.js";
import { listed, tally } from "../text/grammar.js";
import type { Converted } from "./convert/world.js";

/** What to call the lists under an area's `extra`. */
const LISTS = new Map([
  ["shops", "shop"],
  ["triggers", "trigger"],
  ["quests", "quest"],
  ["programs", "mob program"],
  ["specials", "special procedure"],
  ["socials", "social"],
  ["resets", "unused reset"],
  ["sections", "unknown section"],
  ["duplicates", "duplicate record"],
]);

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function hasContent(value: unknown): boolean {
  if (typeof value !== "object") return value !== undefined && value !== "";
  return (value instanceof Map ? [...value.values()] : Object.values(value as object)).some(hasContent);
}

function kept({ areas, world }: Converted): string[] {
  const extrasOf = (section: string): Extra[] =>
    areas.flatMap(({ data }) =>
      Array.from((data[section] as Map<unknown, Extra>).values(), ({ extra }) => extra as Extra),
    );
  const rooms = extrasOf("rooms");
  const things = extrasOf("things");
  const having = (extras: Extra[], ...keys: string[]): number =>
    extras.filter((extra) => keys.some((key) => hasContent(extra[key]))).length;
  const counts: [string, number, string][] = [
    ["the combat statistics of ", world.mobiles.size, "mobile"],
    ["the values and prices of ", world.items.size, "object"],
    ["the flags and sectors of ", rooms.length, "room"],
    ["the flags of ", having(extrasOf("doors"), "flags"), "door"],
    [
      "lost destinations, keys or keywords of the exits of ",
      having(rooms, "exits", "replaced-exits"),
      "room",
    ],
    ["keywords that an ospec would misread, in ", having([...rooms, ...things], "keywords"), "record"],
    [
      "the triggers or programs attached to ",
      having([...rooms, ...things], "triggers", "programs"),
      "record",
    ],
    [
      "the levels of ",
      sum(world.zones.map(({ help }) => help.filter(({ level }) => level > 0).length)),
      "help topic",
    ],
  ];
  for (const [key, noun] of LISTS)
    counts.push(["", sum(world.zones.map(({ lists }) => lists.get(key)?.length ?? 0)), noun]);
  return counts.flatMap(([opening, count, noun]) => (count ? opening + tally(count, noun) : []));
}

/** What was carried over, and what was only kept. */
export function summarise(converted: Converted): string {
  const { world, areas, start, exits, doors } = converted;
  const topics = sum(world.zones.map(({ help }) => help.length));
  const formats = listed([...new Set(world.zones.map(({ format }) => format))]);
  const counts = [
    tally(world.rooms.size, "room"),
    tally(exits, "exit"),
    tally(doors, "door"),
    tally(world.items.size, "object"),
    tally(world.mobiles.size, "mobile"),
    tally(topics, "help topic"),
  ];
  const extras = kept(converted).map((line) => `  ${line}`);
  return [
    `Imported ${tally(areas.length, "area")} from ${formats}: ${listed(counts)}.`,
    start
      ? `Players start in /${world.areaOf(start.zone)}/${start.key}.`
      : "There are no rooms, so add these files to a world that has some.",
    ...(extras.length ? ['Kept under "extra", as the engine has no use for them yet:', ...extras] : []),
  ].join("\n");
}
