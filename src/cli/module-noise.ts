import { Console } from "node:console";

/**
 * For a subcommand that loads a world's modules only to ask what they declare. What they print goes to stderr, and
 * what they leave open, such as a port, does not keep the program running.
 */
export const withoutModuleNoise =
  <Args extends unknown[]>(action: (...args: Args) => Promise<void>) =>
  async (...args: Args): Promise<void> => {
    globalThis.console = new Console(process.stderr);
    try {
      await action(...args);
    } finally {
      // Later, so that an error is printed first.
      setImmediate(() => process.stdout.write("", () => process.exit()));
    }
  };
