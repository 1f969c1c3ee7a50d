import type { Command } from "commander";
import { openWorld } from "./open-world.js";
import { type WorldFlags, withWorldFlags } from "./settings/flags.js";

interface PlayFlags extends WorldFlags {
  readonly name: string;
  readonly builder?: boolean;
  readonly json?: boolean;
  readonly echo?: boolean;
  readonly strict?: boolean;
}

export function registerPlay(program: Command): void {
  withWorldFlags(program.command("play"))
    .description("play on stdin and stdout")
    .option("--name <name>", "the character to play", "Traveller")
    .option("--builder", "play as a builder")
    .option("--json", "print one JSON object of events for each command")
    .option("--echo", "show each piped command after its prompt")
    .option("--strict", "exit with 1 at the first refusal")
    .action(async (flags: PlayFlags) => {
      const { playInTerminal } = await import("../transports/terminal/play.js");
      const { engine, discard } = await openWorld(flags, "play");
      try {
        process.exitCode = await playInTerminal(engine, { name: flags.name, builder: flags.builder }, flags);
      } catch (error) {
        // A name that was refused leaves no character, and so nothing worth keeping.
        if (!engine.world.players().length) discard?.();
        throw error;
      } finally {
        await engine.stop();
      }
    });
}
