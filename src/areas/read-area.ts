import { fold } from "../text/grammar.js";
import { capitalise } from "../text/markup.js";
import type { Area, HelpEntry } from "../world/blueprint.js";
import { mapSliced, type Sliced } from "../world/slices.js";
import { unlessEmpty } from "./compact.js";
import { type AreaDraft, type Draft, keyOf } from "./draft.js";
import { areaPathOf } from "./file-names.js";
import type { AreaFormat } from "./format.js";
import { withComponents } from "./read-components.js";
import { keyFault, oneLine } from "./read-parts.js";
import { readDoor, readRoom } from "./read-room.js";
import { readThing } from "./read-thing.js";
import { AreaReader } from "./reader.js";
import type { AreaInput } from "./schema.js";
import { CONVERT_TO_UTF8, decode, EncodingError } from "./yaml/encoding.js";
import { parseTree } from "./yaml/parse.js";
import { Source, type SourceLocation } from "./yaml/source.js";

/** Why no area can have this path, if none can. */
function areaFault(path: string): string | undefined {
  if (path === "/players") return "/players is where characters live. Give this file another name.";
  const found = /[#*\p{Cc}]/u.exec(path)?.[0];
  return found && `An area's name cannot hold ${JSON.stringify(found)}. Give this file another name.`;
}

/** A file's text or, if it cannot be read, why not and the text up to that point. */
function textOf(bytes: Buffer | string): { text: string; fault?: string } {
  if (typeof bytes === "string") return { text: "", fault: bytes };
  try {
    return decode(bytes);
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error;
    return { text: error.before, fault: `${error.message} ${CONVERT_TO_UTF8}` };
  }
}

function* readInput(reader: AreaReader, unreadable: string | undefined): Sliced<AreaInput | undefined> {
  const { source } = reader;
  if (unreadable) return void reader.error(source.at(source.text.length), unreadable);
  const fault = areaFault(reader.area);
  if (fault) return void reader.error(source.at(0), fault);
  const tree = parseTree(source, reader.problems);
  yield;
  return tree && reader.fit(reader.format.schema, tree, "An area file");
}

function readHelp(reader: AreaReader, help: AreaInput["help"]): HelpEntry[] {
  return reader.entries(help).map(([topic, entry]) => {
    const { ids = [], text, role } = typeof entry === "string" ? { text: entry } : entry;
    return { ids: [...new Set([topic, ...ids].map(fold))], text, ...(role && { role }) };
  });
}

function* readSection<T>(
  reader: AreaReader,
  section: Record<string, T> | undefined,
  read: (reader: AreaReader, path: string, location: SourceLocation, input: T) => Draft | Draft[],
): Sliced<Draft[]> {
  if (!section) return [];
  const drafts = yield* mapSliced(reader.entries(section), ([key, input]) => {
    const location = reader.keyAt(section, key);
    const fault = keyFault(fold(key));
    if (fault) reader.error(location, fault);
    return read(reader, `${reader.area}/${fold(key)}`, location, input);
  });
  return drafts.flat();
}

/** Reads one file by itself. `bytes` is a message if the file could not be had. */
export function* readArea(file: string, bytes: Buffer | string, format: AreaFormat): Sliced<AreaDraft> {
  const { text, fault } = textOf(bytes);
  const source = new Source(file, text);
  const path = areaPathOf(file);
  const reader = new AreaReader(source, path, format);
  const read = yield* readInput(reader, fault);
  yield;
  const input = read ?? {};
  reader.formerAreas = input.was?.map((former) => areaPathOf(former.replace(/^\//, ""))) ?? [];
  if (input.start) reader.refer("room", input, "start");
  const [start] = reader.references;
  const drafts = [
    ...(yield* readSection(reader, input.rooms, readRoom)),
    ...(yield* readSection(reader, input.doors, readDoor)),
    ...(yield* readSection(reader, input.things, readThing)),
  ];
  const area: Area = withComponents(reader, "area", input, {
    path,
    title: oneLine(input.title) ?? capitalise(keyOf(path)),
    credits: input.credits,
    help: unlessEmpty(readHelp(reader, input.help)),
    extra: input.extra && { ...input.extra },
  });
  const { references, destinations, problems } = reader;
  return { source, area, readable: read !== undefined, start, drafts, references, destinations, problems };
}
