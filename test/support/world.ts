import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { fingerprint } from "../../src/areas/files.js";
import { formatProblem } from "../../src/areas/problems.js";
import { ManualClock } from "../../src/engine/clock.js";
import { freshWorld } from "../../src/engine/fresh-world.js";
import { createEngine } from "../../src/host/engine.js";
import { plain } from "../../src/text/markup.js";
import { DEFAULT_LIMITS } from "../../src/world/limits.js";
import { loadAreas } from "./areas.js";

export const YARD = fileURLToPath(new URL("../fixtures/yard", import.meta.url));

/** A folder holding these files, removed when the test ends. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "ospec-mud-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** It ends every output in an imported world, so it is left to the tests that look at `outputs`. */
const VITALS_LINE = /(?:^|\n)\n-?\d+H \d+M \d+V(?:$|( )\| )/;

/** Connects in-process. `send` returns the reply; `heard` returns what has come since the last reply. */
export async function connect(engine, line, abilities = {}) {
  const player = { outputs: [], prompt: undefined, closed: undefined };
  let read = 0;
  const connection = engine.connect({
    address: "test",
    ...abilities,
    deliver(output) {
      player.outputs.push(output);
      player.prompt = output.prompt?.text ?? player.prompt;
    },
    close(reason) {
      player.closed = reason;
    },
  });
  // In a Diku world a line that is typed during lag waits for the clock, which no one else would move.
  connection.onPause = (milliseconds) => {
    if ([...engine.world.definitions.areas.values()].some((area) => area.diku))
      setImmediate(() => engine.clock.advance?.(milliseconds, () => engine.settled()));
  };
  const heard = () => {
    const texts = player.outputs
      .slice(read)
      .map(({ text }) => plain(text).replace(VITALS_LINE, (_, more) => (more ? "\n" : "")));
    read = player.outputs.length;
    return texts.filter(Boolean).join("\n");
  };
  const send = async (...lines) => {
    for (const each of lines) {
      heard();
      connection.input(each);
      await connection.idle();
    }
    return heard();
  };
  await connection.idle();
  const arrival = line === undefined ? heard() : await send(line);
  const entity = engine.world.find(`/players/${connection.name?.toLowerCase()}`);
  return Object.assign(player, { connection, heard, send, arrival, entity });
}

/** Most tests open the same files as some earlier one. Definitions never change, so worlds can share them. */
const recent = new Map();
const MOST_RECENT = 50;

function definitionsIn(areas) {
  const print = fingerprint(areas);
  const { definitions, problems } = recent.get(print) ?? loadAreas(areas);
  if (!definitions) throw new Error(problems.map(formatProblem).join("\n"));
  recent.delete(print);
  recent.set(print, { definitions });
  if (recent.size > MOST_RECENT) recent.delete(recent.keys().next().value);
  return definitions;
}

/** A scratch world on a manual clock, from a folder or from `{ "name.yaml": text }`. */
export function openWorld(source = YARD, { limits, ...options } = {}) {
  const areas = typeof source === "string" ? source : folderOf(source);
  const clock = new ManualClock();
  const errors = [];
  const log = {
    info() {},
    warn() {},
    error: (_, message, details) => errors.push(details?.error ?? message),
  };
  const world = freshWorld(definitionsIn(areas), { ...DEFAULT_LIMITS, ...limits });
  const engine = createEngine({
    world,
    areas,
    scratch: true,
    rateLimit: false,
    clock,
    seed: 1,
    log,
    ...options,
  });
  onTestFinished(() => engine.stop());
  return {
    engine,
    world,
    areas,
    clock,
    /** What was logged as an error, such as the cause of "something went wrong". */
    errors,
    guest: (name, abilities) => connect(engine, `guest ${name}`, abilities),
    author: (name, abilities) => connect(engine, `author ${name}`, abilities),
    builder: (name, abilities) => connect(engine, `builder ${name}`, abilities),
    admin: (name, abilities) => connect(engine, `admin ${name}`, abilities),
    wait: (milliseconds) => clock.advance(milliseconds, () => engine.settled()),
  };
}
