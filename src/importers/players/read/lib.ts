// Finds and reads all that a tbaMUD's `lib` folder holds about players.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import "@exodus/bytes/encoding.js";
import { EncodingError, rawText, tidied } from "../../../areas/yaml/encoding.js";
import { Source } from "../../../areas/yaml/source.js";
import { LIB_FILES } from "../../circle/lib-text.js";
import { type Character, readCharacter, type Variable, variableIn } from "./characters.js";
import { Damaged, Lines } from "./lines.js";
import { readObjects, type SavedObject } from "./objects.js";
import { type House, readHouses, readPostings } from "./structs.js";

export interface Player {
  /** Its file, within `lib`. */
  readonly file: string;
  readonly character: Character;
  /** Each is undefined if its file is damaged. */
  readonly belongings: readonly SavedObject[] | undefined;
  readonly variables: readonly Variable[] | undefined;
}

export interface Letter {
  readonly to: number;
  readonly from: number;
  /** In seconds. */
  readonly at: number;
  readonly text: string;
}

export interface Board {
  readonly file: string;
  /** When it was last written, in milliseconds. */
  readonly written: number;
  readonly postings: readonly { readonly heading: string; readonly body: string }[];
}

export interface BannedSite {
  /** "all", or "new" or "select" for a ban that lets some characters in. */
  readonly kind: string;
  readonly site: string;
  /** In seconds. */
  readonly at: number;
  readonly by: string;
}

export interface Lib {
  readonly players: readonly Player[];
  /** By id, including those whose own files could not be read. */
  readonly names: ReadonlyMap<number, string>;
  readonly letters: readonly Letter[];
  readonly boards: readonly Board[];
  /** A house's `things` are undefined if their file is damaged. */
  readonly houses: readonly (House & { readonly things: readonly SavedObject[] | undefined })[];
  readonly bans: readonly BannedSite[];
  /** The files of `etc`, `misc` and `text` that have something in them, and that no import reads. */
  readonly unread: readonly string[];
  /** A line for each place that could not be read. */
  readonly damage: readonly string[];
}

const ENCODING_CURE = "Name the encoding of the files, as in --encoding windows-1252.";
const stemOf = (file: string): string => basename(file, extname(file)).toLowerCase();

