import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { runWorld } from "../src/index.js";
import { startServer } from "./support/server.js";
import { folderOf } from "./support/world.js";

const temple = () =>
  folderOf({
    "modules/gong.ts": readFileSync("examples/modules/gong.ts"),
    "temple.yaml": `
rooms: { yard: { title: The Yard, contents: [gong, mat] } }
things:
  mat: { name: a mat }
  gong: { name: a gong, gong: { echo: 10s }, rules: [{ on: sound, do: { tell: Pigeons scatter. } }] }`,
  });

test("the gong is sounded in both forms, sets off a rule, and echoes on time", async () => {
  const mud = await runWorld({ areas: temple() });
  onTestFinished(() => mud.close());
  const [ada, bob] = [await mud.join("Ada"), await mud.join("Bob")];
  expect((await ada.send("sound -q gong")).text).toMatch(/^You .*sound the gong\.\nPigeons scatter\.$/);
  expect(bob.heard().text).toBe("");
  await ada.send("beat upon the gong");
  expect(bob.heard().text).toBe("Ada sounds the gong.");
  expect((await ada.send("sound mat")).text).toBe("The mat makes no sound.");
  ada.heard();
  await mud.wait(9_999);
  expect(ada.heard().text).toBe("");
  await mud.wait(1);
  expect(ada.heard().text).toBe("Stroke 2 echoes back.");
});

test("the WebSocket bot types its commands, prints plain replies and leaves", async () => {
  const server = await startServer(["--scratch", "--areas", temple(), "--web-port", "0"]);
  await expect.poll(() => server.stdout).toMatch(/http:\S+/);
  const address = `${/http:\S+/.exec(server.stdout)[0].replace("http", "ws")}socket`;
  const { stdout } = await promisify(execFile)(process.execPath, [
    "examples/websocket-bot.mjs",
    address,
    "guest Bot",
    "sound gong",
  ]);
  expect(stdout).toContain("You see a gong and a mat.\nYou sound the gong.\nPigeons scatter.\nGoodbye.");
});
