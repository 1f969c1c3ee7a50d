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

/** Keeps the new version, and returns what the entry must hold for the old one to be worked out. */
export function recordChange(world: World, { area, file, before, after }: AreaChange): FilePatch {
  const earlier = byteLines(before);
  const outside = patchBetween(latestOf(world, file) ?? earlier, earlier);
  world.records.set(LATEST, file, deflateSync(after ?? "", { level: 1 }).toString("base64"));
  return {
    area,
    file,
    patch: patchBetween(earlier, byteLines(after)),
    outside: outside.length ? outside : undefined,
    created: !before || undefined,
    deleted: !after || undefined,
  };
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
