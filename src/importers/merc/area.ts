import { basename, extname } from "node:path";
import type { Source } from "../../areas/yaml/source.js";
import { emptyZone, type Format, type Zone } from "../../import-kit/index.js";
import { append } from "../../world/lists.js";
import type { Reading } from "../reading.js";
import { readResets, readRoom, SOCIAL_LINES } from "../records.js";
import { CLOSERS, NEXT_LINE, type Scanner } from "../scanner.js";
import { translateHashColours } from "./hash-colours.js";
import { readFields, readItem, readMobile } from "./things.js";

const RESET_MINUTES = 15;
/** The area that has the entrance of Mud School resets sooner. */
const SCHOOL = { room: 3700, minutes: 3 };
/** ROM's two forms of header, and the sections that Merc lacks. */
const ROM_SIGNS = /^#(?:AREADATA|MOBOLD|OBJOLD|SOCIALS)\b|^#AREA\s[^~]*~\s*[^\s#*][^~]*~/m;
/** ROM 2.3 has Merc's header, but three dice for a mobile, and five values and a condition for an object. */
const ROM_23_SIGNS =
  /^-?\d+ +-?\d+(?:\s+\d+d\d+[-+]\d+){3}\s|~\n\d+(?: +[-\w|]+){2} *\n(?:[-\w|]+\s+){5}(?:-?\d+ +){3}[A-Z] *$/m;
const MERC_SIGNS = /^[ \t]*#[ \t]*AREA\s/m;
const LAST_RECORD = /#\s*\+?0+(?!\d)/y;

/** Takes apart a line such as `{ 5 10} Author  Name of the Area`, and returns what follows the levels. */
function withoutLevels(line: string, zone: Zone): string {
  const [, levels, rest = line] = /^[{[]([^}\]]{0,12})[}\]](.*)/s.exec(line) ?? [];
  zone.header.levels ??= levels?.trim().replace(/\s+/g, " ");
  return rest.trim().replace(/\s+/g, " ");
}

