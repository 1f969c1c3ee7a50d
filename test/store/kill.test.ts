// Kills the real server under busy clients. KILL_ROUNDS and KILL_SEED choose a longer or another run.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random.js";
import { run, startServer } from "../support/server.js";
import { folderOf } from "../support/world.js";

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 5);
const SEED = Number(process.env.KILL_SEED ?? 1);
const OWNERS = ["ada", "bea", "cyd", "dov"];
const GUESTS = ["gus", "hal"];
const GEMS = ["opal", "ruby", "jade", "onyx"];
const COINS = 6;

const CENSUS = `export default {
  name: "census",
  setup: (api) => api.verb({ verb: "census", summary: "List all there is.", perform(turn) {
    for (const { blueprint, env, parkedIn, isClosed } of turn.world.entities())
      turn.tell(["=", blueprint.path, (env ?? parkedIn)?.blueprint.path, isClosed].join(" "));
  } }),
};`;

/** Each owner has a box and gems that no one else touches. The guests fight over the coins, and each edit adds a flag. */
function writeArea(areas, flags) {
  const things = { coin: { name: "a coin", description: "." }, flag: { name: "a flag", description: "." } };
  for (const owner of OWNERS) {
    things[`${owner}box`] = { name: `a ${owner}box`, description: ".", container: { open: true } };
    for (const gem of GEMS)
      things[owner + gem] = { name: `a ${owner}${gem}`, ids: [owner + gem, `${owner}gem`], description: "." };
  }
  const contents = [...Object.keys(things).slice(2), ...Array(COINS).fill("coin")];
  const rooms = {
    west: { title: "West", description: ".", exits: { east: "east" }, contents },
    east: { title: "East", description: ".", exits: { west: "west" }, contents: Array(flags).fill("flag") },
  };
  writeFileSync(join(areas, "arena.yaml"), JSON.stringify({ title: "Arena", start: "west", rooms, things }));
}

/** The commands that would work now, each with the state that it leads to. */
function movesFor(owner, state) {
  const [box, room] = [`${owner}box`, state[owner]];
  const gems = GEMS.map((gem) => owner + gem);
  const other = room === "west" ? "east" : "west";
  const moves = [[other, { [owner]: other }]];
  for (const thing of [box, ...gems]) {
    if (state[thing] === room) moves.push([`get here.${thing}`, { [thing]: owner }]);
    if (state[thing] === owner) moves.push([`drop me.${thing}`, { [thing]: room }]);
  }
  const held = gems.filter((gem) => state[gem] === owner);
  if (held.length > 1) moves.push([`drop me.(${held})`, Object.fromEntries(held.map((gem) => [gem, room]))]);
  if (state[box] === owner)
    moves.push([`${state.closed ? "open" : "close"} ${box}`, { closed: !state.closed }]);
  if (state[box] === owner && !state.closed) {
    for (const gem of held) moves.push([`put me.${gem} in ${box}`, { [gem]: box }]);
    for (const gem of gems) if (state[gem] === box) moves.push([`get ${gem} from ${box}`, { [gem]: owner }]);
  }
  return moves;
}

async function census(client) {
  const key = (path) => path.split("/").pop();
  const lines = (await client.send("census", /^= .*\n.*> $/m)).matchAll(/^= (\S+) (\S*) (\S+)$/gm);
  return [...lines].map(([, path, holder, closed]) => ({
    key: key(path),
    holder: key(holder),
    closed: closed === "true",
  }));
}

const stateOf = (owner, found) => ({
  closed: found.find(({ key }) => key === `${owner}box`).closed,
  ...Object.fromEntries(
    found.filter(({ key }) => key.startsWith(owner)).map(({ key, holder }) => [key, holder]),
  ),
});

const ANSWER = /^(?:You (?:take|drop|put|open|close)|West|East)\b[\s\S]*> /m;

test(
  "every restart after a SIGKILL finds each acknowledged change, and each thing exactly once",
  async () => {
    const random = seededRandom(SEED);
    const pick = (list, draw) => list[Math.floor(draw() * list.length)];
    const [areas, data] = [folderOf({ "modules/census.js": CENSUS }), folderOf()];
    const args = ["--areas", areas, "--data", data, "--no-rate-limit"];
    const totals = { acknowledged: 0, inFlight: 0, keptInFlight: 0, killedStarting: 0 };
    /** What each owner was last told, and what the command that was not yet answered would make of it. */
    const beliefs = new Map();
    let flags = 0;
    writeArea(areas, flags);

    async function work(client, owner, draw) {
      const belief = beliefs.get(owner);
      for (;;) {
        const [line, change] = pick(movesFor(owner, belief.told), draw);
        belief.asked = { ...belief.told, ...change };
        await client.send(line, ANSWER);
        Object.assign(belief, { told: belief.asked, asked: undefined });
        totals.acknowledged++;
      }
    }
    async function scramble(client, draw) {
      for (;;)
        await client.send(
          pick(
            ["get coin", "get all coin", "drop coin", "east", "west", `give coin to ${pick(GUESTS, draw)}`],
            draw,
          ),
          /> /,
        );
    }

    for (let round = 0; round <= ROUNDS; round++) {
      const server = await startServer(args);
      const clients = await Promise.all(
        OWNERS.map((owner) => server.login(`${round ? "connect" : "create"} ${owner} hunter22`)),
      );
      const found = await census(clients[0]);
      const expected = [
        "west",
        "east",
        ...OWNERS.flatMap((owner) => ["", "box", ...GEMS].map((part) => owner + part)),
      ];
      expect(found.map(({ key }) => key).sort(), `round ${round}`).toEqual(
        [...expected, ...Array(COINS).fill("coin"), ...Array(flags).fill("flag")].sort(),
      );
      for (const { key, holder } of found) if (key === "coin") expect(["west", "east"]).toContain(holder);
      for (const owner of OWNERS) {
        const [state, { told, asked } = {}] = [stateOf(owner, found), beliefs.get(owner)];
        if (told) expect([told, asked], `${owner} in round ${round}`).toContainEqual(state);
        if (asked) totals.inFlight++;
        if (asked && Object.keys(state).every((key) => state[key] === asked[key])) totals.keptInFlight++;
        beliefs.set(owner, { told: state });
      }
      if (round === ROUNDS) break;

      const guests = await Promise.all(GUESTS.map((name) => server.login(`guest ${name}`)));
      const busy = Promise.allSettled([
        ...clients.map((client, n) => work(client, OWNERS[n], seededRandom(random() * 2 ** 32))),
        ...guests.map((client) => scramble(client, seededRandom(random() * 2 ** 32))),
      ]);
      // However slow the machine, the kill comes in the thick of the work.
      const enough = totals.acknowledged + OWNERS.length;
      await expect.poll(() => totals.acknowledged, { timeout: 60_000, interval: 5 }).toBeGreaterThan(enough);
      await sleep(random() * 600);
      await server.stop("SIGKILL");
      for (const { reason } of await busy) expect(reason.message).toMatch(/^The link ended/);

      // Now and then the files are edited, and the start that merges them is killed too.
      if (round % 4 !== 3) continue;
      writeArea(areas, ++flags);
      const timeout = Math.ceil(server.startMilliseconds * (0.6 + random() * 0.7));
      await run(["serve", "--port", "0", ...args], { timeout, killSignal: "SIGKILL" });
      totals.killedStarting++;
    }
    expect(totals.acknowledged).toBeGreaterThan(ROUNDS * OWNERS.length);
    if (process.env.KILL_ROUNDS) console.log({ rounds: ROUNDS, seed: SEED, ...totals });
  },
  90_000 + ROUNDS * 15_000,
);
