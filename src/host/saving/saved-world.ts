import { resolve } from "node:path";
import type { Log } from "../../actions/services.js";
import type { Engine } from "../../engine/engine.js";
import { UNREADABLE_ACCOUNT } from "../../engine/login/accounts.js";
import { noteName } from "../../engine/login/spellings.js";
import { type AreaFolder, areCopiesCurrent } from "../../store/area-copies.js";
import { backUp } from "../../store/backups.js";
import { worldFile } from "../../store/data-folder.js";
import type { Batch } from "../../store/encoder.js";
import { checkFolder, inspect, loadWorld } from "../../store/load.js";
import { claimFolder } from "../../store/new-world.js";
import type { Saved } from "../../store/reader.js";
import { SqliteStore } from "../../store/sqlite-store.js";
import { Writer } from "../../store/writer.js";
import { orUserError, UserError } from "../../user-error.js";
import { ACCOUNTS } from "../../world/accounts.js";
import type { Definitions } from "../../world/blueprint.js";
import { changesOf, restore } from "../../world/changes.js";
import type { Limits } from "../../world/limits.js";
import { isAnotherWorld, mergeDefinitions } from "../../world/merge/index.js";
import type { Transaction } from "../../world/transaction.js";
import { World } from "../../world/world.js";
import { definitionsOf, fillWorld, type Reading, startWorld } from "../start.js";
import { recoverFiles } from "./recover.js";
import { listWorldFiles } from "./world-files.js";

export interface SavedWorldOptions {
  readonly areas: string;
  readonly data: string;
  readonly log: Log;
  readonly limits?: Limits;
  /** `false` trades surviving a power cut for speed. */
  readonly fsync?: boolean;
  /** Takes the area files even if they look like another world's. */
  readonly adoptAreas?: boolean;
  /** Makes the engine, which is started once the world is in line with its area files. */
  assemble(world: World, store: SqliteStore): Engine;
}

type Opening = Omit<SavedWorldOptions, "assemble">;

export interface SavedWorld extends Outcome {
  readonly engine: Engine;
  readonly store: SqliteStore;
  /** Given only for a world that has just been made. After it, stopping the engine removes that world. */
  readonly discard?: () => void;
}

interface Outcome {
  /** What is wrong with the area files, if the world is running on its last good definitions. */
  readonly areaErrors?: string;
  /** The area files have edits that could not be saved, so the world is running without them. */
  readonly hasUnsavedEdits?: boolean;
}

/** Another process has the data folder. */
export class FolderInUse extends UserError {}

class NotWritten extends UserError {}

function orNotWritten<T>(what: string, write: () => T): T {
  try {
    return orUserError(what, write);
  } catch (error) {
    throw new NotWritten((error as Error).message);
  }
}

/** Long enough for an operator's command, or a server that is dying, to let go. */
const LOCK_WAIT = 1000;

export function worldOf(saved: Saved, limits?: Limits): World {
  const world = new World(limits);
  restore(world, saved.world);
  // An account that cannot be read must still hold its name.
  for (const { table, key } of saved.damagedRecords)
    if (table === ACCOUNTS.name) world.records.restore(table, key, UNREADABLE_ACCOUNT);
  for (const name of world.records.all(ACCOUNTS).keys()) noteName(world, name);
  return world;
}

/** Commits on this thread, for when no one is playing yet. */
export function writeNow(data: string, batch: Batch, areas?: AreaFolder): void {
  orNotWritten(`${worldFile(data)} cannot be written, and is as it was`, () => {
    const writer = new Writer(worldFile(data), true);
    try {
      writer.write(batch, areas, areas !== undefined);
    } finally {
      writer.close();
    }
  });
}

function refuseAnotherWorld(saved: Saved, next: Definitions, { areas, data, adoptAreas }: Opening): void {
  const { definitions } = saved.world;
  if (adoptAreas || !definitions || next === definitions || !isAnotherWorld(definitions, next)) return;
  throw new UserError(
    `The areas in ${areas} are another world's: the one saved in ${data} came from ${saved.meta.get("areas")}. Nothing was changed. Give those as --areas, or another folder as --data. If this really is the same world rewritten, start once with --adopt-areas.`,
  );
}

function reportDamage({ damagedCharacters, damagedRecords }: Saved, log: Log): void {
  for (const path of damagedCharacters)
    log.warn(
      "store",
      `The record of ${path} is damaged, so that character cannot log in. See "ospec-mud account repair".`,
    );
  for (const { table, key } of damagedRecords)
    log.warn("store", `The record ${JSON.stringify(key)} in ${table} is damaged, and was not loaded.`);
}