function readHeader(scanner: Scanner, zone: Zone): void {
  const first = scanner.name("its name");
  if (/\n[ \t]*#/.test(first)) scanner.fail("It runs on into the next section.");
  if (scanner.sees(/#|$/y)) {
    zone.credits = withoutLevels(first, zone);
    zone.title = zone.header.levels ? zone.credits.replace(/^\S+ /, "") : zone.credits;
    return;
  }
  zone.title = scanner.name("its name");
  zone.credits = withoutLevels(scanner.name("its credits"), zone);
  zone.header.vnums = `${scanner.number("its first vnum")}-${scanner.number("its last vnum")}`;
}

/** The header that online editors save: lines of a key and a value, up to `End`. */
function readKeyedHeader(scanner: Scanner, zone: Zone): void {
  const credits: string[] = [];
  while (!scanner.take(/End\b/iy)) {
    const key = scanner
      .expect(/[a-z]\w{0,40}\b/iy, 'a key such as "Name", or the closing "End"')
      .toLowerCase();
    const isText = /^(?:name|builders|credits)$/.test(key);
    const value = isText ? scanner.name(`its ${key}`) : scanner.restOfLine().replace(/~$/, "").trim();
    if (value.includes("\n")) scanner.fail("It must be one line.");
    if (key === "name") zone.title = withoutLevels(value, zone);
    else if (key === "credits") credits.unshift(withoutLevels(value, zone));
    else if (key === "builders") credits.push(/^none$/i.test(value) ? "" : value);
    else zone.header[key] = key === "vnums" ? value.replace(/\s+/, "-") : value;
  }
  zone.credits = credits.join("\n");
}

function readRecords<T>(scanner: Scanner, into: T[], read: () => T): void {
  for (const record of scanner.records(() => scanner.take(LAST_RECORD) !== undefined, read))
    into.push(record);
}

function readHelps(scanner: Scanner, zone: Zone): void {
  for (;;) {
    const level = scanner.number('a help entry\'s level (the section ends with "0 $~")');
    scanner.begin("a help entry");
    const keywords = scanner.name("its keywords");
    if (keywords.startsWith("$")) return;
    // A leading dot keeps the source's reader from eating the indent that follows.
    zone.help.push({ keywords, level, text: scanner.text("its text").replace(/^\s*\./, "") });
  }
}

function readResetSection(scanner: Scanner, zone: Zone): void {
  const counts = (command: string): [number, number] =>
    "GR".includes(command) ? [2, 2] : [3, zone.format === "ROM" && "MP".includes(command) ? 4 : 3];
  for (const reset of readResets(scanner, () => scanner.take(/S(?![^\s#])/y) !== undefined, counts))
    zone.resets.push(reset);
}

function readShops(scanner: Scanner, zone: Zone): void {
  for (
    let keeper = scanner.number("a keeper");
    keeper;
    keeper = scanner.number("a keeper, or the closing 0")
  ) {
    const buys = Array.from({ length: 5 }, () => scanner.number("a type that it buys")).filter(Boolean);
    append(zone.lists, "shops", {
      keeper,
      buys,
      ...readFields(scanner, "sells-at# buys-at# opens# closes#"),
    });
    scanner.restOfLine();
  }
}

/** Reads lines such as `M 3000 name`, up to `S`. */
function readAssignments(scanner: Scanner, zone: Zone, key: string, layout: string): void {
  const read = (): void => {
    scanner.expect(/M/y, '"M" or the closing "S"');
    append(zone.lists, key, readFields(scanner, layout));
    scanner.restOfLine();
  };
  scanner.records(() => scanner.take(/S(?![^\s#])/y) !== undefined, read, NEXT_LINE);
}

function readPrograms(scanner: Scanner, zone: Zone): void {
  // Merc 2.2 names a file for each mobile, and ROM holds the programs themselves.
  if (scanner.peek() !== "#") readAssignments(scanner, zone, "programs", "mobile# file");
  else
    while (!scanner.take(LAST_RECORD)) {
      const { vnum, script } = scanner.numbered("program", () => ({ script: scanner.text("its script") }));
      append(zone.lists, "programs", { vnum, script });
    }
}

function readSocials(scanner: Scanner, zone: Zone): void {
  while (!scanner.take(/#0/y)) {
    const social: Record<string, string> = { name: scanner.word('a social or the closing "#0"') };
    scanner.restOfLine();
    for (const key of SOCIAL_LINES) {
      // Not `peek`, as a line may start with a star.
      const line = scanner.takeHere(/\s*\S[^\n]*/y)?.trim() ?? scanner.expected("the rest of a social");
      if (line === "#") break;
      if (line !== "$") social[key] = line;
    }
    append(zone.lists, "socials", social);
  }
}

const readMobiles = (scanner: Scanner, zone: Zone): void =>
  readRecords(scanner, zone.mobiles, () => readMobile(scanner));
const readItems = (scanner: Scanner, zone: Zone): void =>
  readRecords(scanner, zone.items, () => readItem(scanner));

const SECTIONS = new Map<string, (scanner: Scanner, zone: Zone) => void>([
  ["AREA", readHeader],
  ["AREADATA", readKeyedHeader],
  ["HELPS", readHelps],
  ["MOBILES", readMobiles],
  ["MOBOLD", readMobiles],
  ["OBJECTS", readItems],
  ["OBJOLD", readItems],
  ["ROOMS", (scanner, zone) => readRecords(scanner, zone.rooms, () => readRoom(scanner, zone.format))],
  ["RESETS", readResetSection],
  ["SHOPS", readShops],
  ["SPECIALS", (scanner, zone) => readAssignments(scanner, zone, "specials", "mobile# name")],
  ["MOBPROGS", readPrograms],
  ["SOCIALS", readSocials],
]);

function readUnknown(scanner: Scanner, zone: Zone, name: string): void {
  const lines: string[] = [];
  while (!scanner.sees(/#[A-Z$]|$/y)) lines.push(scanner.restOfLine());
  append(zone.lists, "sections", { name, text: lines.join("\n") });
}

/** A file usually holds one area, but each header starts another. */
function readAreas(scanner: Scanner, first: Zone): Zone[] {
  const zones = [first];
  let zone = first;
  let hasHeader = false;
  const readSection = (): void => {
    const location = scanner.location();
    const opening = scanner.expect(/#\s*[A-Za-z]+/y, 'a section such as #ROOMS, or the closing "#$"');
    const name = opening.slice(1).trim();
    scanner.begin(`#${name}`);
    if (/^AREA(?:DATA)?$/i.test(name)) {
      if (hasHeader) {
        zone = emptyZone(first.format, first.name);
        zones.push(zone);
      }
      hasHeader = true;
    }
    const read = SECTIONS.get(name.toUpperCase());
    if (read) read(scanner, zone);
    else {
      scanner.warnings.push(
        location.warning(`The section #${name} is unknown. Its text is kept under "extra".`),
      );
      readUnknown(scanner, zone, name);
    }
    const isSchool = zone.rooms.some(({ vnum }) => vnum === SCHOOL.room);
    if (zone.resets.length) zone.resetMinutes = isSchool ? SCHOOL.minutes : RESET_MINUTES;
  };
  while (!scanner.take(/#\s*\$/y)) {
    const isLast = !scanner.peek();
    const skipped = scanner.skipped.length;
    scanner.attempt(isLast ? "the missing end" : "the rest of this section", /#(?:[A-Z]{4}|\$)/, readSection);
    if (isLast || (scanner.skipped.length > skipped && !scanner.peek())) break;
  }
  return zones;
}

/** Reads Merc and ROM area files, which a world may mix. */
export function readMercWorld(sources: readonly Source[], reading: Reading): Zone[] {
  const formats = sources.map(({ text }): Format | undefined =>
    ROM_SIGNS.test(text) || ROM_23_SIGNS.test(text) ? "ROM" : MERC_SIGNS.test(text) ? "Merc" : undefined,
  );
  // A file of help has no header to tell by.
  const usual = formats.includes("Merc") && !formats.includes("ROM") ? "Merc" : "ROM";
  const zones = sources.flatMap((source, index) => {
    const fresh = (): Zone => emptyZone(formats[index] ?? usual, basename(source.file, extname(source.file)));
    return reading.file(source, [CLOSERS.any], (scanner) => readAreas(scanner, fresh())) ?? [];
  });
  translateHashColours(
    zones,
    sources.map(({ text }) => text),
  );
  return zones;
}
