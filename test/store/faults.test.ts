import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextRound, setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { loggedIn } from "../../src/actions/events.js";
import { watchModule } from "../../src/cli/watch.js";
import { seededRandom } from "../../src/engine/random.js";
import { savedField, savedTable } from "../../src/world/fields.js";
import { expectLoggedError } from "../support/logged-errors.js";
import { startServer } from "../support/server.js";
import { folderOf, YARD } from "../support/world.js";
import { openFaulty, openSaved, snapshot, sql } from "./saved.js";

const NOT_SAVED = /could not be saved/;

test("a commit that SQLite refuses halfway is undone in memory and on disk, and no bystander hears of it", async () => {
  expectLoggedError(/A commit failed.*CONSTRAINT_TRIGGER/);
  const { play, world, engine, data, untilWritable } = await openFaulty();
  const [ada, bob] = [await play("ada"), await play("bob")];
  await ada.send("get pear");
  const before = snapshot(world);
  const basket = world.find("/yard/basket").id;
  sql(
    data,
    `CREATE TRIGGER fault BEFORE INSERT ON entities WHEN new.id = ${basket} BEGIN SELECT RAISE(ABORT, 'no'); END`,
  );
  await bob.send("look");
  const replies = await Promise.all([ada.send("drop pear"), bob.send("get basket")]);
  expect(replies).toEqual([expect.stringMatching(NOT_SAVED), expect.stringMatching(NOT_SAVED)]);
  expect(replies.join() + ada.heard() + bob.heard()).not.toMatch(/drop|take/);
  expect(snapshot(world)).toEqual(before);
  await untilWritable();
  await engine.stop();
  expect(snapshot((await openSaved(YARD, data)).world)).toEqual(before);
});

test("while the disk fails, players look, talk, leave and come back, and change nothing", async () => {
  expectLoggedError(/A commit failed.*disk full/);
  const { play, login, world, engine, disk, untilWritable } = await openFaulty();
  const arrivals = savedTable("arrivals");
  const count = (name) => world.records.get(arrivals, name) ?? 0;
  engine.install({
    name: "count",
    setup: (api) =>
      api.on(loggedIn, (_, { actor }) => world.records.set(arrivals, actor.name, count(actor.name) + 1)),
  });
  const [ada, gus] = [await play("ada"), await login("guest gus")];
  await gus.send("get pear");
  disk.fails = () => true;
  expect(await ada.send("get basket")).toMatch(NOT_SAVED);
  expect(await ada.send("north")).toMatch(NOT_SAVED);
  expect(await ada.send("look")).toContain("a basket");
  expect(await ada.send("say hello")).toContain("You say");
  expect(await ada.send("chat hello")).toBe("[chat] Ada: hello");
  gus.connection.disconnect();
  await ada.send("quit");
  expect(world.users()).toEqual([]);
  const again = await play("ada");
  expect([again.arrival.includes("A Porch"), count("Ada")]).toEqual([true, 1]);

  disk.fails = () => false;
  await untilWritable();
  await untilWritable();
  await engine.settled();
  expect(await again.send("get pear")).toContain("You take a pear.");
  expect([count("Ada"), world.instances("/yard/pear").size]).toEqual([2, 1]);
});

test.each(["chat", "gossip", "shout", "newbie", "builders", "say", "emote", "tell bob", "whisper bob"])(
  "%s is heard once when the disk fails, even as the first to meet the fault",
  async (verb) => {
    // Only a channel keeps a history, so only it meets the fault.
    if (/^(chat|gossip|newbie|builders)$/.test(verb)) expectLoggedError(/A commit failed.*disk full/);
    const { play, disk } = await openFaulty();
    const [ada, bob] = [await play("ada", true), await play("bob", true)];
    disk.fails = () => true;
    for (const words of ["first", "second"]) {
      expect(await ada.send(`${verb} ${words}`)).not.toMatch(NOT_SAVED);
      expect(bob.heard().split(words)).toHaveLength(2);
    }
    // Logging out saves when they were last seen.
    disk.fails = () => false;
  },
);

