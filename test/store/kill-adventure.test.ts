// Kills the real server amid trades, deaths and looting. KILL_ROUNDS and KILL_SEED choose a longer or another run.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/engine/clock.js";
import { startServer } from "../support/server.js";
import { folderOf } from "../support/world.js";

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 4);
const SEED = Number(process.env.KILL_SEED ?? 1);
const NAMES = ["ada", "bea", "cyd", "dov"];
const GEMS = 8;
const COINS_EACH = 100;

const WORLD = {
  "pit.yaml": `money: { start: ${COINS_EACH} }
vitals: { start: { hp: 4 } }
fights: { round: 0.1s, players: always, player-corpse: 1s }
rooms: { pit: { title: Pit, contents: [{ thing: gem, count: ${GEMS} }] } }
things: { gem: { name: a gem } }`,
  "modules/census.js": `import { coinsOf, pileValue } from "ospec-mud";
export default { name: "census", setup: (api) => api.verb({ verb: "census", summary: "", perform(turn) {
  const { world } = turn;
  const coins = [...world.entities()].reduce((sum, each) => sum + (each.isPlayer ? coinsOf(each) : (pileValue(each) ?? 0)), 0);
  turn.tell("= " + coins + " " + world.instances("/pit/gem").size);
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

test(
  "every restart after a SIGKILL amid trades and deaths finds each coin and thing exactly once",
  async () => {
    const random = seededRandom(SEED);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const args = ["--areas", folderOf(WORLD), "--data", folderOf(), "--no-rate-limit"];
    const totals = { deaths: 0, trades: 0 };
    async function brawl(client, partner) {
      for (;;) {
        const reply = await client.send(pick(LINES).replace("WHO", partner), /> /);
        totals.deaths += reply.split("You are dead").length - 1;
        totals.trades += reply.split("You trade with").length - 1;
      }
    }
    for (let round = 0; round <= ROUNDS; round++) {
      const server = await startServer(args);
      const clients = await Promise.all(
        NAMES.map((name) => server.login(`${round ? "connect" : "create"} ${name} hunter22`)),
      );
      expect(await clients[0].send("census", /^= .*\n.*> $/m), `round ${round}`).toContain(
        `= ${COINS_EACH * NAMES.length} ${GEMS}`,
      );
      if (round === ROUNDS) break;
      const busy = Promise.allSettled(clients.map((client, index) => brawl(client, NAMES[index ^ 1])));
      await sleep(500 + random() * 700);
      await server.stop("SIGKILL");
      for (const { reason } of await busy) expect(reason.message).toMatch(/^The link ended/);
    }
    expect(Math.min(totals.deaths, totals.trades)).toBeGreaterThan(0);
    if (process.env.KILL_ROUNDS) console.log({ rounds: ROUNDS, seed: SEED, ...totals });
  },
  90_000 + ROUNDS * 15_000,
);
