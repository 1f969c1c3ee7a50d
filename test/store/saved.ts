import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { ManualClock } from "../../src/engine/clock.js";
import { assembleEngine } from "../../src/host/engine.js";
import { savingModule } from "../../src/host/saving/module.js";
import { openSavedWorld } from "../../src/host/saving/saved-world.js";
import { openDatabase, using } from "../../src/store/sqlite.js";
import { rowOf } from "../../src/world/changes.js";
import { DEFAULT_LIMITS } from "../../src/world/limits.js";
import { watchLog } from "../support/logged-errors.js";
import { connect, folderOf, YARD } from "../support/world.js";

/** A world in real SQLite, run in-process. `wrap` may put something between the engine and its store. */
export async function openSaved(areas, data, { wrap = (store) => store, limits, now, ...options } = {}) {
  const [clock, logged] = [new ManualClock(now), []];
  const note = (_, message) => logged.push(message);
  const log = watchLog({ info: note, warn: note, error: note });
  const saved = await openSavedWorld({
    areas,
    data,
    log,
    limits: { ...DEFAULT_LIMITS, ...limits },
    assemble: (world, store) =>
      assembleEngine({ world, store: wrap(store), areas, clock, seed: 1, log, rateLimit: false }),
    ...options,
  });
  const { engine } = saved;
  const { world } = engine;
  engine.install(savingModule(saved));
  onTestFinished(() => engine.stop());
  /** Enters as `play` does, which needs no slow hash. */
  const play = (name, builder = false) =>
    connect({ world, connect: (client) => engine.connect(client, { name, builder }) });
  return { engine, world, clock, logged, play, login: (line, abilities) => connect(engine, line, abilities) };
}

export const sql = (data, text) =>
  using(openDatabase(join(data, "world.db"), "rw"), (database) => database.exec(text));

export const query = (data, text) =>
  using(openDatabase(join(data, "world.db"), "ro"), (database) => database.prepare(text).raw().all());

/** All that should last, with each holder's things in order. */
export const snapshot = (world) =>
  [...world.entities()]
    .sort((a, b) => a.id - b.id)
    .map((entity) => {
      const { id, blueprint, holder, fields } = rowOf(entity);
      const things = [...entity.contents].filter((inner) => !inner.isPlayer).map((inner) => inner.id);
      // Stopping logs everyone out, which notes when they were last seen.
      return {
        id,
        blueprint,
        holder,
        things,
        fields: JSON.parse(JSON.stringify({ ...fields, lastSeen: undefined })),
      };
    });

/** The real store, behind a disk that a test can break or hold up. */
export async function openFaulty({ areas = YARD, ...options } = {}, data = folderOf()) {
  const disk = { fails: () => false, stall: undefined, commits: 0 };
  /** Returns the function that lets writing go on. */
  disk.hold = () => {
    const gate = {};
    disk.stall = new Promise((open) => Object.assign(gate, { open }));
    return gate.open;
  };
  const through = (write) => async (changes) => {
    disk.commits++;
    await disk.stall;
    if (disk.fails()) throw new Error("disk full");
    return write(changes);
  };
  const wrap = (store) => ({
    commit: through((changes) => store.commit(changes)),
    probe: through(() => store.probe()),
    close: () => store.close(),
  });
  const opened = await openSaved(areas, data, { wrap, ...options });
  const untilWritable = () =>
    vi.waitFor(async () => {
      await opened.clock.advance(5000);
      expect(opened.engine.committer.acceptsChanges).toBe(true);
    }, 30_000);
  return { ...opened, disk, data, untilWritable };
}