test("a channel's history has only what could be saved", async () => {
  expectLoggedError(/A commit failed.*disk full/);
  const { play, disk, untilWritable } = await openFaulty();
  const ada = await play("ada");
  await ada.send("chat before");
  disk.fails = () => true;
  await ada.send("chat during");
  disk.fails = () => false;
  await untilWritable();
  await ada.send("chat after");
  expect((await ada.send("chat")).match(/before|during|after/g)).toEqual(["before", "after"]);
});

test("a look that saw an unsaved change waits, and shows the truth once that is undone", async () => {
  expectLoggedError(/A commit failed.*disk full/);
  const { play, disk } = await openFaulty();
  const [ada, bob, cyd] = [await play("ada"), await play("bob"), await play("cyd")];
  await cyd.send("north");
  const resume = disk.hold();
  const taking = ada.send("get pear");
  await nextRound();
  const looking = bob.send("look");
  expect(await cyd.send("look")).toContain("The Shed");
  disk.fails = () => true;
  resume();
  expect(await taking).toMatch(NOT_SAVED);
  expect(await looking).toContain("a pear");
});

test("a stalled disk holds only so many turns, and turns that arrive together share a commit", async () => {
  expectLoggedError(/The disk has stalled/);
  const { engine, world, disk, clock, logged } = await openFaulty({ limits: { unsavedTurns: 20 } });
  const table = savedTable("notes");
  const resume = disk.hold();
  const outcomes = [];
  const attempt = (work) =>
    engine.turn(work).then(
      () => outcomes.push("saved"),
      () => outcomes.push("refused"),
    );
  const turns = Array.from({ length: 10 }, (_, n) => attempt(() => world.records.set(table, `${n}`, n)));
  await nextRound();
  await clock.advance(10_000);
  turns.push(attempt(() => world.records.set(table, "late", 1)));
  for (let n = 0; n < 100; n++) turns.push(attempt(() => {}));
  await nextRound();
  expect(outcomes).toEqual(Array(91).fill("refused"));
  expect(logged.join()).toContain("stalled");
  resume();
  await Promise.all(turns);
  expect([outcomes.length, world.records.all(table).size, disk.commits]).toEqual([111, 10, 1]);
});

