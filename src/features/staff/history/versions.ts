import { deflateSync, inflateSync } from "node:zlib";
import { type AreaChange, decodeAreaFile, savedTable, type World } from "../../../sdk.js";
import { type FilePatch, latestFirst } from "./entries.js";
import { inverse, linesOf, patchBetween, patched } from "./patches.js";

/** Each file as the last edit left it, deflated. Earlier versions are worked out backwards from here. */
const LATEST = savedTable<string>("history-files", { literal: true });

/** One character for each byte, whatever the file's encoding. */
const byteLines = (bytes: Uint8Array | undefined): string[] =>
  linesOf(Buffer.from(bytes ?? []).toString("latin1"));

function latestOf(world: World, file: string): string[] | undefined {
  const kept = world.records.get(LATEST, file);
  return kept === undefined ? undefined : byteLines(inflateSync(Buffer.from(kept, "base64")));
}

interface Prepared {
  /** The version that was kept when this was worked out, and the one to keep. */
  readonly kept: string | undefined;
  readonly latest: string;
  readonly filePatch: FilePatch;
}

const PREPARED = new WeakMap<AreaChange, Prepared>();

/** The slow part of recording a change, which can be done between turns. */
export function prepareChange(world: World, change: AreaChange): Prepared {
  const { area, file, before, after } = change;
  const kept = world.records.get(LATEST, file);
  const known = PREPARED.get(change);
  if (known && known.kept === kept) return known;
  const earlier = byteLines(before);
  const outside = patchBetween(latestOf(world, file) ?? earlier, earlier);
  const filePatch = {
    area,
    file,
    patch: patchBetween(earlier, byteLines(after)),
    outside: outside.length ? outside : undefined,
    created: !before || undefined,
    deleted: !after || undefined,
  };
  const prepared = { kept, filePatch, latest: deflateSync(after ?? "", { level: 1 }).toString("base64") };
  PREPARED.set(change, prepared);
  return prepared;
}

/** Keeps the new version, and returns what the entry must hold for the old one to be worked out. */
export function recordChange(world: World, change: AreaChange): FilePatch {
  const { latest, filePatch } = prepareChange(world, change);
  world.records.set(LATEST, change.file, latest);
  return filePatch;
}

/** The bytes of a file just before the edit of that number, and just after. */
export function versionsAt(
  world: World,
  number: number,
  { file, patch, created, deleted }: FilePatch,
): Pick<AreaChange, "before" | "after"> {
  let lines = latestOf(world, file) ?? [];
  for (const [later, { files }] of latestFirst(world)) {
    if (later === number) break;
    const change = files?.find((each) => each.file === file);
    if (!change) continue;
    world.work.spend(lines.length >> 4);
    lines = patched(lines, inverse(change.patch));
    if (change.outside) lines = patched(lines, inverse(change.outside));
  }
  const bytesOf = (each: readonly string[]): Buffer => Buffer.from(each.join(""), "latin1");
  return {
    before: created ? undefined : bytesOf(patched(lines, inverse(patch))),
    after: deleted ? undefined : bytesOf(lines),
  };
}

/** Saved history may hold versions of a file from before it was converted, which were read as Windows-1252. */
export function textOf(bytes: Uint8Array | undefined): string {
  if (!bytes) return "";
  try {
    return decodeAreaFile(bytes).text;
  } catch {
    // Such a version may start with a UTF-8 mark all the same.
    return decodeAreaFile(bytes.subarray(bytes[0] === 0xef ? 3 : 0), "windows-1252").text;
  }
}
