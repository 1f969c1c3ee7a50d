// The built program, as an operator and a player start it.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { scanLog, watchStderr } from "../support/logged-errors.js";
import { folderOf, YARD } from "../support/world.js";
import { dial, issue, lacksOpenssl } from "./sockets/issue.js";
import { eventually, Peer } from "./telnet/peer.js";

const BIN = fileURLToPath(new URL("../../bin/ospec-mud.js", import.meta.url));
const program = (command, ...flags) => [BIN, command, "--scratch", "--areas", YARD, ...flags];

function run(args, input = "") {
  const result = spawnSync(process.execPath, args, { input, encoding: "utf8" });
  scanLog(result.stderr);
  return result;
}

function serve(...flags) {
  const child = spawn(process.execPath, program("serve", "--port", "0", ...flags));
  watchStderr(child);
  onTestFinished(() => void child.kill());
  let printed = "";
  child.stdout.on("data", (text) => {
    printed += text;
  });
  return (what) => eventually(() => Number(printed.match(new RegExp(`${what} on \\S+ port (\\d+)`))[1]));
}

test("a limit given as a flag holds even in a scratch world", async () => {
  const port = await serve("--max-connections-per-address", "1")("telnet");
  await Peer.greeted(port, "Welcome");
  await Peer.greeted(port, "too many connections");
});

test("a scratch world has no limit on connections from one address", async () => {
  const port = await serve()("telnet");
  expect(await Promise.all(Array.from({ length: 80 }, () => Peer.greeted(port, "Welcome")))).toHaveLength(80);
});

test.skipIf(lacksOpenssl)("a certificate opens a TLS port to the same world", async () => {
  const { certFile, keyFile, ca } = issue("mud");
  const portFor = serve("--tls-cert", certFile, "--tls-key", keyFile);
  await (await Peer.greeted(await portFor("telnet"), "Welcome")).ask("guest ann\n", "here> ");
  expect(await dial(await portFor("over TLS"), ca, "mud").ask("guest bob\n", "here> ")).toContain(
    "Ann is here",
  );
});

test.each([
  [["--tls-cert", "a.pem"], "TLS needs both"],
  [["--tls-only"], "--tls-only needs --tls-cert"],
  [["--tls-cert", "none.pem", "--tls-key", "none.key"], "none.pem: there is no such file"],
])("serve %j stops with one line", (flags, message) => {
  const { status, stderr } = run(program("serve", "--port", "0", ...flags));
  expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(message)]]);
});

test("piped play reports events as JSON, and strict stops at a refusal", () => {
  const { status, stdout } = run(program("play", "--json", "--strict"), "get pear\nget moon\ndrop pear\n");
  const replies = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(status).toBe(1);
  expect(replies).toMatchObject([
    { command: "get pear", refused: false, events: [{ text: "You take a pear." }] },
    { command: "get moon", refused: true, events: [{ type: "refusal" }] },
  ]);
});

test("a name that cannot be played is one line on stderr", () => {
  const { status, stdout, stderr } = run(program("play", "--json", "--name", "9"), "look\n");
  expect([status, stdout, stderr.trim().split("\n").length]).toEqual([1, "", 1]);
});

describe.skipIf(spawnSync("tmux", ["-V"]).error)("play at a terminal (needs tmux)", () => {
  function terminal() {
    const socket = join(folderOf(), "tmux");
    const tmux = (...args) =>
      execFileSync("tmux", ["-f", "/dev/null", "-S", socket, ...args], { encoding: "utf8" });
    const script = '"$@"; echo "exit $?"; read done';
    tmux("new", "-d", "-x", "40", "-y", "50", "sh", "-c", script, "sh", process.execPath, ...program("play"));
    onTestFinished(() => void tmux("kill-server"));
    return async (keys, ending) => {
      if (keys.length) tmux("send-keys", ...keys);
      await eventually(() => expect(tmux("capture-pane", "-p").trimEnd().slice(-ending.length)).toBe(ending));
    };
  }

  test("completes, edits, remembers and leaves", async () => {
    const press = terminal();
    await press([], "here>");
    await press(["get pe"], "get pe");
    await press(["Tab"], "get pear");
    await press(["Enter"], "You take a pear.\nhere>");
    await press(["Up"], "here> get pear");
    await press(["Home", "DC", "DC", "DC", "drop", "Enter"], "here> drop pear\nYou drop a pear.\nhere>");
    await press(["nonsense"], "nonsense");
    await press(["C-c"], "You drop a pear.\nhere>");
    await press(["C-d"], "exit 0");
  });
});