/** The files within a folder of `lib`, at any depth, whose names match. */
function filesIn(lib: string, folder: string, name: RegExp): string[] {
  if (!statSync(join(lib, folder), { throwIfNoEntry: false })?.isDirectory()) return [];
  return (readdirSync(join(lib, folder), { recursive: true }) as string[])
    .filter((file) => name.test(basename(file)) && !basename(file).startsWith("."))
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`)
    .sort();
}

export const playerFilesIn = (lib: string): string[] => filesIn(lib, "plrfiles", /\.plr$/i);

/** The `lib` folder, given that folder, the one around it, or the `world` within it. */
export const findLib = (path: string): string | undefined =>
  [path, join(path, "lib"), ...(basename(path) === "world" ? [join(path, "..")] : [])].find(
    (folder) => statSync(path, { throwIfNoEntry: false })?.isDirectory() && playerFilesIn(folder).length,
  );

class Reader {
  readonly damage: string[] = [];

  constructor(
    readonly lib: string,
    private readonly encoding: string | undefined,
  ) {}

  bytes(file: string): Buffer | undefined {
    try {
      if (statSync(join(this.lib, file)).isFile()) return readFileSync(join(this.lib, file));
      this.damage.push(`${file}: This is not an ordinary file.`);
    } catch (error) {
      this.damage.push(`${file}: This cannot be read (${(error as NodeJS.ErrnoException).code}).`);
    }
    return undefined;
  }

  /** Nothing, if it is not text. `place` says where it lies, given the line of the fault. */
  text(bytes: Uint8Array, place: (line: number) => string): string | undefined {
    try {
      return tidied(rawText(bytes, this.encoding)).normalize();
    } catch (error) {
      if (!(error instanceof EncodingError)) throw error;
      return void this.damage.push(`${place(error.line)}: ${error.message} ${ENCODING_CURE}`);
    }
  }

  attempt<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
      const { file, line, message } = error.problem;
      return void this.damage.push(`${file}:${line}: ${message}`);
    }
  }

  /** What `read` makes of a file, or nothing if that is damaged. */
  lines<T>(file: string, read: (lines: Lines) => T): T | undefined {
    const bytes = this.bytes(file);
    const text = bytes && this.text(bytes, (line) => `${file}:${line}`);
    return text === undefined ? undefined : this.attempt(() => read(new Lines(new Source(file, text))));
  }

  /** The same for a list, which is empty if there is no such file. */
  list<T>(file: string | undefined, read: (lines: Lines) => T[]): T[] | undefined {
    return file && existsSync(join(this.lib, file)) ? this.lines(file, read) : [];
  }

  /** Reads a record from each line that `opens` one. A damaged record costs no other. */
  each<T>(file: string, read: (line: string, lines: Lines) => T, opens = /^/): T[] {
    const all = (lines: Lines): T[] => {
      const records: T[] = [];
      let isLost = false;
      for (let line = lines.next(); line !== undefined; line = lines.next()) {
        if (isLost && !opens.test(line)) continue;
        const record = this.attempt(() => read(line, lines));
        isLost = record === undefined;
        if (record !== undefined) records.push(record);
      }
      return records;
    };
    return this.list(file, all) ?? [];
  }

  structs<T>(
    file: string,
    read: (bytes: Buffer) => { records: readonly T[]; damagedAt?: number },
  ): readonly T[] {
    const bytes = existsSync(join(this.lib, file)) ? this.bytes(file) : undefined;
    const { records = [], damagedAt } = bytes ? read(bytes) : {};
    if (damagedAt !== undefined)
      this.damage.push(
        `${file}, byte ${damagedAt}: Record ${records.length + 1} and what follows cannot be read.`,
      );
    return records;
  }
}

function readVariables(lines: Lines): Variable[] {
  const variables: Variable[] = [];
  for (let line = lines.next(); line !== undefined; line = lines.next())
    variables.push(variableIn(line, lines));
  return variables;
}

function readPlayers(reader: Reader): Player[] {
  const byName = (folder: string, name: RegExp): Map<string, string> =>
    new Map(filesIn(reader.lib, folder, name).map((file) => [stemOf(file), file]));
  const objects = byName("plrobjs", /\.objs$/i);
  const memories = byName("plrvars", /\.mem$/i);
  return playerFilesIn(reader.lib).flatMap((file) => {
    const character = reader.lines(file, readCharacter);
    if (!character) return [];
    const belongings = reader.list(objects.get(stemOf(file)), (lines) => readObjects(lines, true));
    // tbaMUD reads the older file of variables only for a character whose own has none.
    const variables = character.variables.length
      ? character.variables
      : reader.list(memories.get(stemOf(file)), readVariables);
    return { file, character, belongings, variables };
  });
}

function readLetter(line: string, lines: Lines): Letter {
  const what = 'a letter\'s first line, such as "### 2 1 1700000000"';
  const [to = 0, from = 0, at = 0] = lines.numbers(line.replace(/^###/, ""), 3, what);
  return { to, from, at, text: lines.text("this letter") };
}

function readBoard(reader: Reader, file: string): Board {
  const postings = reader.structs(file, readPostings).flatMap(({ at, ...strings }) => {
    const heading = reader.text(strings.heading, () => `${file}, byte ${at}`);
    const body = heading && reader.text(strings.body, () => `${file}, byte ${at}`);
    return heading === undefined || body === undefined ? [] : { heading, body };
  });
  return { file, postings, written: postings.length && statSync(join(reader.lib, file)).mtimeMs };
}

function readBan(line: string): BannedSite {
  const [kind = "", site = "", at, by = "someone"] = line.trim().split(/\s+/);
  return { kind, site, at: Number(at) || 0, by };
}

/** The files that are read here or with the world, besides those that `LIB_FILES` names. */
const READ = /^(?:etc\/(?:badsites|board\..*|hcontrol|plrmail)|misc\/socials(?:\.new)?|text\/help\/.*)$/;

function unreadIn(lib: string): string[] {
  const isRead = (file: string): boolean =>
    READ.test(file) || Object.values(LIB_FILES).includes(`../${file}`);
  return ["etc", "misc", "text"]
    .flatMap((folder) => filesIn(lib, folder, /^/))
    .filter((file) => {
      const stats = statSync(join(lib, file), { throwIfNoEntry: false });
      return !isRead(file) && stats?.isFile() && stats.size > 0;
    });
}

export function readLib(lib: string, encoding?: string): Lib {
  const reader = new Reader(lib, encoding);
  const players = readPlayers(reader);
  const listed = reader.each("plrfiles/index", (line) => line.trim().split(/\s+/));
  return {
    players,
    names: new Map([
      ...players.map(
        ({ character: { numbers, texts } }) => [numbers.Id as number, texts.Name as string] as const,
      ),
      ...listed.flatMap(([id, name]) => (name ? [[Number(id), name] as const] : [])),
    ]),
    letters: reader.each("etc/plrmail", readLetter, /^###/),
    boards: filesIn(lib, "etc", /^board\./).map((file) => readBoard(reader, file)),
    houses: reader.structs("etc/hcontrol", readHouses).map((house) => ({
      ...house,
      things: reader.list(`house/${house.vnum}.house`, (lines) => readObjects(lines, false)),
    })),
    bans: reader.each("etc/badsites", readBan).filter(({ site }) => site),
    unread: unreadIn(lib),
    damage: reader.damage,
  };
}
