import { resolve } from "node:path";
import type { Definitions } from "../world/blueprint.js";
import { ContentsCheck } from "./checks/contents.js";
import { checkGames } from "./checks/games.js";
import { checkLocks, checkRoomsReached } from "./checks/reach.js";
import { checkReferences, checkRenames } from "./checks/references.js";
import { checkConduct } from "./conduct.js";
import type { AreaDraft } from "./draft.js";
import { hasModules, listAreaFiles, readAreaFile } from "./files.js";
import { type Linked, link } from "./link.js";
import { byPlace, isError, type Problem } from "./problems.js";
import { readArea } from "./read-area.js";

export interface Counts {
  readonly areas: number;
  readonly rooms: number;
  /** Those that lead somewhere. */
  readonly exits: number;
  readonly things: number;
}

export interface Loaded {
  /** Absent if any problem is an error. */
  readonly definitions: Definitions | undefined;
  readonly problems: Problem[];
  /** Of what could be read. */
  readonly counts: Counts;
}

export interface LoadOptions {
  /** Bytes to read in place of a file's own, by relative name. The file need not exist. */
  readonly overlay?: ReadonlyMap<string, Buffer>;
}

interface Memory {
  readonly dir: string;
  readonly files: ReadonlyMap<string, { bytes: Buffer | string; draft: AreaDraft }>;
  readonly world: Linked;
}

/** The last folder loaded, so that a reload parses only the files that changed. */
let memory: Memory | undefined;

function countsOf({ areas, blueprints }: Definitions): Counts {
  const counts = { areas: areas.size, rooms: 0, exits: 0, things: 0 };
  for (const { kind, exits = [] } of blueprints.values()) {
    if (kind === "room") counts.rooms++;
    if (kind === "thing") counts.things++;
    for (const exit of exits) if (exit.to) counts.exits++;
  }
  return counts;
}

function checkWorld(world: Linked, problems: Problem[]): void {
  checkReferences(world, problems);
  checkRenames(world, problems);
  new ContentsCheck(world, problems).run();
  for (const draft of world.drafts.values()) checkConduct(draft, world, problems);
  // With a file unread, these would warn of much that is not so.
  if (world.files.some((file) => !file.readable)) return;
  checkRoomsReached(world, problems);
  checkLocks(world, problems);
}

/** Reads and checks every area file under `dir`. Throws a `UserError` if there is no such folder. */
export function loadAreas(dir: string, { overlay }: LoadOptions = {}): Loaded {
  const before = memory?.dir === resolve(dir) ? memory : undefined;
  const files = new Map<string, { bytes: Buffer | string; draft: AreaDraft }>();
  for (const file of new Set([...listAreaFiles(dir), ...(overlay?.keys() ?? [])])) {
    const bytes = overlay?.get(file) ?? readAreaFile(dir, file);
    const known = before?.files.get(file);
    const isSame =
      known && typeof known.bytes !== "string" && typeof bytes !== "string" && bytes.equals(known.bytes);
    files.set(file, isSame ? known : { bytes, draft: readArea(file, bytes) });
  }
  const drafts = [...files.values()].map(({ draft }) => draft);
  const problems = drafts.flatMap((draft) => draft.problems);
  if (!files.size) {
    const message = "There are no area files (.yaml) in this folder. `ospec-mud init` starts a world.";
    problems.push({ severity: "error", file: ".", line: 1, column: 1, message });
  }
  const world = link(drafts, before?.world, problems);
  checkWorld(world, problems);
  checkGames(world, hasModules(dir), problems);
  memory = { dir: resolve(dir), files, world };
  const { start, areas, blueprints } = world;
  return {
    definitions: problems.some(isError) ? undefined : { start, areas, blueprints },
    problems: problems.sort(byPlace),
    counts: countsOf(world),
  };
}
