import type { Format } from "../../../import-kit/index.js";

// CircleMUD and tbaMUD give specials by vnum, in the server and not in the world's files.

type Assignments = Readonly<Record<"mobile" | "item" | "room", ReadonlyMap<number, string>>>;

function numbered(vnums: Readonly<Record<string, string>>): Map<number, string> {
  const names = new Map<number, string>();
  for (const [name, list] of Object.entries(vnums))
    for (const [, first, last = first] of list.matchAll(/(\d+)(?:-(\d+))?/g))
      for (let vnum = Number(first); vnum <= Number(last); vnum++) names.set(vnum, name);
  return names;
}

export const STOCK_VNUMS: Partial<Readonly<Record<Format, Assignments>>> = {
  CircleMUD: {
    mobile: numbered({
      guard: "3059-3060 3067 5434 5461-5463 5482 6500 7900 12018 12021",
      cryogenicist: "3095",
      fido: "3062 3066",
      trainer: "3020-3023",
      doorkeeper: "3024-3027 5005",
      janitor: "1202 3061 3068",
      mage: `2501 2504 2507-2508 2510 2514-2518 2520-2534 2536-2538 2540-2541 2548-2549 2552-2554
      2556-2557 2559-2560 2562 2564 4100 5004 5010 5014 5103-5104 5107-5108 5200-5201 5209 5309
      5311 5313-5317 5421-5428 5440 5455 6112 6114-6117 6302 6309 6312 6314-6315 6502 6509 6516
      7009 7200-7202 12009 12020 12025 12030-12032 15032`,
      mayor: "3105",
      postmaster: "1201 3010",
      puff: "1",
      receptionist: "1200 3005 5404",
      poison: "4000-4001 4053 4102 5300-5301 6113 7006",
      thief: "2511 4103 5304-5305 15015",
    }),
    item: numbered({
      bank: "3034 3036",
      board: "3096-3099",
    }),
    room: numbered({
      dump: "3030",
      pets: "3031",
    }),
  },
  tbaMUD: {
    mobile: numbered({
      cryogenicist: "3095",
      trainer: `120-123 2556 2559 2562 2564 2800 3020-3023 5400-5403 11518 25720-25723 25726 25732
      27572-27575 27721 29204 29227 31601 31603 31605 31607 31609 31611 31639 31641`,
      mayor: "3105",
      postmaster: "110 1201 3010 10412 10719 25710 27164 30128 31510",
      receptionist: "1200 3005 5404 27713 27730",
    }),
    item: numbered({
      bank: "115 334 336 3034 3036 3907 10640 10751 25758",
      board: "1226-1228 3096-3099",
    }),
    room: numbered({
      pets: "3031 10738 23281 25722 27155 27616 31523",
    }),
  },
};

/** By room: the exit that a guild's doorkeeper bars, and whom it admits. */
export const GUILD_DOORS: ReadonlyMap<number, { exit: string; admits?: string[] }> = new Map([
  [3004, { exit: "north", admits: ["cleric"] }],
  [3017, { exit: "south", admits: ["mage"] }],
  [3021, { exit: "east", admits: ["warrior"] }],
  [3027, { exit: "east", admits: ["thief"] }],
  [5065, { exit: "west" }],
]);
