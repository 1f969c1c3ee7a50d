import type { Extra } from "../import-kit/index.js";
import { listed, tally } from "../text/grammar.js";
import { type Converted, isForImmortals } from "./convert/world.js";

/** What to call the lists under an area's `extra` that nothing runs. */
const LISTS = new Map([
  ["programs", "mob program"],
  ["resets", "unused reset"],
  ["sections", "unknown section"],
  ["duplicates", "duplicate record"],
]);

/** The keys that make something run, and what to call a record that has one. */
const RUNNING: readonly (readonly [key: string, noun: string, rest?: string])[] = [
  ["stats", "mobile", "with combat statistics"],
  ["cost", "thing", "with a price"],
  ["weapon", "weapon"],
  ["magic", "magic item"],
  ["shop", "shop"],
  ["bank", "bank"],
  ["notices", "notice board"],
  ["trainer", "trainer"],
  ["deadly", "death trap"],
];

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function hasContent(value: unknown): boolean {
  if (typeof value !== "object") return value !== undefined && value !== "";
  return (value instanceof Map ? [...value.values()] : Object.values(value as object)).some(hasContent);
}

const recordsIn = ({ areas }: Converted, section: string): Extra[] =>
  areas.flatMap(({ data }) => [...(data[section] as Map<unknown, Extra>).values()]);

const having = (records: readonly Extra[], ...keys: string[]): number =>
  records.filter((record) => keys.some((key) => hasContent(record[key]))).length;

/** The triggers feature counts `T` and `V` resets, as only it knows which take effect. */
const isScriptReset = (written: unknown): boolean => /^[TV] /.test(String(written));

const unusedIn = ({ zones }: Converted["world"], list: string): number =>
  zones
    .flatMap(({ lists }) => lists.get(list) ?? [])
    .filter((each) => list !== "resets" || !isScriptReset(each)).length;

function running(converted: Converted): string[] {
  const { world, areas } = converted;
  const rooms = recordsIn(converted, "rooms");
  const records = [...rooms, ...recordsIn(converted, "things")];
  const exits = rooms.flatMap((room) => [...(room.exits as Map<string, Extra | undefined>).values()]);
  const counts: (readonly [count: number, noun: string, rest?: string])[] = [
    ...RUNNING.map(
      ([key, noun, rest]) =>
        [records.filter((record) => record[key] && hasContent(record[key])).length, noun, rest] as const,
    ),
    [sum(areas.map(({ data }) => (data.triggers as Map<number, unknown> | undefined)?.size ?? 0)), "trigger"],
    ...Array.from(world.notes.runs, ([noun, count]) => [count, noun] as const),
    [exits.filter((exit) => exit?.secret).length, "secret exit"],
    [
      sum(world.zones.map((zone) => zone.help.filter((help) => isForImmortals(help, zone)).length)),
      "help topic",
      "for builders only",
    ],
  ];
  return counts.flatMap(([count, noun, rest]) =>
    count ? `${tally(count, noun)}${rest ? ` ${rest}` : ""}` : [],
  );
}

function kept(converted: Converted): string[] {
  const { world } = converted;
  const extrasOf = (section: string): Extra[] =>
    recordsIn(converted, section).map(({ extra }) => extra as Extra);
  const rooms = extrasOf("rooms");
  const things = extrasOf("things");
  const counts: [string, number, string][] = [
    [
      "lost destinations, keys or keywords of the exits of ",
      having(rooms, "exits", "replaced-exits"),
      "room",
    ],
    ["keywords that an ospec would misread, in ", having([...rooms, ...things], "keywords"), "record"],
    ["the programs attached to ", having(things, "programs"), "mobile"],
  ];
  for (const [key, noun] of LISTS) counts.push(["", unusedIn(world, key), noun]);
  return [
    ...counts.flatMap(([opening, count, noun]) => (count ? opening + tally(count, noun) : [])),
    ...Array.from(world.notes.kept, ([what, count]) => `${what} (${count})`),
  ];
}

const section = (heading: string, lines: readonly string[]): string[] =>
  lines.length ? [heading, ...lines.map((line) => `  ${line}`)] : [];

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
  return [
    `Imported ${tally(areas.length, "area")} from ${formats}: ${listed(counts)}.`,
    start
      ? `Players start in /${world.areaOf(start.zone)}/${start.key}.`
      : "There are no rooms, so add these files to a world that has some.",
    ...section("These run:", running(converted)),
    ...section('These are only kept, under "extra":', kept(converted)),
    "Not carried over: SMAUG's areas, and the mob programs, races and players of ROM and Merc.",
  ].join("\n");
}
