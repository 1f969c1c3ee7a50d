import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { scanLog } from "./logged-errors.js";

export const BIN = fileURLToPath(new URL("../../bin/ospec-mud.js", import.meta.url));

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are telnet commands and colours.
const NOISE = /\xff(?:[\xfb-\xfe].|\xfa.*?\xff\xf0|[^\xff])|\x1b\[[\d;]*m|\r/gs;
const PROMPT = /^(?:.*>|Name:|[\w ]*password[\w ]*:|Invitation code:) $/im;

const PATIENCE = Number(process.env.TEST_PATIENCE ?? 45_000);

/** NODE_OPTIONS with one more, for the `env` of a program. */
export const nodeOptions = (option) => `${process.env.NODE_OPTIONS ?? ""} ${option}`;

function start(args, { prefix = [], ...options } = {}) {
  const [program, ...rest] = [...prefix, process.execPath, BIN, ...args];
  const child = spawn(program, rest, options);
  const result = { child, stdout: "", stderr: "", exited: undefined };
  result.exited = once(child, "close").then(([code]) => {
    scanLog(result.stderr);
    const logFile = args.find((_, index) => args[index - 1] === "--log-file");
    if (logFile && existsSync(logFile)) scanLog(readFileSync(logFile, "utf8"));
    return code;
  });
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => {
      result[name] += text;
    });
  child.stdin.on("error", () => {});
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await result.exited;
  });
  return result;
}

/** Runs the built program to its end. */
export async function run(args, { input = "", ...options } = {}) {
  const program = start(args, options);
  program.child.stdin.end(input);
  const code = await program.exited;
  return { code, stdout: program.stdout, stderr: program.stderr };
}

/** A telnet client that negotiates nothing. `send` returns the reply with its prompt, and rejects if the link ends first. */
export async function dial(port) {
  const socket = connect(port, "127.0.0.1").setNoDelay().setEncoding("latin1");
  let raw = "";
  let wake = () => {};
  socket.on("error", () => {});
  socket.on("data", (bytes) => {
    raw += bytes;
    wake();
  });
  const closed = new Promise((resolve) => socket.on("close", resolve)).then(() => wake());
  const text = () => Buffer.from(raw.replace(NOISE, ""), "latin1").toString();
  /** Waits for what has come since the last wait to match, and returns it. */
  const until = async (pattern) => {
    while (!pattern.test(text())) {
      if (socket.closed) throw new Error(`The link ended before ${pattern}, after: ${text().slice(-300)}`);
      await new Promise((resolve, reject) => {
        const timer = setTimeout(
          () => reject(new Error(`Nothing like ${pattern} came, after: ${text().slice(-300)}`)),
          PATIENCE,
        );
        wake = () => resolve(clearTimeout(timer));
      });
    }
    const heard = text();
    raw = "";
    return heard;
  };
  const send = (line, pattern = PROMPT) => {
    raw = "";
    socket.write(`${line}\r\n`);
    return until(pattern);
  };
  return { socket, closed, text, until, send, greeting: await until(PROMPT) };
}

/** Starts the built server on a free port. Pass `--scratch` or `--data`. It is killed when the test ends. */
export async function startServer(args, options) {
  const began = performance.now();
  const server = start(["serve", "--port", "0", ...args], options);
  const port = await new Promise((resolve, reject) => {
    server.child.stdout.on("data", () => {
      const found = /telnet on \S+ port (\d+)/.exec(server.stdout);
      if (found) resolve(Number(found[1]));
    });
    server.exited.then(() => reject(new Error(`The server did not start: ${server.stderr}`)));
  });
  return Object.assign(server, {
    port,
    startMilliseconds: performance.now() - began,
    dial: () => dial(port),
    /** Sends one login line. `arrival` is its reply, which may be a refusal. */
    async login(line) {
      const client = await dial(port);
      return Object.assign(client, { arrival: await client.send(line) });
    },
    /** Resolves with the exit code. */
    stop(signal = "SIGTERM") {
      server.child.kill(signal);
      return server.exited;
    },
  });
}
