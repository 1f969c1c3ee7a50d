// The built program at a real pseudo-terminal, which util-linux's `script` provides.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { YARD } from "../../support/world.js";
import { eventually } from "../telnet/peer.js";

const BIN = fileURLToPath(new URL("../../../bin/ospec-mud.js", import.meta.url));
const [UP, LEFT, HOME, CTRL_C, CTRL_D] = ["\x1b[A", "\x1b[D", "\x01", "\x03", "\x04"];

const lacksScript = !spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux");
if (lacksScript) console.warn('Skipping "play at a terminal": it needs `script` from util-linux.');

/** The rows that a terminal shows, for the few controls that readline uses. No row here is long enough to wrap. */
function rowsOf(printed) {
  const rows = [""];
  let column = 0;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what is being read.
  for (const [whole, count, control] of printed.matchAll(/\x1b\[([\d;?]*)([A-Za-z])|./gs)) {
    const row = rows.pop();
    let next = row;
    if (whole === "\r") column = 0;
    else if (control === "G") column = Number(count || 1) - 1;
    else if (control === "C" || control === "D") column += Number(count || 1) * (control === "C" ? 1 : -1);
    else if (control === "J" || control === "K") next = row.slice(0, column);
    else if (whole === "\n") {
      rows.push(row);
      next = "";
    } else if (!control) next = row.slice(0, column).padEnd(column) + whole + row.slice(++column);
    rows.push(next);
  }
  return rows;
}

async function play() {
  const command = 'stty cols 200 rows 50; exec "$NODE" "$BIN" play --scratch --areas "$AREAS"';
  const env = { PATH: process.env.PATH, TERM: "xterm-256color", NODE: process.execPath, BIN, AREAS: YARD };
  const child = spawn("script", ["--quiet", "--return", "--command", command, "/dev/null"], { env });
  onTestFinished(() => void child.kill());
  let printed = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    printed += text;
  });
  const terminal = {
    exited: once(child, "exit").then(([code]) => code),
    printed: () => printed,
    press: (keys) => child.stdin.write(keys),
    /** Presses the keys, and waits until these are the last rows on the screen. */
    async type(keys, ...rows) {
      terminal.press(keys);
      await eventually(() => expect(rowsOf(printed).slice(-rows.length)).toEqual(rows));
    },
  };
  await terminal.type("", "here> ");
  return terminal;
}

describe.skipIf(lacksScript)("play at a terminal (needs script)", () => {
  test("has colour, edits the line, recalls it, and leaves on Ctrl-D", async () => {
    const { type, press, printed, exited } = await play();
    expect(stripVTControlCharacters(printed())).toContain("A Porch");
    expect(printed()).toContain("\x1b[38;5;");
    await type(`ay hllox\x7f${LEFT.repeat(3)}e${HOME}s`, "here> say hello");
    await type("\r", "here> say hello", 'You say, "hello"', "here> ");
    await type(UP, "here> say hello");
    await type(CTRL_C, "here> ");
    press(CTRL_D);
    expect(await exited).toBe(0);
  });

  test("does not recall a line that held a password", async () => {
    const { type } = await play();
    await type("say one\r", 'You say, "one"', "here> ");
    await type("password a b\r", "here> password a b", expect.stringMatching(/\w/), "here> ");
    await type(UP, "here> say one");
  });

  test("completes verbs and ospecs", async () => {
    const { type } = await play();
    await type("inven", "here> inven");
    await type("\t", expect.stringMatching(/^here> inventory ?$/));
    await type(`${CTRL_C}look quilt.b`, "here> look quilt.b");
    await type("\t", expect.stringMatching(/^here> look quilt\.barn ?$/));
    await type("\r", "A red barn.", "here.quilt.barn> ");
  });

  test("prints news above the line being typed, and keeps the cursor's place in it", async () => {
    const { type } = await play();
    const ending = expect.stringMatching(/^The game is called off/);
    await type(`east\rplay against me --time 2s --forfeit\rsay ac${LEFT}`, ending, "here> say ac");
    await type("b\r", 'You say, "abc"', "here> ");
  });
});
