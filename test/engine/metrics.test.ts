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

test("every released metric keeps its name, type and buckets, however often it is read", async () => {
  const { engine } = openWorld();
  const server = await serveMonitoring(engine, 0, "127.0.0.1");
  onTestFinished(() => server.close());
  engine.meter.commands.record(0.3);
  engine.meter.commands.record(20_000);
  const get = () => fetch(`http://127.0.0.1:${server.port}/metrics`);
  expect((await get()).headers.get("content-type")).toBe("text/plain; version=0.0.4; charset=utf-8");
  const text = await (await get()).text();
  expect(text.match(/(?<=^# TYPE ).*/gm)).toEqual([
    "ospec_mud_players gauge",
    "ospec_mud_connections gauge",
    "ospec_mud_entities gauge",
    "ospec_mud_read_only gauge",
    "ospec_mud_commands_total counter",
    "ospec_mud_commit_failures_total counter",
    "ospec_mud_command_latency_seconds histogram",
    "ospec_mud_commit_seconds histogram",
    "ospec_mud_event_loop_delay_seconds histogram",
    "process_resident_memory_bytes gauge",
    "process_cpu_seconds_total counter",
    "process_start_time_seconds gauge",
  ]);
  const buckets = [...text.matchAll(/^ospec_mud_command_latency_seconds_bucket\{le="(.*)"\} (\d+)$/gm)];
  expect(buckets.map(([, bound]) => bound).join(" ")).toBe(
    "0.00005 0.0001 0.00025 0.0005 0.001 0.0025 0.005 0.01 0.025 0.05 0.1 0.25 0.5 1 2.5 10 +Inf",
  );
  expect(buckets.map(([, , count]) => count).join("")).toBe("00011111111111112");
  expect(text).toContain("\nospec_mud_commands_total 2\n");
});

test("stats gives percentiles in milliseconds", async () => {
  const { engine, admin } = openWorld();
  const ann = await admin("ann");
  for (const time of [0, 1.5, 1.5, 1.5, 240]) engine.meter.commits.record(time);
  expect(await ann.send("stats")).toContain(
    "Commits: 5, and 0 failed; half within 1.5 ms, 99% within 240 ms",
  );
});

test("stats counts a lone connection in the singular", async () => {
  const ann = await openWorld().admin("ann");
  expect(await ann.send("stats")).toContain("Players: 1, on 1 connection\n");
});

test("stats is for admins", async () => {
  const { admin, builder } = openWorld();
  expect(await (await builder("ben")).send("stats")).toBe("Only admins can do that.");
  expect(await (await admin("ann")).send("stats")).toMatch(
    /Players: 2, on 2 connections\n.*\nCommands: 3; latency half within/,
  );
});
