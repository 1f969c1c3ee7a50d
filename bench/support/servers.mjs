// Starts the servers that are measured, on loopback.
import { fork } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../../bin/ospec-mud.js", import.meta.url));
const FLOOR = fileURLToPath(new URL("floor.mjs", import.meta.url));
const PROBE = new URL("probe.mjs", import.meta.url).href;

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  const connected = await once(socket, "connect").then(
    () => true,
    () => false,
  );
  socket.destroy();
  return connected;
}

/** BENCH_PROFILE names a folder for a CPU profile of each server. */
async function start(program, args) {
  const port = await freePort();
  const profiling = process.env.BENCH_PROFILE
    ? ["--cpu-prof", `--cpu-prof-dir=${process.env.BENCH_PROFILE}`]
    : [];
  const began = performance.now();
  const child = fork(program, [...args, "--port", port], {
    execArgv: ["--import", PROBE, ...profiling],
    silent: true,
  });
  const exited = once(child, "exit");
  let log = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => (log = (log + text).slice(-20_000)));
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  while (!(await isListening(port))) {
    if (!isRunning() || performance.now() - began > 300_000)
      throw new Error(`The server did not start: ${log}`);
    await sleep(10);
  }
  return {
    port,
    pid: child.pid,
    startMs: performance.now() - began,
    isRunning,
    log: () => log,
    /** With `collect`, after a full garbage collection. */
    async usage(collect = false) {
      child.send({ collect });
      return (await once(child, "message"))[0];
    },
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await exited;
    },
  };
}

export const startFloor = () => start(FLOOR, []);
export const startBuild = (program, ...args) => start(program, ["serve", "--web-port", "0", ...args]);
export const startMud = (...args) => startBuild(BIN, ...args);

/** Runs `work` with a server, and stops the server whatever happens. */
export async function using(starting, work) {
  const server = await starting;
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}
