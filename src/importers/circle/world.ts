import { basename, extname } from "node:path";
import type { Source } from "../../areas/yaml/source.js";
import { emptyZone, type Format, type Numbered, type Zone } from "../../import-kit/index.js";
import { append } from "../../world/lists.js";
import type { Reading } from "../reading.js";
import { readRoom } from "../records.js";
import { CLOSERS, type Scanner } from "../scanner.js";
import { circleKindOf } from "../sources.js";
import { type Listed, readHelpFile, readQuest, readShop, readTrigger, skipStrayLine } from "./lists.js";
import { readSocials } from "./socials.js";
import { readItem, readMobile } from "./things.js";
import { readZone, type ZoneRecord } from "./zones.js";

const kindOf = ({ file }: Source): string => circleKindOf(file);
const stemOf = ({ file }: Source): string => basename(file, extname(file));

/** What only tbaMUD writes: 128-bit flags, a zone's builder, and triggers. */
const TBA_SIGNS = new Map([
  ["wld", /~[ \t]*\n\d+(?: [-\w]+){4} \d+[ \t]*$/m],
  ["obj", /~[ \t]*\n\d+(?: [-\w]+){12}[ \t]*$/m],
  ["mob", /~[ \t]*\n(?:[-\w]+ ){9}[SE][ \t]*$/m],
  ["zon", /^#\d+[ \t]*\n.*~[ \t]*\n.*~[ \t]*$/m],
  ["trg", /^#\d/m],
]);

function readAll<T>(scanner: Scanner, read: () => T): T[] {
  return scanner.records(
    // The oldest files end with a record that holds nothing but "$~", or with the number 99999.
    () => scanner.sees(/\$|#\d+\s+\$~?\s*$|#9{5,}\s*(?:\$|$)/y),
    () => (scanner.peek() ? read() : scanner.expected('the next #number or the closing "$"')),
  );
}

function readZones(scanner: Scanner, format: Format): ZoneRecord[] {
  const zones = [readZone(scanner, format)];
  while (scanner.sees(/#\d+\s+[^\s$]/y)) zones.push(readZone(scanner, format));
  return zones;
}

function readShops(scanner: Scanner): Listed[] {
  const banner = scanner.sees(/$|[#$]/y) ? "" : scanner.name("the file's heading");
  return readAll(scanner, () => {
    const shop = readShop(scanner, banner.includes("v3"));
    while (skipStrayLine(scanner));
    return shop;
  });
}

/** Reads the files of a CircleMUD or tbaMUD world, and deals their records out to zones. */
export function readCircleWorld(sources: readonly Source[], reading: Reading): Zone[] {
  const isTba = sources.some((source) => TBA_SIGNS.get(kindOf(source))?.test(source.text));
  const format = isTba ? "tbaMUD" : "CircleMUD";
  // tbaMUD's editor leaves a space after a "~" that is part of a picture, but so may a person after one that is not.
  const closers = isTba
    ? [CLOSERS.veryEndOfLine, CLOSERS.endOfLine, CLOSERS.aloneAtEndOfLine]
    : [CLOSERS.lastOnLine];
  const zones: Zone[] = [];
  const ranges: ZoneRecord[] = [];
  const byStem = new Map<string, Zone>();

  const zoneFor = (source: Source, vnum = -1): Zone => {
    const stem = stemOf(source);
    const known = byStem.get(stem) ?? ranges.find(({ bottom, top }) => vnum >= bottom && vnum <= top)?.zone;
    if (known) return known;
    const zone = emptyZone(format, stem);
    byStem.set(stem, zone);
    zones.push(zone);
    return zone;
  };

  for (const source of sources.filter((each) => kindOf(each) === "zon")) {
    const records = reading.file(source, closers, (scanner) => readZones(scanner, format)) ?? [];
    for (const record of records) {
      ranges.push(record);
      zones.push(record.zone);
      if (records.length === 1) byStem.set(stemOf(source), record.zone);
    }
  }

  for (const source of sources) {
    const deal = <T extends Numbered>(
      read: (scanner: Scanner) => T[],
      add: (zone: Zone, record: T) => void,
    ) => {
      for (const record of reading.file(source, closers, read) ?? [])
        add(zoneFor(source, record.vnum), record);
    };
    const every =
      <T>(read: (scanner: Scanner, format: Format) => T) =>
      (scanner: Scanner): T[] =>
        readAll(scanner, () => read(scanner, format));
    const list = (key: string, read: (scanner: Scanner) => Listed[]): void =>
      deal(
        (scanner) => (scanner.peek() ? read(scanner) : []),
        (zone, { vnum, data }) => append(zone.lists, key, { vnum, ...data }),
      );
    const kind = kindOf(source);
    if (kind === "wld") deal(every(readRoom), (zone, room) => zone.rooms.push(room));
    else if (kind === "obj") deal(every(readItem), (zone, item) => zone.items.push(item));
    else if (kind === "mob") deal(every(readMobile), (zone, mobile) => zone.mobiles.push(mobile));
    else if (kind === "shp") list("shops", readShops);
    else if (kind === "trg") list("triggers", every(readTrigger));
    else if (kind === "qst") list("quests", every(readQuest));
    else if (kind === "socials")
      for (const social of readSocials(source, reading)) append(zoneFor(source).lists, "socials", social);
    else if (kind === "hlp")
      for (const entry of reading.file(source, closers, readHelpFile) ?? []) zoneFor(source).help.push(entry);
  }
  return zones;
}
