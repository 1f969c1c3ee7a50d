// Kills the real server amid trades, deaths, looting, scripts and cards.
// In every other round its writes fail for a while first.
// KILL_ROUNDS, KILL_SEED and KILL_OUTAGE (in seconds) choose a longer or another run.
import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random.js";
import { expectLoggedError } from "../support/logged-errors.js";
import { startServer } from "../support/server.js";
import { folderOf } from "../support/world.js";

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 4);
const SEED = Number(process.env.KILL_SEED ?? 1);
const OUTAGE = spawnSync("prlimit", ["--version"]).error ? 0 : Number(process.env.KILL_OUTAGE ?? 1) * 1000;
const NAMES = ["ada", "bea", "cyd", "dov"];
const GEMS = 8;
const COINS_EACH = 100;

const WORLD = {
  "pit.yaml": `money: { start: ${COINS_EACH} }
vitals: { start: { hp: 4 } }
fights: { round: 0.1s, players: always, player-corpse: 1s }
start: pit
triggers:
  1:
    for: room
    when: [command]
    argument: pray
    script: |
      %load% obj 1
      wait 2
      %load% obj 2
rooms:
  pit: { title: Pit, exits: { east: chapel }, contents: [{ thing: gem, count: ${GEMS} }] }
  chapel: { title: Chapel, attach: [1], contents: [table] }
things:
  gem: { name: a gem }
  candle-1: { name: a candle }
  stub-2: { name: a stub }
  table: { name: a table, fixed: true, game: { type: hearts, level: easy } }`,
  "modules/census.js": `import { coinsOf, pileValue } from "ospec-mud/unstable";
export default { name: "census", setup: (api) => api.verb({ verb: "census", summary: "", perform(turn) {
  const { world } = turn;
  const coins = [...world.entities()].reduce((sum, each) => sum + (each.isPlayer ? coinsOf(each) : (pileValue(each) ?? 0)), 0);
  turn.tell("= " + coins + " " + world.instances("/pit/gem").size + " " + (world.instances("/pit/candle-1").size - world.instances("/pit/stub-2").size) + " " + world.instances("/pit/stub-2").size);
} }) };`,
};
const LINES = [
  "kill WHO",
  "loot",
  "get all",
  "get gem",
  "drop 3 coins",
  "trade gem with WHO",
  "trade 5 coins with WHO",
  "trade accept",
  "trade accept",
];

const cardsIn = (text) => /Your hand: (.*?)\./s.exec(text)?.[1].split(/\s+/) ?? [];

test(
  "every restart after a SIGKILL finds each coin, thing and card exactly once, and each script goes on",
  async () => {
    if (OUTAGE) expectLoggedError(/A commit failed/);
    const random = seededRandom(SEED);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const args = ["--areas", folderOf(WORLD), "--data", folderOf(), "--no-rate-limit"];
    const totals = { deaths: 0, trades: 0, cards: 0, prayers: 0 };
    /** What the card player has left, by the last move that was confirmed. */
    let hand = [];
    async function playAndPray(client) {
      for (;;) {
        await client.send("pray", /> /);
        hand = cardsIn(await client.send("look table.hand", /> /));
        if (!hand.length) await client.send("play table against computer", /> /);
        const isPassing = hand.length === 13 && /can pass/.test(await client.send("moves", /> /));
        const card = pick(hand);
        const move = isPassing ? `pass ${hand.slice(0, 3).join(" ")}` : card;
        if (!/You play/.test(await client.send(`play ${move}`, /> /))) continue;
        hand = hand.filter((each) => each !== card);
        totals.cards++;
      }
    }
    async function brawl(client, partner) {
      for (;;) {
        const reply = await client.send(pick(LINES).replace("WHO", partner), /> /);
        totals.deaths += reply.split("You are dead").length - 1;
        totals.trades += reply.split("You trade with").length - 1;
      }
    }
    for (let round = 0; ; round++) {
      const server = await startServer(args);
      const clients = await Promise.all(
        NAMES.map((name) => server.login(`${round ? "connect" : "create"} ${name} hunter22`)),
      );
      const eve = await server.login(`${round ? "connect" : "create"} eve hunter22`);
      if (!round) await eve.send("east");
      if (!round) await (await server.login("create fay hunter22")).send("east");
      const census = async (client = eve) =>
        /^= (.*)/m
          .exec(await client.send("census", /^= .*\n.*> $/m))[1]
          .split(" ")
          .map(Number);
      // A candle that has no stub yet is a script that was cut off in its wait.
      await expect
        .poll(async () => (await census()).slice(0, 3), { timeout: 10_000, message: `round ${round}` })
        .toEqual([COINS_EACH * (NAMES.length + 2), GEMS, 0]);
      totals.prayers = (await census())[3];
      // The last card of a deal plays itself.
      if (hand.length > 2 && hand.length < 13) {
        const kept = cardsIn(await eve.send("look table.hand"));
        expect(hand, `round ${round}`).toEqual(expect.arrayContaining(kept));
        expect(hand.length - kept.length, `round ${round}`).toBeLessThanOrEqual(1);
      }
      // On a slow machine, a few rounds may not hold a deed of each kind.
      if (round >= ROUNDS && (Object.values(totals).every(Boolean) || round >= ROUNDS + 10)) break;
      const busy = Promise.allSettled([
        ...clients.map((client, index) => brawl(client, NAMES[index ^ 1])),
        playAndPray(eve),
      ]);
      await sleep(500 + random() * 700 + 1000 * Math.max(0, round - ROUNDS));
      if (OUTAGE && round % 2) {
        const limitFiles = (bytes) => spawnSync("prlimit", ["--pid", server.child.pid, `--fsize=${bytes}:`]);
        const watcher = await server.login("connect fay hunter22");
        limitFiles(0);
        await expect.poll(() => server.stderr, { timeout: 60_000 }).toContain("A commit failed");
        const [, , waiting, done] = await census(watcher);
        await sleep(OUTAGE);
        // Half of these servers are killed with the disk still failing. In the rest, the scripts go on by themselves.
        if (round % 4 === 1) {
          limitFiles("unlimited");
          await expect
            .poll(async () => (await census(watcher))[3], { timeout: 20_000 })
            .toBeGreaterThanOrEqual(done + waiting);
        }
      }
      await server.stop("SIGKILL");
      for (const { reason } of await busy) expect(reason.message).toMatch(/^The link ended/);
    }
    for (const [deed, count] of Object.entries(totals)) expect(count, deed).toBeGreaterThan(0);
    if (process.env.KILL_ROUNDS) console.log({ rounds: ROUNDS, seed: SEED, ...totals });
  },
  240_000 + ROUNDS * (15_000 + OUTAGE),
);
