import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import type { Command } from "commander";
import type { Host } from "../engine/client.js";
import type { Session } from "../engine/session.js";
import { UserError, writing } from "../user-error.js";
import { findPlayer } from "../world/players.js";
import { openWorld } from "./open-world.js";

interface RecordFlags {
  readonly areas?: string;
  readonly name: string;
  readonly builder?: boolean;
}

async function record(file: string, flags: RecordFlags): Promise<void> {
  const [{ playInTerminal }, { Recording }, { worldAround }] = await Promise.all([
    import("../transports/terminal/play.js"),
    import("../host/transcripts/recording.js"),
    import("../host/transcripts/test-file.js"),
  ]);
  if (existsSync(file)) throw new UserError(`There is already a file ${file}. Choose another name.`);
  writing(file, () => mkdirSync(dirname(file), { recursive: true }));
  const areas = flags.areas ?? worldAround(file);
  const world =
    flags.areas &&
    (relative(dirname(resolve(file)), flags.areas)
      .split(sep)
      .join("/") ||
      ".");
  const { engine } = await openWorld({ areas, scratch: true }, "play");
  let recording: InstanceType<typeof Recording> | undefined;
  const { title, startedAt, playerCount, lineLength, defaultFeeds } = engine;
  const connect: Host["connect"] = (client, login) => {
    const deliver: typeof client.deliver = (output) => {
      const who = findPlayer(engine.world, flags.name);
      if (who) recording ??= new Recording(session, who, engine.clock, world);
      client.deliver(output);
    };
    const session = engine.connect(Object.create(client, { deliver: { value: deliver } }), login) as Session;
    return session;
  };
  try {
    await playInTerminal(
      { world: engine.world, title, startedAt, playerCount, lineLength, defaultFeeds, connect },
      flags,
    );
  } finally {
    await engine.stop();
  }
  if (!recording?.length) throw new UserError("Nothing was played, so nothing was saved.");
  const { text, remarks } = await recording.finished(areas);
  writing(file, () => writeFileSync(file, text, { flag: "wx" }));
  console.error([`Saved as ${file}.`, ...remarks].join("\n"));
}

export function registerRecord(program: Command): void {
  program
    .command("record")
    .description("play a fresh, throw-away world, and save that as a transcript")
    .argument("<file>", "the transcript to write")
    .option("--areas <dir>", "the world (default: the one that the file lies in, or else the shipped one)")
    .option("--name <name>", "the character to play", "Traveller")
    .option("--builder", "play as a builder")
    .action(record);
}
