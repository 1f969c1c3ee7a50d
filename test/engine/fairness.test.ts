import { setImmediate as nextRound } from "node:timers/promises";
import { expect, test } from "vitest";
import { defineCommand } from "../../src/parser/command.js";
import { DETAIL_SOURCES } from "../../src/world/details.js";
import { expectLoggedError } from "../support/logged-errors.js";
import { openWorld, YARD } from "../support/world.js";

/** `heave` takes 200 ms of the manual clock, and notes who did it. */
async function withHogs(count) {
  const opened = openWorld();
  const heaves = [];
  const perform = ({ actor }) => {
    opened.clock.advance(200);
    heaves.push(actor.name);
  };
  opened.engine.install({
    name: "heave",
    setup: (api) => api.verb(defineCommand({ verb: "heave", summary: "A test.", perform })),
  });
  const hogs = [];
  for (const letter of "abcdefgh".slice(0, count)) hogs.push(await opened.guest(`hog${letter}`));
  const ann = await opened.guest("ann");
  for (const hog of hogs) await hog.send("heave");
  heaves.length = 0;
  return { ...opened, hogs, ann, heaves };
}

test("a player waits for at most one costly command, however many send them, and each is served in the end", async () => {
  const { hogs, ann, heaves, clock } = await withHogs(8);
  for (const hog of [...hogs, ...hogs]) hog.connection.input("heave");
  for (let i = 0; i < 3; i++) {
    const before = heaves.length;
    expect(await ann.send("get pear", "drop pear")).toBe("You drop a pear.");
    expect(heaves.length - before).toBeLessThanOrEqual(1);
  }
  while (heaves.length < 16) await Promise.all([clock.advance(100), nextRound()]);
  expect(new Set(heaves.slice(0, 8)).size).toBe(8);
});

test("one cheap command that happened to be slow costs a player no place, but a second does", async () => {
  const { engine, clock, ann } = await withHogs(0);
  const perform = () => void clock.advance(10);
  engine.install({
    name: "stall",
    setup: (api) => api.verb(defineCommand({ verb: "stall", summary: "A test.", perform })),
  });
  await ann.send("stall");
  expect(ann.connection.slowUntil).toBeLessThanOrEqual(clock.now());
  await ann.send("stall");
  expect(ann.connection.slowUntil).toBeGreaterThan(clock.now());
});

test("a command that fails its trial, but proves quick, earns no stay in the slow lane", async () => {
  const { engine, clock, hogs, ann } = await withHogs(1);
  const perform = (turn) => turn.world.work.spend(100_000);
  engine.install({
    name: "count",
    setup: (api) => api.verb(defineCommand({ verb: "count", summary: "A test.", perform })),
  });
  hogs[0].connection.input("heave");
  ann.connection.input("count");
  let isAnswered = false;
  ann.connection.idle().then(() => (isAnswered = true));
  while (!isAnswered) await Promise.all([clock.advance(10), nextRound()]);
  expect(ann.connection.slowUntil).toBeLessThanOrEqual(clock.now());
});

/** `toil` spends a million units of work, and notes who got to the end of it. */
async function withStrangers(count) {
  const opened = openWorld();
  const done = [];
  const perform = (turn) => {
    turn.tell("You toil.");
    turn.world.work.spend(1_000_000);
    opened.clock.advance(25);
    done.push(turn.actor.name);
  };
  opened.engine.install({
    name: "toil",
    setup: (api) => api.verb(defineCommand({ verb: "toil", summary: "A test.", perform })),
  });
  const strangers = [];
  for (const letter of "abcdefghijkl".slice(0, count)) strangers.push(await opened.guest(`new${letter}`));
  const ann = await opened.guest("ann");
  for (const stranger of strangers) stranger.heard();
  const until = async (isDone) => {
    while (!isDone()) await Promise.all([opened.clock.advance(100), nextRound()]);
  };
  return { ...opened, strangers, ann, done, until };
}

test("a player behind twelve strangers' costly commands waits for one, and each runs once and in order", async () => {
  const { strangers, ann, done, until, errors } = await withStrangers(12);
  for (const { connection } of strangers) for (const line of ["toil", "i"]) connection.input(line);
  expect(await ann.send("i", "i")).toBe("You are carrying nothing.");
  expect(done).toEqual(["Newa"]);
  await until(() => strangers.every(({ outputs }) => outputs.at(-1).text.includes("carrying")));
  for (const stranger of strangers) expect(stranger.heard()).toBe("You toil.\nYou are carrying nothing.");
  expect(done).toHaveLength(12);
  expect(errors).toEqual([]);
});

test("a postponed command is dropped if its player has gone", async () => {
  const { strangers, ann, done, until, engine, errors } = await withStrangers(3);
  for (const { connection } of strangers) connection.input("toil");
  await ann.send("i");
  strangers[1].connection.disconnect();
  await until(() => engine.scheduler.isIdle);
  expect(done).toEqual(["Newa", "Newc"]);
  expect(errors).toEqual([]);
});

test("the slow lane is left after a while", async () => {
  const { hogs, heaves, wait } = await withHogs(3);
  await wait(21_000);
  for (const hog of hogs) hog.connection.input("heave");
  await nextRound();
  expect(heaves).toHaveLength(3);
});

test("what others must read counts against the rate, and what one reads oneself does not", async () => {
  const limits = { commandBurst: 10, commandsPerSecond: 1 };
  const { guest, engine, wait } = openWorld(YARD, { rateLimit: true, limits });
  const ann = await guest("ann");
  const speech = `say ${"la ".repeat(1000)}`;
  await ann.send(speech, speech);
  await guest("ben");
  await ann.send(speech);
  ann.connection.input("i");
  await engine.settled();
  expect(ann.connection.backlog).toBe(1);
  await wait(7000);
  expect(ann.heard()).toBe("You are carrying nothing.");
});

const withDetails = (engine, list) =>
  engine.install({
    name: "details",
    setup: (api) => api.add(DETAIL_SOURCES, { name: "test", list, find() {} }),
  });

test("costly completions stop for a while", async () => {
  const { guest, engine, clock, wait } = openWorld(YARD, { rateLimit: true });
  const { connection } = await guest("ann");
  const uninstall = withDetails(engine, () => {
    clock.advance(1000);
    return [];
  });
  connection.complete("look pear.");
  uninstall();
  expect(connection.complete("look pe").candidates).toEqual([]);
  await wait(600_000);
  expect(connection.complete("look pe").candidates).toEqual(["pear"]);
});

test("a completion that throws is logged, and offers nothing", async () => {
  expectLoggedError(/A completion or a menu failed.*no details/);
  const { guest, engine, errors } = openWorld();
  const { connection } = await guest("ann");
  withDetails(engine, () => {
    throw new Error("no details");
  });
  expect(connection.complete("look pear.").candidates).toEqual([]);
  expect(errors).toEqual([new Error("no details")]);
});
