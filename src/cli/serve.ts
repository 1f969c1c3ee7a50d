import type { Command } from "commander";
import { UserError } from "../user-error.js";
import { openWorld, withWorldFlags } from "./open-world.js";
import type { ServeFlags } from "./serving/part.js";
import { PARTS } from "./serving/parts.js";

const isLoopback = (host: string): boolean => /^(?:localhost|127(?:\.\d{1,3}){3}|::1)$/i.test(host);

async function serve(flags: ServeFlags): Promise<void> {
  if (flags.scratch && !isLoopback(flags.host)) {
    throw new UserError("--scratch lets anyone be a builder, so it listens only on loopback.");
  }
  const serving = { engine: await openWorld(flags) };
  const stoppers: (() => Promise<void>)[] = [];
  try {
    for (const part of PARTS) stoppers.push(await part.start(serving, flags));
    await new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  } finally {
    await serving.engine.stop("The server is shutting down.");
    await Promise.all(stoppers.map((stop) => stop()));
  }
}

export function registerServe(program: Command): void {
  const command = withWorldFlags(program.command("serve"))
    .description("serve the world to telnet clients and browsers")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--no-guests", "let in only those who have an account")
    .option("--no-rate-limit", "lift the limits on commands, connections and new accounts")
    .action(serve);
  for (const part of PARTS) part.addFlags(command);
}
