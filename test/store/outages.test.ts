// What falls due while the disk is failing.
import { expect, test } from "vitest";
import { loggedIn } from "../../src/actions/events.js";
import { onTimer, savedTimer, startTimer } from "../../src/commands/timers.js";
import { MATCH } from "../../src/features/games/boards.js";
import { savedTable } from "../../src/world/fields.js";
import { RULESET } from "../features/adventure/arena.js";
import { expectLoggedError } from "../support/logged-errors.js";
import { folderOf } from "../support/world.js";
import { openFaulty } from "./saved.js";

const COUNTS = savedTable("counts");

async function open(files?) {
  const opened = await openFaulty({ fsync: false, ...(files && { areas: folderOf(files) }) });
  const { engine, world, clock, disk, untilWritable } = opened;
  const wait = (seconds) => clock.advance(seconds * 1000, () => engine.settled());
  return {
    ...opened,
    wait,
    count: (key) => world.records.set(COUNTS, key, (world.records.get(COUNTS, key) ?? 0) + 1),
    counts: () => Object.fromEntries(world.records.all(COUNTS)),
    async outage(seconds, meanwhile = async () => {}) {
      expectLoggedError(/A commit failed.*disk full/);
      disk.fails = () => true;
      await meanwhile();
      await wait(seconds);
      disk.fails = () => false;
      await untilWritable();
      await wait(5);
      await engine.settled();
    },
  };
}

test("a rule's wait, a script's wait, an effect and a corpse outlast a long failure", async () => {
  const { play, world, wait, outage } = await open({
    "ruleset.yaml": RULESET,
    "lab.yaml": `start: hall
triggers:
  1: { for: room, when: [command], argument: pray, script: "wait 10 s\\n%load% obj 1" }
rooms:
  hall: { title: Hall, attach: [1], contents: [lever, rat, potion] }
things:
  candle-1: { name: a candle }
  prize: { name: a prize }
  lever: { name: a lever, rules: { on: use, verb: pull, do: [{ wait: 10s }, { clone: prize }] } }
  rat: { name: a rat, living: true, stats: { hp: 1, damage: 0 } }
  potion: { name: a potion, drinkable: true, magic: { spells: [armour] } }`,
  });
  const ada = await play("ada");
  const corpses = () => [...world.entities()].filter(({ name }) => name.includes("corpse")).length;
  await ada.send("kill rat");
  for (let round = 0; round < 50 && !corpses(); round++) await wait(2);
  await ada.send("get potion", "drink potion", "pull lever", "pray");
  const state = () => ({
    made: [world.instances("/lab/candle-1").size, world.instances("/lab/prize").size],
    corpses: corpses(),
    isArmoured: /armour/.test(JSON.stringify(ada.entity.saved.effects ?? [])),
  });
  expect(state()).toEqual({ made: [0, 0], corpses: 1, isArmoured: true });
  await outage(1800);
  expect(state()).toEqual({ made: [1, 1], corpses: 0, isArmoured: false });
});

test("a module's timers run once the disk works, and come round no more often than before", async () => {
  const { engine, wait, outage, count, counts } = await open();
  const cancels = {};
  engine.install({
    name: "timers",
    setup(api) {
      const chain = () => {
        api.after(100_000, chain);
        count("chain");
      };
      api.after(100_000, chain);
      api.after(1000, () => count("once"));
      api.every(100_000, () => count("every"));
      cancels.waiting = api.after(1000, () => count("cancelled"));
      cancels.own = api.every(1000, () => {
        cancels.own();
        count("last");
      });
      api.after(2000, cancels.waiting);
    },
  });
  await outage(1010);
  expect(counts()).toEqual({ once: 1, last: 1, chain: 1, every: 1 });
  await wait(1000);
  expect(counts()).toEqual({ once: 1, last: 1, chain: 11, every: 11 });
});

test("a chain of timers that ran on during a stall is still one chain when that commit fails", async () => {
  expectLoggedError(/The disk has stalled/);
  const { engine, clock, disk, wait, outage, count, counts } = await open();
  engine.install({
    name: "chain",
    setup(api) {
      const chain = () => {
        api.after(2000, chain);
        count("chain");
      };
      api.after(2000, chain);
    },
  });
  const resume = disk.hold();
  await clock.advance(20_000, async () => engine.committer.flush());
  await outage(20, async () => resume());
  const before = counts().chain;
  await wait(20);
  expect(counts().chain - before).toBe(10);
});

test("what a listener or a timer left for a later turn is done once the disk works", async () => {
  const { engine, world, play, outage, count, counts } = await open();
  await (await play("ada")).send("quit");
  engine.install({
    name: "later",
    setup(api) {
      api.on(loggedIn, (ctx, { actor }) => ctx.as(actor).next(() => count("login")));
      api.after(1000, (ctx) =>
        ctx.as(world.startRoom).defer(
          async () => {},
          () => count("slow"),
        ),
      );
    },
  });
  await outage(400, async () => expect((await play("ada")).arrival).not.toContain("could not be saved"));
  expect(counts()).toEqual({ login: 1, slow: 1 });
});

test("a timed game is not lost for the time in which no move could be saved", async () => {
  const { play, world, outage } = await open({
    "lab.yaml": `rooms: { hall: { title: Hall, contents: [board] } }
things: { board: { name: a board, fixed: true, game: { type: tictactoe, time-limit: 60s, on-timeout: forfeit } } }`,
  });
  const [ann, bob] = [await play("ann"), await play("bob")];
  await ann.send("play 0");
  await bob.send("play 4");
  await outage(400, async () => expect(await ann.send("play 8")).toContain("could not be saved"));
  expect(world.find("/lab/board").get(MATCH).result).toBeUndefined();
  expect(await ann.send("play 8")).toContain("You play");
});

test("a saved timer that keeps throwing is given up, and the log says so", async () => {
  expectLoggedError(/A turn failed.*broken/);
  expectLoggedError(/The timer "bell" of chimes failed 10 times, and was given up/);
  const { engine, world, wait } = await open();
  const timer = savedTimer("chimes");
  engine.install({
    name: "chimes",
    setup: (api) =>
      onTimer(api, timer, () => {
        throw new Error("broken");
      }),
  });
  await engine.turn((ctx) => startTimer(ctx, timer, "bell", 1000, {}));
  await wait(320);
  expect(world.records.all(timer.table).size).toBe(0);
});
