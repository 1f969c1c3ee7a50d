import type { Host, Login } from "../../engine/client.js";
import { type PipedOptions, playPiped } from "./piped.js";

/** Plays one character on stdin and stdout until either ends, and returns the exit code. */
export async function playInTerminal(host: Host, login: Login, options: PipedOptions = {}): Promise<number> {
  const { stdin, stdout } = process;
  if (options.json || !stdin.isTTY || !stdout.isTTY) return playPiped(host, login, options, stdin, stdout);
  const { playInteractively } = await import("./interactive.js");
  return playInteractively(host, login, options.strict ?? false);
}
