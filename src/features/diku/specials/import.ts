import type { Extra, ImportContext, ImportMapping, Mobile, Zone } from "../../../import-kit/index.js";
import { excerpt, fold, fullDirection } from "../../../sdk.js";
import { combatOf } from "../../basics/ruleset/index.js";
import { GUILD_DOORS, STOCK_VNUMS } from "./stock-vnums.js";

/** What the mappings need to know of a whole world. */
interface Survey {
  /** The special that a Merc or ROM file names for each mobile, without its `spec_`. */
  readonly named: ReadonlyMap<number, string>;
  /** The mobiles that resets put in each room. */
  readonly placed: ReadonlyMap<number, readonly number[]>;
  /** The mobiles that each pet shop sells. */
  readonly petShops: ReadonlyMap<number, readonly number[]>;
}

const SURVEYS = new WeakMap<readonly Zone[], Survey>();

function surveyOf(zones: readonly Zone[]): Survey {
  const known = SURVEYS.get(zones);
  if (known) return known;
  const specials = zones.flatMap(
    ({ lists }) => (lists.get("specials") ?? []) as { mobile: number; name: unknown }[],
  );
  const placed = new Map<number, number[]>();
  for (const {
    command,
    args: [mobile = -1, , room = -1],
  } of zones.flatMap(({ resets }) => resets))
    if (command === "M") placed.set(room, [...new Set([...(placed.get(room) ?? []), mobile])]);
  const petShops = new Map<number, number[]>();
  for (const { rooms, format } of zones)
    for (const { vnum, flags } of rooms) {
      // The pets wait in the next room, but for ROM's one exception in New Thalos.
      const pets = placed.get(format === "ROM" && vnum === 9621 ? 9706 : vnum + 1);
      if (pets && (flags.includes("pet-shop") || STOCK_VNUMS[format]?.room.get(vnum) === "pets"))
        petShops.set(vnum, pets);
    }
  const named = new Map(
    specials.map(({ mobile, name }) => [mobile, fold(String(name)).replace(/^spec_/, "")]),
  );
  const survey = { named, placed, petShops };
  SURVEYS.set(zones, survey);
  return survey;
}

/** Each with the level that a caster must have. */
type Repertoire = Readonly<Record<string, number>>;

const REPERTOIRES: Readonly<Record<string, Repertoire>> = {
  cast_cleric: {
    blindness: 0,
    "cause wounds": 3,
    earthquake: 7,
    smite: 10,
    curse: 12,
    flamestrike: 13,
    harm: 15,
  },
  cast_mage: {
    blindness: 0,
    "chill touch": 3,
    weaken: 7,
    "colour spray": 11,
    "energy drain": 13,
    fireball: 15,
    "acid blast": 20,
  },
  cast_undead: {
    curse: 0,
    weaken: 3,
    "chill touch": 6,
    blindness: 9,
    poison: 12,
    "energy drain": 15,
    harm: 18,
  },
  cast_judge: { "acid blast": 0 },
};

/** CircleMUD's mage has only the best of its bolts, and all of its curses. */
const BOLTS: Repertoire = {
  "magic missile": 0,
  "chill touch": 6,
  "burning hands": 8,
  "shocking grasp": 10,
  "lightning bolt": 12,
  "colour spray": 14,
  fireball: 18,
};
const CURSES: Repertoire = { blindness: 8, "energy drain": 13, poison: 14 };

const knownAt = (level: number, spells: Repertoire): string[] =>
  Object.keys(spells).filter((name) => (spells[name] ?? 0) <= level);

const BREATHS = ["acid", "fire", "frost", "gas", "lightning"];

/** The mayor of Midgaard's way to one gate, across town to the other, and home. */
const WAYS = ["w w n n w w w n n n e e e n e e e", "w w w w w w", "s s s s s e e s s e s e e e e"];

function mayorsRound(hour: number, atGate: readonly string[]): Extra {
  const legs = WAYS.map((way) => way.split(" ").map((step) => fullDirection(step)));
  return { hour, steps: legs.flatMap((leg, index) => (index ? [...atGate, ...leg] : leg)) };
}

