import { z } from "zod";
import type { Owner } from "./component.js";
import { amount, flag, keys, reference, type SchemaKit, text, whole, words } from "./values.js";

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

export interface PlacementInput {
  thing: string;
  count?: number;
  contents?: (string | PlacementInput)[];
}

const closure = {
  open: flag.describe("It starts out open."),
  locked: flag.describe("It starts out locked."),
  key: reference("thing").describe("The thing that locks and unlocks it."),
};

/** One area file, with the components' keys on each part. The loader reads by it, and the JSON Schema is made from it. */
export function areaSchemaWith(kit: SchemaKit, componentKeys: (owner: Owner) => z.ZodRawShape) {
  const part = <Schema extends z.ZodObject>(owner: Owner, own: Schema): Schema =>
    kit.extensible(owner, own.extend(componentKeys(owner))) as unknown as Schema;

  const detail: z.ZodType<string | DetailInput> = z
    .lazy(() => z.union([text, part("detail", keys({ description, ids, text: readable, hidden, details }))]))
    .meta({ id: "detail" });
  const details = z.record(z.string(), detail).describe("Parts that can be looked at, by name.");

  const count = whole(1, 100_000).describe("How many clones to make.");
  const placement: z.ZodType<string | PlacementInput> = z
    .lazy(() =>
      z.union([
        reference("thing"),
        part(
          "placement",
          keys({ count, contents }).extend({
            thing: reference("thing").describe("The thing to make a clone of."),
          }),
        ),
      ]),
    )
    .meta({ id: "placement" });
  const contents = z.array(placement).describe("The things that it starts with.");

  const door = part(
    "door",
    keys({
      name: text.describe('As shown in a sentence: "an oak door".'),
      ids,
      description,
      details,
      ...closure,
      was,
      extra,
    }),
  ).meta({
    id: "door",
  });

  const exit = part(
    "exit",
    keys({
      to: reference("room").describe(
        "The room that it leads to. Without it, the direction can only be looked at.",
      ),
      description,
      door: z
        .union([reference("door"), door])
        .describe("A key under `doors`, or a door that only this exit has."),
      hidden,
    }),
  );

  const room = part(
    "room",
    keys({
      title: text.describe("The heading that a player sees in it."),
      description,
      exits: z
        .record(z.string(), z.union([reference("room"), exit]))
        .describe("By direction, or by any other name."),
      details,
      contents,
      was,
      extra,
    }),
  );

  const thing = part(
    "thing",
    keys({
      extends: reference("thing").describe("A thing whose keys this one starts from."),
      name: text.describe('As shown in a sentence: "an apple".'),
      plural: text.describe('For a name whose plural is not regular: "pairs of boots".'),
      ids,
      description,
      presence: text.describe("A sentence that stands for it in a room, until someone moves it."),
      details,
      contents,
      weight: amount.describe("1 by default."),
      fixed: flag.describe("It cannot be taken."),
      hidden,
      living: flag.describe("It is a character."),
      container: z
        .union([
          flag,
          keys({
            ...closure,
            capacity,
            transparent: flag.describe("What is in it can be seen while it is closed."),
            closable: flag.describe("`false` if it has no lid."),
          }),
        ])
        .describe("Things are put in it."),
      surface: z.union([flag, keys({ capacity })]).describe("Things are put on it."),
      text: readable,
      was,
      extra,
    }),
  );

  return part(
    "area",
    keys({
      title: text.describe("The area's name, as players see it."),
      start: reference("room").describe(
        "The room that new characters wake in. One area of a world names it.",
      ),
      credits: text.describe("Who made the area."),
      help: z
        .record(
          z.string(),
          z.union([
            text,
            z.strictObject({
              ids: ids.optional(),
              text: text.describe("What the page says."),
              role: z.enum(["builder", "admin"]).optional().describe("The lowest role that may read it."),
            }),
          ]),
        )
        .describe("Pages for `help`, by the word that asks for each."),
      was: words.describe("The paths that this area had before its file was renamed."),
      rooms: z.record(z.string(), room).describe("The area's rooms, by key."),
      things: z
        .record(z.string(), thing)
        .describe("Its things and characters, by key. `contents` places clones of them."),
      doors: z
        .record(z.string(), door)
        .describe("Its doors, by key. Two exits share a door by naming the same key."),
      extra,
    }),
  );
}

export type AreaSchema = ReturnType<typeof areaSchemaWith>;
export type AreaInput = z.output<AreaSchema>;
export type RoomInput = NonNullable<AreaInput["rooms"]>[string];
export type ThingInput = NonNullable<AreaInput["things"]>[string];
export type DoorInput = NonNullable<AreaInput["doors"]>[string];
export type ExitInput = Exclude<NonNullable<RoomInput["exits"]>[string], string>;
