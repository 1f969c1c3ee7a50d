import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { blocksOf } from "../../support/manual.js";
import { startServer } from "../../support/server.js";
import { folderOf, YARD } from "../../support/world.js";
import { eventually } from "../telnet/peer.js";

test("the manual's bot answers before and after a restart, and ends when its character is taken", async () => {
  const code = blocksOf("docs/extend/running-a-world-from-code.md", "js").find((each) =>
    each.includes("WebSocket"),
  );
  const folder = folderOf({ "bot.mjs": code });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  const flags = ["--areas", YARD, "--data", folderOf(), "--web-port"];
  const first = await startServer([...flags, "0"]);
  const port = await eventually(() => /http:\S+:(\d+)\//.exec(first.stdout)[1]);
  await (await first.login("create pinger hunter22")).send("quit", /Goodbye/);

  const bot = spawn(process.execPath, [join(folder, "bot.mjs"), `ws://127.0.0.1:${port}/socket`], {
    env: { ...process.env, PASSWORD: "hunter22" },
  });
  const exited = once(bot, "close");
  onTestFinished(() => void bot.kill());
  async function ping(server) {
    const ada = await server.login("guest ada");
    await expect
      .poll(() => ada.send("who", /Ada.*> /s), { timeout: 20_000, interval: 200 })
      .toContain("Pinger");
    expect(await ada.send("say ping", /pong/)).toContain('Pinger says, "pong"');
  }
  await ping(first);
  await first.stop();
  const second = await startServer([...flags, port]);
  await ping(second);
  await second.login("connect pinger hunter22");
  expect((await exited)[0]).toBe(0);
});