/** The keys for a mobile's special, if there are any that do its work. */
function keysFor(name: string, mobile: Mobile, { zones, refer, ruleset }: ImportContext): Extra | undefined {
  const { level } = combatOf(mobile);
  const { named, placed } = surveyOf(zones);
  const gang = (other: string): Extra => ({
    enemies: [...named].flatMap(([vnum, each]) => (each === other && refer("mobile", vnum)) || []),
  });
  const breaths = BREATHS.filter((kind) => name === "breath_any" || name === `breath_${kind}`);
  if (breaths.length) return { powers: breaths.map((kind) => `${kind} breath`) };
  if (Object.hasOwn(REPERTOIRES, name)) return { casts: knownAt(level, REPERTOIRES[name] as Repertoire) };
  switch (name) {
    case "mage":
      // Blindness and poison cannot be cast in a fight there, so only the bolt is left.
      if (ruleset === "circle") return { casts: knownAt(level, BOLTS).slice(-1) };
      return { casts: [...knownAt(level, BOLTS).slice(-1), ...knownAt(level, CURSES)] };
    case "cast_adept":
      return {
        tends: {
          spells: ["armour", "bless", "cure blindness", "cure light", "cure poison", "refresh"],
          "up-to-level": 10,
        },
      };
    case "poison":
      return { powers: ["poison"] };
    case "thief":
    case "nasty":
      return { habits: ["thief"] };
    case "janitor":
      return { habits: ["janitor"] };
    case "fido":
      return { habits: ["eats-corpses"] };
    case "guard":
    case "patrolman":
      return { habits: ["keeps-peace"] };
    case "troll_member":
      return gang("ogre_member");
    case "ogre_member":
      return gang("troll_member");
    case "trainer":
      return { trainer: true };
    case "mayor":
      return /mayor/i.test(mobile.keywords)
        ? {
            patrol: [
              mayorsRound(6, ["unlock gate", "open gate"]),
              mayorsRound(20, ["close gate", "lock gate"]),
            ],
          }
        : undefined;
    case "doorkeeper": {
      const posts = [...GUILD_DOORS].filter(
        ([room]) => placed.get(room)?.includes(mobile.vnum) && refer("room", room),
      );
      return posts.length
        ? { guards: posts.map(([room, post]) => ({ room: refer("room", room), ...post })) }
        : undefined;
    }
    default:
      return undefined;
  }
}

/** Mail is sent from anywhere, and no one pays rent. */
const NEEDLESS = new Set(["postmaster", "receptionist", "cryogenicist"]);

/** CircleMUD calls these at a player's command, and the others only for a mobile with the flag `special`. */
const ON_COMMAND = new Set(["trainer", "doorkeeper"]);

function specialOf({ vnum, flags }: Mobile, { zone, zones }: ImportContext): string | undefined {
  const stock = STOCK_VNUMS[zone.format]?.mobile.get(vnum);
  return stock && (flags.includes("special") || ON_COMMAND.has(stock))
    ? stock
    : surveyOf(zones).named.get(vnum);
}

function petPrice(mobile: Mobile, { zone, zones }: ImportContext): number | undefined {
  if (![...surveyOf(zones).petShops.values()].some((pets) => pets.includes(mobile.vnum))) return undefined;
  const { level } = combatOf(mobile);
  return STOCK_VNUMS[zone.format] ? 300 * level : 10 * level ** 2;
}

const BOARDS: Readonly<Record<number, Extra>> = {
  3097: { read: "builder", post: "admin" },
  3098: { read: "builder", post: "builder" },
};

export const specialsMapping: ImportMapping = {
  name: "specials",
  mobile(mobile, context) {
    const name = specialOf(mobile, context);
    const keys = name === undefined ? undefined : keysFor(name, mobile, context);
    if (keys) context.note("runs", "special");
    else if (name !== undefined && !NEEDLESS.has(name))
      context.note("kept", `the special "${excerpt(name)}"`);
    const habits = [
      ...((keys?.habits ?? []) as string[]),
      ...(mobile.flags.includes("scavenger") ? ["scavenger"] : []),
    ];
    return { ...keys, habits, cost: petPrice(mobile, context) };
  },
  item({ vnum, keywords }, { zone }) {
    const name = STOCK_VNUMS[zone.format]?.item.get(vnum);
    const isBoard = name === "board" && /board/i.test(keywords);
    return {
      bank: name === "bank" || undefined,
      notices: isBoard ? { capacity: 60, ...BOARDS[vnum] } : undefined,
    };
  },
  room({ vnum, flags, title }, { zone, zones, refer }) {
    const pets = surveyOf(zones)
      .petShops.get(vnum)
      ?.flatMap((pet) => refer("mobile", pet) ?? []);
    return {
      deadly: flags.includes("death") || undefined,
      // Another world may have some other room at this vnum, where what is dropped must not be lost.
      dump: (STOCK_VNUMS[zone.format]?.room.get(vnum) === "dump" && /dump/i.test(title)) || undefined,
      shop: pets?.length ? { sells: pets } : undefined,
    };
  },
};
