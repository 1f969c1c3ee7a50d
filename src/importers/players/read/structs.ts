// Boards and the list of houses are C structs, as the compiler laid them out. Nothing in a file says which layout it
// has, so the one that makes sense of the most records is taken.

export interface Records<T> {
  readonly records: readonly T[];
  /** The byte from which the file could not be read. */
  readonly damagedAt?: number;
}

const mostRead = <T>(readings: readonly Records<T>[]): Records<T> =>
  readings.find(({ damagedAt }) => damagedAt === undefined) ??
  readings.reduce((best, each) => (each.records.length > best.records.length ? each : best));

export interface House {
  readonly vnum: number;
  /** Players' ids. */
  readonly owner: number;
  readonly guests: readonly number[];
}

/** In bytes: a record, a `long`, and where the fields lie. The last has a 32-bit `long` and a 64-bit time. */
const HOUSE_LAYOUTS = [
  { size: 192, long: 8, mode: 16, owner: 24, count: 32, guests: 40 },
  { size: 100, long: 4, mode: 12, owner: 16, count: 20, guests: 24 },
  { size: 112, long: 4, mode: 16, owner: 20, count: 24, guests: 28 },
] as const;
const MOST_GUESTS = 10;

function housesAs(bytes: Buffer, layout: (typeof HOUSE_LAYOUTS)[number]): Records<House> {
  const records: House[] = [];
  for (let at = 0; at < bytes.length; at += layout.size) {
    if (at + layout.size > bytes.length) return { records, damagedAt: at };
    const int = (offset: number): number => bytes.readInt32LE(at + offset);
    const [owner, count] = [int(layout.owner), int(layout.count)];
    if (int(layout.mode) !== 0 || owner <= 0 || count < 0 || count > MOST_GUESTS)
      return { records, damagedAt: at };
    const guests = Array.from({ length: count }, (_, index) => int(layout.guests + index * layout.long));
    records.push({ vnum: bytes.readUInt16LE(at), owner, guests });
  }
  return { records };
}

export const readHouses = (bytes: Buffer): Records<House> =>
  mostRead(HOUSE_LAYOUTS.map((layout) => housesAs(bytes, layout)));

export interface Posting {
  /** Where it lies in its file. */
  readonly at: number;
  readonly heading: Buffer;
  readonly body: Buffer;
}

/** A posting's header holds a pointer, and so is of two sizes. */
const POSTING_LAYOUTS = [
  { size: 32, lengths: 20 },
  { size: 20, lengths: 12 },
] as const;

function postingsAs(bytes: Buffer, { size, lengths }: (typeof POSTING_LAYOUTS)[number]): Records<Posting> {
  const records: Posting[] = [];
  if (bytes.length < 4) return { records, damagedAt: bytes.length ? 0 : undefined };
  let at = 4;
  while (records.length < bytes.readInt32LE(0)) {
    if (at + size > bytes.length) return { records, damagedAt: at };
    const start = at + size;
    const middle = start + bytes.readInt32LE(at + lengths);
    const end = middle + bytes.readInt32LE(at + lengths + 4);
    // Each string is written with the zero that ends it.
    if (middle <= start || end < middle || end > bytes.length || bytes.indexOf(0, start) !== middle - 1)
      return { records, damagedAt: at };
    records.push({ at, heading: bytes.subarray(start, middle - 1), body: bytes.subarray(middle, end - 1) });
    at = end;
  }
  return { records, damagedAt: at < bytes.length ? at : undefined };
}

export const readPostings = (bytes: Buffer): Records<Posting> =>
  mostRead(POSTING_LAYOUTS.map((layout) => postingsAs(bytes, layout)));
