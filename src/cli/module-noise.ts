import { Console } from "node:console";

/** The subcommands that load a world's modules only to ask what they declare. */
export const ONLY_ASK_MODULES: readonly string[] = ["check", "map", "query", "schema", "messages"];

/** What modules print goes to stderr, and what they leave open, such as a port, does not keep the program running. */
export async function withoutModuleNoise(run: () => Promise<void>): Promise<void> {
  globalThis.console = new Console(process.stderr);
  await run();
  process.stdout.write("", () => process.exit());
}
