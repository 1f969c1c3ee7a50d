import { join } from "node:path";
import { expect, test } from "vitest";
import { runWorld } from "../src/index.js";
import { checkLoggedErrors, expectLoggedError } from "./support/logged-errors.js";
import { run, startServer } from "./support/server.js";
import { folderOf, openWorld } from "./support/world.js";

const WORLD = {
  "lab.yaml": "rooms: { lab: { title: The Lab } }",
  "modules/zap.js": `export default { name: "zap", setup: (api) =>
    api.verb({ verb: "zap", summary: "", perform() { throw new Error("short circuit"); } }) };`,
};

const failTurn = (running) => running.turn(() => expect.fail("short circuit")).catch(() => {});

async function zapServer(...flags) {
  const server = await startServer(["--scratch", "--areas", folderOf(WORLD), ...flags]);
  await (await server.login("guest ada")).send("zap");
  await server.stop();
}

test.each(
  Object.entries({
    "an engine": () => failTurn(openWorld().engine),
    "runWorld, with a log of its own": async () => {
      const mud = await runWorld({ areas: folderOf(WORLD), log: { info() {}, warn() {}, error() {} } });
      await failTurn(mud);
      await mud.close();
    },
    play: () => run(["play", "--scratch", "--areas", folderOf(WORLD)], { input: "zap" }),
    serve: () => zapServer(),
    "serve, in a file": () => zapServer("--log-file", join(folderOf(), "log")),
  }),
)("an error logged by %s is noticed", async (_, cause) => {
  await cause();
  expect(checkLoggedErrors).toThrow(/An error was logged.*short circuit/s);
});

test.fails("a test that only logs an error fails", () => failTurn(openWorld().engine));

test("an error that is expected must come", () => {
  expectLoggedError(/short circuit/);
  expect(checkLoggedErrors).toThrow("No error like");
});