test.each([1, 2, 3])(
  "after busy play on a disk that comes and goes, the file matches memory: seed %i",
  async (seed) => {
    expectLoggedError(/A commit failed.*disk full/);
    const { play, login, world, engine, disk, data, clock, logged, untilWritable } = await openFaulty({
      fsync: false,
    });
    const random = seededRandom(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const thing = () =>
      pick(["all", "nail", "satchel", "purse", "penny", "key", "opal", "pear", "crate", "bead"]);
    const box = () => pick(["satchel", "purse", "crate", "safe", "basket", "hatch"]);
    const names = ["ada", "bob", "cyd", "gus"];
    const line = () =>
      pick([
        `get ${thing()}`,
        `get ${thing()}`,
        `drop ${thing()}`,
        `put ${thing()} in ${box()}`,
        `give ${thing()} to ${pick(names)}`,
        `${pick(["open", "close", "unlock"])} ${box()}`,
        pick(["n", "n", "s", "e", "w", "d", "u"]),
        "look",
        `play c:${pick([0, 1, 2, 3, 4])}`,
      ]);
    const clones = () =>
      [...world.entities()]
        .filter(({ isClone }) => isClone)
        .map(({ id }) => id)
        .sort();
    const before = clones();
    disk.fails = () => disk.commits % 7 === 0;
    await Promise.all(
      names.map(async (name) => {
        const enter = () => (name === "gus" ? login("guest gus") : play(name));
        let player = await enter();
        for (let step = 0; step < 200; step++) {
          const reply = player.send(line());
          if (random() < 0.05 || !player.connection.name) {
            if (random() < 0.5) player.connection.disconnect();
            player = await enter();
          }
          if (NOT_SAVED.test(await reply)) await clock.advance(1000, () => sleep(2));
        }
      }),
    );
    disk.fails = () => false;
    for (let n = 0; n < 3; n++) {
      await untilWritable();
      await engine.settled();
    }
    await engine.stop();
    expect(logged.filter((message) => message.includes("commit failed")).length).toBeGreaterThan(0);
    expect(logged.filter((message) => /turn failed|failed after/.test(message))).toEqual([]);
    expect([clones(), world.users()]).toEqual([before, []]);
    expect(snapshot((await openSaved(YARD, data)).world)).toEqual(snapshot(world));
  },
);

test("a value that would not come back as it was fails its own turn, and never reaches a commit", async () => {
  const { world } = await openSaved(YARD, folderOf());
  const loop = {};
  loop.self = loop;
  const attempt = (work) => () => world.journal.transact(work);
  for (const value of [1n, loop, new Map(), [Number.NaN], { where: world.startRoom }, () => {}]) {
    expect(attempt(() => world.set(world.startRoom, savedField("odd"), value))).toThrow("cannot save");
    expect(attempt(() => world.records.set(savedTable("odd"), "key", value))).toThrow("cannot save");
  }
  expect(attempt(() => world.records.set(savedTable("odd"), 7, 1))).toThrow("must be text");
});

test("--watch takes an edit that was made while the disk failed, once it works", async () => {
  expectLoggedError(/A commit failed.*disk full/);
  const areas = folderOf({ "lab.yaml": "rooms: { hall: { title: Hall } }" });
  const { engine, world, clock, disk, logged } = await openFaulty({ areas });
  const until = (check) => vi.waitFor(() => clock.advance(5000).then(check), 30_000);
  disk.fails = () => true;
  writeFileSync(join(areas, "lab.yaml"), "rooms: { hall: { title: Porch } }");
  engine.install(watchModule(areas));
  await until(() => expect(logged.join()).toContain("commit failed"));
  expect(world.startRoom.name).toBe("Hall");
  disk.fails = () => false;
  await until(() => expect(logged.join()).toContain("Reloaded"));
  expect(world.startRoom.name).toBe("Porch");
});

test("a world starts though nothing can be written, and takes an edit to its files once it can be saved", async () => {
  expectLoggedError(/cannot be written, and is as it was/);
  const [areas, data] = [folderOf({ "lab.yaml": "rooms: { hall: { title: Hall } }" }), folderOf()];
  await (await openSaved(areas, data)).engine.stop();
  sql(data, "CREATE TRIGGER full BEFORE INSERT ON meta BEGIN SELECT RAISE(ABORT, 'disk full'); END");
  writeFileSync(join(areas, "lab.yaml"), "rooms: { hall: { title: Hall } } # Reworded.");
  const { engine, world, logged } = await openSaved(areas, data);
  expect([world.startRoom.name, logged.join()]).toEqual(["Hall", expect.stringContaining("disk full")]);
  await engine.stop();
  writeFileSync(join(areas, "lab.yaml"), "rooms: { hall: { title: Porch } }");
  const held = await openSaved(areas, data);
  expect(held.logged.join()).toContain("cannot be written, and is as it was");
  expect(snapshot(held.world)).toEqual(snapshot(world));
  sql(data, "DROP TRIGGER full");
  const ada = await held.play("ada", true);
  expect([held.world.startRoom.name, ada.arrival]).toEqual([
    "Hall",
    expect.stringContaining("left them out"),
  ]);
  await ada.send("reload");
  expect(held.world.startRoom.name).toBe("Porch");
  await held.engine.stop();
  expect(snapshot((await openSaved(areas, data)).world)).toEqual(snapshot(held.world));
});

test.skipIf(spawnSync("prlimit", ["--version"]).error)(
  "a server whose files cannot grow is read-only until they can",
  async () => {
    expectLoggedError(/A commit failed/);
    const args = ["--areas", YARD, "--data", folderOf()];
    const server = await startServer(args);
    const limitFiles = (bytes) => spawnSync("prlimit", ["--pid", server.child.pid, `--fsize=${bytes}:`]);
    const ada = await server.login("create ada hunter22");
    limitFiles(0);
    expect(await ada.send("get pear")).toMatch(NOT_SAVED);
    expect(await ada.send("look")).toContain("a pear");
    limitFiles("unlimited");
    await vi.waitFor(async () => expect(await ada.send("get basket")).toContain("You take"), 30_000);
    await server.stop("SIGKILL");
    const carried = await (await (await startServer(args)).login("connect ada hunter22")).send("i");
    expect([carried.includes("basket"), carried.includes("pear")]).toEqual([true, false]);
  },
);
