import { expect, onTestFinished, test } from "vitest";
import { serveMonitoring } from "../../src/transports/monitoring.js";
import { expectLoggedError } from "../support/logged-errors.js";
import { openWorld } from "../support/world.js";

/** A store whose disk can be filled. */
function disk() {
  const state = { full: false };
  const write = async () => {
    if (state.full) throw new Error("disk full");
  };
  return Object.assign(state, { commit: write, probe: write, close: async () => {} });
}

test("the endpoints report players, commands and commits, and health follows the disk", async () => {
  expectLoggedError(/A commit failed.*disk full/);
  const store = disk();
  const { engine, guest } = openWorld(undefined, { store });
  const server = await serveMonitoring(engine, 0, "127.0.0.1");
  onTestFinished(() => server.close());
  const get = (path) => fetch(`http://127.0.0.1:${server.port}${path}`);
  const ann = await guest("ann");
  await ann.send("look", "get pear");
  const metrics = await (await get("/metrics")).text();
  for (const line of [
    "ospec_mud_players 1",
    "ospec_mud_commands_total 3",
    'ospec_mud_commit_seconds_bucket{le="+Inf"} 2',
  ]) {
    expect(metrics.split("\n")).toContain(line);
  }
  expect([(await get("/health")).status, (await get("/")).status]).toEqual([200, 404]);
  store.full = true;
  await ann.send("drop pear");
  expect((await get("/health")).status).toBe(503);
  expect(await (await get("/metrics")).text()).toContain("ospec_mud_commit_failures_total 1\n");
});

test("stats is for admins", async () => {
  const { admin, builder } = openWorld();
  expect(await (await builder("ben")).send("stats")).toBe("Only admins can do that.");
  expect(await (await admin("ann")).send("stats")).toMatch(
    /Players: 2, on 2 connections\n.*\nCommands: 3; latency half within/,
  );
});
