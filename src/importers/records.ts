// The parts of records that every format writes alike.

import {
  type Exit,
  type Extra,
  type ExtraDescription,
  type Format,
  isCircle,
  type Naming,
  type Reset,
  type Room,
} from "../import-kit/index.js";
import { flagNames, nameIn, ROOM_FLAGS, SECTORS } from "./flags.js";
import { NEXT_LINE, type Scanner } from "./scanner.js";

/** The last four are tbaMUD's. */
export const DIRECTIONS = "north east south west up down northwest northeast southeast southwest".split(" ");

export const FIRST_DIAGONAL = 6;

export const FLAGS = /[-+]?[a-zA-Z\d]+(?:\|\s*[-+]?[a-zA-Z\d]+)*(?![^\s+-])/y;
const ROOM_ROW = /[-+]?\d+[ \t]+(?:[^\s~]+[ \t]+){1,4}[-+]?\d/y;
const ROOM_PART = /(?:D[ \t]*\d+|[ES]|#\d+)[ \t]*$/;
const EXIT_ROW = /(?:[-+]?\d+[ \t]+){2}[-+]?\d/y;

export const readNaming = (scanner: Scanner): Naming => ({
  keywords: scanner.name("its keywords"),
  name: scanner.name("its short description"),
  presence: scanner.sentence("its long description"),
});

/** Reads the `E` block that comes next, if one does. */
export function readExtraDescription(scanner: Scanner, into: ExtraDescription[], format: Format): boolean {
  const opens =
    (isCircle(format) && scanner.marker("E")) ||
    scanner.take(/E(?!\S)(?:[ \t]*\*[^~\n]*$)?/my) ||
    scanner.tolerate(/E(?=[^\n]*~)/y, 'is read as "E" and its keywords');
  if (!opens) return false;
  const keywords = scanner.name("an extra description's keywords");
  into.push({ keywords, text: scanner.text("an extra description") });
  return true;
}

/** Reads the `T` line that comes next, if one does, which attaches a trigger. */
export function readAttachment(scanner: Scanner, into: number[]): boolean {
  const line = scanner.take(/T[ \t]+[-+]?\d.*/y);
  if (line) into.push(Number.parseInt(line.slice(1), 10) + 0);
  return Boolean(line ?? scanner.tolerate(/T[^~\n]*$/my, "names no trigger, so it is passed over"));
}

export function readAttachments(scanner: Scanner): number[] {
  const vnums: number[] = [];
  while (readAttachment(scanner, vnums));
  return vnums;
}

function doorTraits(kind: number, format: Format): string[] | undefined {
  if (kind <= 0) return undefined;
  const third = isCircle(format) ? "hidden" : "no-pass";
  return [[], ["pickproof"], [third], ["pickproof", third]][kind - 1] ?? [`kind-${kind}`];
}

function readSide(scanner: Scanner, format: Format): number | undefined {
  if (!scanner.sees(/D\s*\+?\d/y) && !isCircle(format)) return undefined;
  const opening = isCircle(format)
    ? (scanner.take(/D[ \t]*\+?0*\d(?!\d)[^\n]*\n?/y) ??
      scanner.tolerate(/D(?![ \t]*[-+]?\d)[^~\n]*\n/y, "has no number, so it is read as D0"))
    : scanner.expect(/D\s*\+?0*\d(?!\d)[ \t]*(?:\*[^~\n]*)?\n?/y, "an exit from D0 to D9");
  if (!opening && scanner.sees(/D[ \t]*[-+]?\d/y)) scanner.expected("an exit from D0 to D9");
  return opening === undefined ? undefined : Number.parseInt(opening.slice(1), 10) || 0;
}

function readExit(scanner: Scanner, format: Format): Exit | undefined {
  if (scanner.peek() !== "D") return undefined;
  const location = scanner.location();
  const side = readSide(scanner, format);
  if (side === undefined) return undefined;
  const direction = DIRECTIONS[side] as string;
  const description = scanner.text(`the description of the exit ${direction}`);
  const keywords = scanner.name(`the keywords of the exit ${direction}`);
  const [kind = 0, key = -1, to = -1] = isCircle(format)
    ? scanner.row(EXIT_ROW, "an exit's door, key and room").map((field) => Number.parseInt(field, 10))
    : ["door", "key", "room"].map((field) => scanner.number(`an exit's ${field}`));
  return { location, side, direction, description, keywords, door: doorTraits(kind, format), key, to };
}

function readRoomRow(scanner: Scanner, format: Format): [flags: string[], sector: number] {
  if (!isCircle(format)) {
    scanner.number("its area");
    return [[scanner.expect(FLAGS, "its flags")], scanner.number("its sector")];
  }
  const fields = scanner.row(ROOM_ROW, "its zone, flags and sector");
  const width = /^-?\d+$/.test(fields[5] ?? "") ? 4 : 1;
  return [fields.slice(1, 1 + width), Number.parseInt(fields[1 + width] as string, 10) || 0];
}

function readRomRoomField(scanner: Scanner, extra: Extra): boolean {
  const letter = scanner.take(/[HM](?=\s*-?\d)|[CO](?=\s)/y);
  if (letter === "H") extra["heal-rate"] = scanner.number("its healing rate");
  else if (letter === "M") extra["mana-rate"] = scanner.number("its mana rate");
  else if (letter === "C") extra.clan = scanner.name("its clan");
  else if (letter === "O") extra.owner = scanner.name("its owner");
  return letter !== undefined;
}

export const readRoom = (scanner: Scanner, format: Format): Room =>
  scanner.numbered("room", () => {
    const title = scanner.name("its title");
    const description = scanner.text("its description");
    const [flags, sector] = readRoomRow(scanner, format);
    const exits: Exit[] = [];
    const triggers: number[] = [];
    const descriptions: ExtraDescription[] = [];
    const extra: Extra = { sector: nameIn(SECTORS, sector, format) ?? sector };
    while (!(isCircle(format) && scanner.marker("S")) && !scanner.take(/S(?![^\s#])/y)) {
      // A numbered exit can be passed over by itself, with `keepGoing`.
      if (scanner.sees(/D[ \t]*[-+]?\d/y)) {
        const exit = scanner.attempt("this exit", ROOM_PART, () => readExit(scanner, format));
        if (exit) exits.push(exit);
        if (exit || scanner.sees(/[DES]/y)) continue;
      }
      const exit = readExit(scanner, format);
      if (exit) exits.push(exit);
      else if (readExtraDescription(scanner, descriptions, format)) continue;
      else if (isCircle(format) ? readAttachment(scanner, triggers) : readRomRoomField(scanner, extra))
        continue;
      else if (!scanner.unexpected('an exit (D), an extra description (E) or the closing "S"', ROOM_PART))
        break;
    }
    if (isCircle(format)) extra.triggers = [...triggers, ...readAttachments(scanner)];
    return { title, description, flags: flagNames(ROOM_FLAGS, flags, format), exits, descriptions, extra };
  });

type Counts = (command: string) => [least: number, most: number];

/** Reads one line of resets. `counts` says how many numbers each command has after its first. */
function readReset(scanner: Scanner, counts: Counts): Reset {
  const location = scanner.location();
  const command = scanner.expect(/[A-Z](?=\s*[-+]?\d)/y, 'a reset or the closing "S"');
  const [least, most] = counts(command);
  const numbers: number[] = [];
  while (numbers.length <= most) {
    const found = scanner.optionalNumber(numbers.length <= least);
    if (found === undefined) break;
    numbers.push(found);
  }
  if (numbers.length <= least) scanner.fail(`This "${command}" reset needs ${least + 1} numbers.`);
  const rest = scanner.restOfLine();
  // What follows the numbers is a comment, except that V sets a variable to it.
  const written = [command, ...numbers].join(" ") + (command === "V" ? rest : "");
  return { location, command, conditional: numbers[0] !== 0, args: numbers.slice(1), written };
}

export function readResets(scanner: Scanner, isEnd: () => boolean, counts: Counts): Reset[] {
  let isOrphaned = false;
  const read = (): Reset[] => {
    // What follows a mobile that was passed over must not be given to the one before it.
    isOrphaned ||= scanner.peek() === "M";
    const reset = readReset(scanner, counts);
    if (reset.command === "M") isOrphaned = false;
    if (!isOrphaned || !"GE".includes(reset.command)) return [reset];
    scanner.warn(reset.location, "This reset is left out, as its mobile's was passed over.");
    return [];
  };
  return scanner.records(isEnd, read, NEXT_LINE).flat();
}

/** The keys for the lines of a social, in the order in which every format writes them. */
export const SOCIAL_LINES = "alone alone-others at at-others at-victim not-found self self-others".split(" ");
