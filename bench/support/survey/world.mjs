// The surveyed world: a living one, with an area in which every verb has something to work on.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeLivingWorld } from "../living.mjs";
import { nameFor } from "../load.mjs";
import { FULL_SIZE } from "../source.mjs";
import { room } from "../worlds.mjs";

/** `many` is how many there are of most things: carried, lying about, for sale, in the mailbox, on the board and so on. */
export const SMALL = { zones: 2, many: 6, accounts: 10, online: 10 };
export const LARGE = { zones: FULL_SIZE, many: 180, accounts: 5000, online: 200 };

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const numbered = (prefix, count, make) =>
  Object.fromEntries(times(count, (index) => [`${prefix}${index}`, make(nameFor(index))]));

const kit = (name, keys) => ({ name, weight: 0, cost: 5, extra: { isKit: true }, ...keys });
const fixture = (name, keys) => ({ name, fixed: true, ...keys });
const magic = (kind) => ({ magic: { spells: ["armor"], kind, charges: kind === "wand" ? 99 : undefined } });

function surveyArea({ many }) {
  const trinkets = numbered("trinket", many, (word) => kit(`a ${word} trinket`));
  const ornaments = numbered("ornament", many, (word) => ({ name: `a ${word} ornament` }));
  const fixtures = {
    book: fixture("a book", { text: "Tide tables." }),
    bell: fixture("a bell", { rules: [{ on: "use", do: { tell: "Ding." } }] }),
    bench: fixture("a bench", { seat: true }),
    chest: fixture("a chest", { container: { open: true, key: "key" } }),
    cart: fixture("a cart", { surface: true, enterable: { moves: true } }),
    fountain: fixture("a fountain", { liquid: { of: "water" } }),
    board: fixture("a notice board", { notices: { capacity: 500 } }),
    dummy: { name: "a dummy", living: true, coins: 1e6, stats: { hp: 1e6, damage: 0 }, contents: ["bun"] },
    sage: {
      name: "a sage",
      living: true,
      topics: { tides: "They turn." },
      conversation: { hello: { reply: "Well?", choices: [{ text: "Nothing.", reply: "Good." }] } },
    },
  };
  const exits = { north: "yard", up: "loft", east: "shop", south: "parlour", west: "/gate/gate" };
  return {
    title: "Survey",
    start: "hall",
    gauges: { air: {} },
    steps: { hint: [{ tell: "Look about." }] },
    quests: numbered("errand", many, (word) => ({
      title: word,
      giver: "sage",
      goal: "reach",
      target: "attic",
    })),
    rooms: {
      hall: {
        ...room("The Hall", [...Object.keys(fixtures), ...Object.keys(ornaments)], exits),
        bank: true,
        extra: { wares: many },
      },
      yard: { ...room("The Yard", [], { south: "hall" }), terrain: "field" },
      loft: room("The Loft", [], { down: "hall", up: "attic", east: "/maze/cell" }),
      attic: room("The Attic", [], { down: "loft" }),
      shop: room("The Shop", ["keeper"], { west: "hall" }),
      parlour: room("The Parlour", ["slate"], { north: "hall" }),
    },
    things: {
      ...fixtures,
      ...trinkets,
      ...ornaments,
      slate: fixture("a slate", { game: "tictactoe" }),
      keeper: {
        name: "a keeper",
        living: true,
        shop: { sells: ["apple", ...Object.keys(trinkets)], buys: true },
      },
      apple: kit("an apple", { edible: true }),
      bun: kit("a bun", { edible: true }),
      sword: kit("a sword", { wieldable: true, slot: "wield", weapon: "1d4" }),
      dagger: kit("a dagger", { wieldable: true, slot: "wield", weapon: { damage: "1d2", verb: "pierce" } }),
      cap: kit("a cap", { wearable: true, slot: "head" }),
      wand: kit("a wand", { wieldable: true, slot: "hold", ...magic("wand") }),
      lamp: kit("a lamp", { light: true }),
      flask: kit("a flask", { liquid: { of: "water", holds: 9 } }),
      potion: kit("a potion", { drinkable: true, ...magic() }),
      scroll: kit("a scroll", magic("scroll")),
      key: kit("a key"),
      pouch: kit("a pouch", { container: { open: true } }),
      sack: kit("a sack", { container: { open: true } }),
    },
  };
}

export function writeSurveyWorld(size) {
  const areas = writeLivingWorld(size.zones);
  const replace = (file, before, after) =>
    writeFileSync(join(areas, file), readFileSync(join(areas, file), "utf8").replace(before, after));
  replace("gate.yaml", '"start": "gate",', "");
  replace("gate.yaml", '"exits": {', '"exits": { "east": "/survey/hall",');
  replace("0-zone.yaml", /^ {4}exits:\n/m, "$&      gate: /gate/gate\n");
  replace("0-zone.yaml", /family: circle\n(?! +donations)/, "$&  donations: [1]\n");
  replace("ruleset.yaml", /players: \w+/, "players: consent");
  replace("ruleset.yaml", /things: \d+/, "things: 1000");
  const maze = { instance: "player", rooms: { cell: room("The Cell", [], { west: "/survey/loft" }) } };
  writeFileSync(join(areas, "survey.yaml"), JSON.stringify(surveyArea(size), null, 1));
  writeFileSync(join(areas, "maze.yaml"), JSON.stringify(maze, null, 1));
  mkdirSync(join(areas, "modules"));
  copyFileSync(new URL("module.mjs", import.meta.url), join(areas, "modules", "survey.mjs"));
  return areas;
}

/** What the first player types once, to have a past. */
export function historyFor({ many, accounts }) {
  const names = ["cy", ...times(accounts, nameFor)];
  return [
    "survey as admin",
    "class mage",
    "survey trained",
    "survey travelled",
    ...times(
      Math.ceil(names.length / 500),
      (at) => `survey accounts ${names.slice(at * 500, at * 500 + 500).join(" ")}`,
    ),
    ...times(many, (index) => [
      `post Notice: Number ${index}.`,
      `chat Line ${index}.`,
      `news add Item ${index}.`,
      `alias ${nameFor(index)} look`,
      `friend add ${nameFor(index)}`,
      `mail to ${index % 4 ? nameFor(index) : "Ada"} Letter ${index}.`,
    ]).flat(),
  ];
}
