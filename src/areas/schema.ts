import { z } from "zod";
import { roomConduct, thingConduct } from "./conduct.js";
import { amount, duration, flag, text, whole, word, words } from "./values.js";

/** A mapping with these keys and no others, all of them optional. */
const keys = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject(shape).partial();

const ids = words.describe("The names that it answers to.");
const description = text.describe("What `look` shows. `{red}` starts a colour and `{/}` ends it.");
const was = words.describe("The keys or paths that this had before, so that saved state follows a rename.");
const extra = z.record(z.string(), z.unknown()).describe("Data that the engine leaves alone, for modules.");
const hidden = flag.describe("Only builders, and players who have been shown it, know of it.");
const readable = text.describe("What `read` shows.");
const capacity = amount.describe("The most weight that it holds.");

export interface DetailInput {
  description?: string;
  ids?: string[];
  text?: string;
  hidden?: boolean;
  details?: Record<string, string | DetailInput>;
}

const detail: z.ZodType<string | DetailInput> = z
  .lazy(() => z.union([text, keys({ description, ids, text: readable, hidden, details })]))
  .meta({ id: "detail" });
const details = z.record(z.string(), detail).describe("Parts that can be looked at, by name.");

export interface PlacementInput {
  thing: string;
  count?: number;
  contents?: (string | PlacementInput)[];
  worn?: boolean;
  wielded?: boolean;
  limit?: number;
}

const placement: z.ZodType<string | PlacementInput> = z
  .lazy(() =>
    z.union([
      word,
      keys({
        count: whole(1, 100_000).describe("How many clones to make."),
        contents,
        worn: flag,
        wielded: flag,
        limit: whole(1, 1_000_000).describe("A reset adds no clone while this many exist."),
      }).extend({ thing: word }),
    ]),
  )
  .meta({ id: "placement" });
const contents = z.array(placement).describe("The things that it starts with.");

const closure = {
  open: flag,
  locked: flag,
  key: word.describe("The thing that locks and unlocks it."),
};

const door = keys({ name: text, ids, description, details, ...closure, was, extra }).meta({ id: "door" });

const exit = keys({
  to: word.describe("The room that it leads to. Without it, the direction can only be looked at."),
  description,
  door: z.union([word, door]).describe("A key under `doors`, or a door that only this exit has."),
  hidden,
});

const room = keys({
  title: text,
  description,
  exits: z.record(z.string(), z.union([word, exit])).describe("By direction, or by any other name."),
  details,
  contents,
  was,
  extra,
  ...roomConduct,
});

const game = keys({
  type: word.describe("The game that is played on it, such as tictactoe."),
  size: whole(1, 1000),
  run: whole(1, 1000).describe("How many in a line win."),
  strategies: keys({ add: words, remove: words }).describe("Ways to win, added to the usual or removed."),
  order: word.describe("Who moves first in each game: rotate, loser-first or random."),
  "time-limit": duration.describe("The time for each turn."),
  "on-timeout": z.enum(["pass", "forfeit"]),
  grace: duration.describe("How long a player may be away or idle before the seat is freed."),
  level: word.describe("The computer's level, unless the player names one."),
});

const thing = keys({
  extends: word.describe("A thing whose keys this one starts from."),
  name: text.describe('As shown in a sentence: "an apple".'),
  plural: text.describe('For a name whose plural is not regular: "pairs of boots".'),
  ids,
  description,
  presence: text.describe("A sentence that stands for it in a room, until someone moves it."),
  details,
  contents,
  weight: amount.describe("1 unless told."),
  fixed: flag.describe("It cannot be taken."),
  hidden,
  living: flag,
  container: z.union([
    flag,
    keys({ ...closure, capacity, transparent: flag, closable: flag.describe("`false` if it has no lid.") }),
  ]),
  surface: z.union([flag, keys({ capacity })]).describe("Things are put on it."),
  game: z.union([word, game]),
  seat: flag,
  wearable: flag,
  wieldable: flag,
  text: readable,
  edible: z.union([flag, text]).describe("`true`, or what the eater is told."),
  drinkable: z.union([flag, text]).describe("`true`, or what the drinker is told."),
  was,
  extra,
  ...thingConduct,
});

/** One area file. The loader reads by this, and the JSON Schema for editors is made from it. */
export const areaSchema = keys({
  title: text,
  start: word.describe("The room that new characters wake in. One area of a world names it."),
  credits: text,
  reset: duration.describe("How often the area is restocked, such as 15m."),
  help: z.record(z.string(), z.union([text, z.strictObject({ ids: ids.optional(), text })])),
  was: words.describe("The paths that this area had before its file was renamed."),
  rooms: z.record(z.string(), room),
  things: z.record(z.string(), thing),
  doors: z.record(z.string(), door),
  extra,
});

export type AreaInput = z.output<typeof areaSchema>;
export type RoomInput = z.output<typeof room>;
export type ThingInput = z.output<typeof thing>;
export type DoorInput = z.output<typeof door>;
export type ExitInput = z.output<typeof exit>;
export type GameInput = z.output<typeof game>;
