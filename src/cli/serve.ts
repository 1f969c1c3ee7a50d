import { type Command, Option } from "commander";
import type { Engine } from "../engine/engine.js";
import { adminSays, announced, LONGEST_WARNING, shutdownWarning } from "../features/staff/admin/index.js";
import { speaking } from "../text/language.js";
import { UserError } from "../user-error.js";
import { openWorld } from "./open-world.js";
import type { ServeFlags } from "./serving/part.js";
import { PARTS } from "./serving/parts.js";
import { dataFolder, withWorldFlags } from "./settings/flags.js";
import { wholeNumber } from "./values.js";

/** How long a stop waits for a disk or a client that does not answer. */
const LONGEST_STOP = 20_000;

/**
 * With memory to spare, V8 lets the heap grow to four times what is live. And having seen a large world's long
 * first transaction survive, it would put every later turn's short-lived undo log straight into the old heap.
 */
const HEAP_FLAGS = "--heap-growing-percent=60 --no-allocation-site-pretenuring";

const isLoopback = (host: string): boolean => /^(?:localhost|127(?:\.\d{1,3}){3}|::1)$/i.test(host);

/** Resolves when an admin has stopped the engine, or a signal has come and its warning has run. A second cuts that short. */
function untilStop(engine: Engine, warningSeconds: number): Promise<void> {
  const { world, runner, log } = engine;
  return new Promise((resolve) => {
    let isWarned = false;
    const onSignal = (signal: string): void => {
      log.info("server", `Stopping on ${signal}.`);
      if (isWarned || !warningSeconds || !engine.playerCount) {
        resolve();
        return;
      }
      isWarned = true;
      runner.run({
        work: (ctx) => ctx.emit(announced, { world, words: shutdownWarning(warningSeconds) }),
      });
      setTimeout(resolve, warningSeconds * 1000).unref();
    };
    process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
    engine.install({ name: "server", setup: (api) => api.onUnload(resolve) });
  });
}

async function serve(flags: ServeFlags & { stopWarning: number }): Promise<void> {
  if (flags.scratch && !isLoopback(flags.host)) {
    throw new UserError("--scratch lets anyone be a builder, so it listens only on loopback.");
  }
  (await import("node:v8")).setFlagsFromString(HEAP_FLAGS);
  const { engine, discard } = await openWorld(flags, "serve");
  const serving = { engine };
  const stopped = untilStop(engine, flags.stopWarning);
  const stoppers: (() => Promise<void>)[] = [];
  let isReady = false;
  try {
    for (const part of PARTS) stoppers.push(await part.start(serving, flags));
    isReady = true;
    if (discard)
      engine.log.info(
        "server",
        `No world was saved in ${dataFolder(flags)}, so a new one was made there, with no players. If you expected your own, stop and check --data.`,
      );
    const place = flags.scratch ? "Nothing is saved." : `The world is saved in ${dataFolder(flags)}.`;
    engine.log.info("server", `Ready. ${place}`, { entities: engine.world.size });
    await stopped;
  } finally {
    setTimeout(() => {
      console.error(
        "ospec-mud: Stopping took too long, and was cut short. All that players were told of is saved.",
      );
      // A thread that is stuck on the disk would keep `process.exit` waiting too.
      process.kill(process.pid, "SIGKILL");
    }, LONGEST_STOP).unref();
    if (!isReady) discard?.();
    await engine.stop(speaking(engine.world, adminSays.farewell));
    await Promise.all(stoppers.map((stop) => stop()));
  }
  engine.log.info("server", "Stopped.");
}

export function registerServe(program: Command): void {
  const command = withWorldFlags(program.command("serve"))
    .description("serve the world to telnet clients and browsers")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--no-guests", "let in only those who have an account")
    .addOption(
      new Option("--registration <who>", "who may make an account")
        .choices(["open", "invite", "closed"])
        .default("open"),
    )
    .option("--no-rate-limit", "lift the limits on commands, connections and new accounts")
    .option(
      "--stop-warning <seconds>",
      "on SIGINT or SIGTERM, warn players for this long first",
      wholeNumber(0, LONGEST_WARNING),
      0,
    )
    .action(serve);
  for (const part of PARTS) part.addFlags(command);
}