function merge(world: World, next: Definitions, { data, log }: Opening): void {
  const { added, changed, renamed, removed } = mergeDefinitions(world, next, { updateClones: true });
  if (added.length + changed.length + renamed.length + removed.length) {
    const counts = `${added.length} added, ${changed.length} changed, ${renamed.length} renamed, ${removed.length} removed`;
    log.info("areas", `The area files have been edited: ${counts}.`);
  }
  if (!removed.some(({ kind }) => kind === "room")) return;
  const file = orNotWritten("Rooms would be removed, but no backup could be made first", () =>
    backUp(data, "before-rooms-removed"),
  );
  log.warn("store", `Rooms have been removed from the area files. The world as it was is in ${file}.`);
}

/** Writes nothing if neither the files nor their place have changed. */
function saveStart(
  world: World,
  saved: Saved,
  transactions: readonly Transaction[],
  reading: Reading,
  options: Opening,
): void {
  const areas = resolve(options.areas);
  const isRead = "fingerprint" in reading;
  const isNews =
    isRead &&
    (reading.fingerprint !== saved.meta.get("fingerprint") ||
      areas !== saved.meta.get("areas") ||
      !saved.meta.has("outline"));
  const files = isRead ? listWorldFiles(areas) : undefined;
  const isCopied = (): boolean =>
    !files || inspect(worldFile(options.data), (database) => areCopiesCurrent(database, files), true);
  const needsSaving = transactions.some((each) => each.needsSaving);
  if (!isNews && !needsSaving && isCopied()) return;
  const { batch, confirm } = saved.encoder.encode(changesOf(world, transactions));
  const wanted = new Set(batch.versions.map(([hash]) => hash));
  for (const hash of saved.unused) if (!wanted.has(hash)) batch.versions.push([hash, null]);
  if (isRead) batch.meta.push(["fingerprint", reading.fingerprint], ["areas", areas]);
  try {
    writeNow(options.data, batch, files);
    confirm();
  } catch (error) {
    // If the world itself is unchanged, a full disk need not keep it from starting.
    if (needsSaving) throw error;
    options.log.warn("store", (error as Error).message);
  }
}

/** Brings the world into line with the area files, and saves that. `provisional` is what a new world was given earlier. */
export function takeReading(
  world: World,
  saved: Saved,
  reading: Reading,
  provisional: Transaction | undefined,
  options: Opening,
): Outcome {
  const { log } = options;
  const last = saved.world.definitions;
  const next = last && "errors" in reading ? last : definitionsOf(reading);
  refuseAnotherWorld(saved, next, options);
  reportDamage(saved, log);

  let transaction: Transaction | undefined;
  try {
    transaction = world.journal.transact(() => (last ? merge(world, next, options) : fillWorld(world, next)));
    saveStart(world, saved, provisional ? [provisional, transaction] : [transaction], reading, options);
  } catch (error) {
    if (!last || !(error instanceof NotWritten)) throw error;
    transaction?.rollBack();
    log.error(
      "store",
      `${error.message} The world is running without the edits to its area files. "reload" once the disk works.`,
    );
    if (!("errors" in reading)) return { hasUnsavedEdits: true };
  }
  if (!("errors" in reading)) return {};
  log.error(
    "areas",
    `WARNING: THE AREA FILES HAVE ERRORS, so the world is running on its last good definitions. Mend them, then "reload" or restart.\n${reading.errors}`,
  );
  return { areaErrors: reading.errors };
}

async function open(options: SavedWorldOptions, unlock: () => void): Promise<SavedWorld> {
  const { areas, data, log, limits, fsync = true } = options;
  const saved = loadWorld(data, (news) => log.warn("store", news));
  const store = new SqliteStore({ data, fsync, encoder: saved.encoder, listAreas: listerOf(areas), unlock });
  // The first login to a new world writes at once, so the thread starts while the world is being made.
  if (!saved.world.definitions) store.warmUp();
  const world = worldOf(saved, limits);
  const engine = options.assemble(world, store);
  await recoverFiles(areas, data, log, world);
  let outcome: Outcome = {};
  await startWorld(engine, {
    savedFingerprint: saved.world.definitions && saved.meta.get("fingerprint"),
    open(reading, provisional) {
      outcome = takeReading(world, saved, reading, provisional, options);
    },
  });
  return { engine, store, ...outcome };
}

/** Made out here, so that the store does not keep all that `open` read alive. */
const listerOf = (areas: string) => (): AreaFolder | undefined => listWorldFiles(resolve(areas));

/** Opens the world saved in `data`, or makes it, brings it into line with the area files, and starts its engine. */
export async function openSavedWorld(options: SavedWorldOptions): Promise<SavedWorld> {
  const data = resolve(options.data);
  const claim = claimFolder(data, LOCK_WAIT, checkFolder);
  if (!claim) throw new FolderInUse(`The world in ${data} is already in use by another ospec-mud.`);
  const { unlock, discard } = claim;
  try {
    return { ...(await open({ ...options, data }, unlock)), discard };
  } catch (error) {
    discard?.();
    unlock();
    throw error;
  }
}
