import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const PROGRAM = fileURLToPath(new URL("../bin/ospec-mud.js", import.meta.url));

/** Runs the built `serve`, until it has said where its web client is or has failed. */
export async function startServe(...flags) {
  const child = spawn(process.execPath, [PROGRAM, "serve", ...flags]);
  const exited = once(child, "close").then(([code]) => code);
  let printed = "";
  const started = new Promise((resolve) => {
    const read = (text) => {
      printed += text;
      const url = printed.match(/web client is at (\S+\/)\n/)?.[1];
      if (url) resolve(url);
    };
    for (const stream of [child.stdout, child.stderr]) stream.on("data", read);
  });
  const url = await Promise.race([started, exited.then(() => undefined)]);
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return exited;
  };
  return { url, printed, exited, stop };
}
