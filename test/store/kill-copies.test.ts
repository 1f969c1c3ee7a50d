// Kills the real server while copies of areas are being made, used and ended.
// KILL_ROUNDS and KILL_SEED choose a longer or another run.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random.js";
import { startServer } from "../support/server.js";
import { folderOf } from "../support/world.js";

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 2);
const SEED = Number(process.env.KILL_SEED ?? 1);
const NAMES = ["ada", "bea", "cyd"];

const copied = (head) => `${head}
doors: { grate: { name: a grate, open: true } }
rooms:
  near: { title: Near, exits: { out: /town/square, north: { to: far, door: grate } } }
  far: { title: Far, exits: { south: { to: near, door: grate } }, contents: [urn] }
things: { urn: { name: an urn } }`;

const WORLD = {
  "town.yaml": `start: square
rooms:
  square:
    title: Square
    exits: { up: /flat/near, down: /crypt/near }
    rules: [{ on: login, once: equipped, do: { clone: [ring, gem] } }]
things: { ring: { name: a ring }, gem: { name: a gem } }`,
  "flat.yaml": copied("instance: player"),
  "crypt.yaml": copied("instance: player\nlasts: 1s"),
  "modules/census.js": `import { entered, savedTable } from "ospec-mud";
// A copy that lasts a second may end before a slow restart is over, so each is noted as it is entered.
const ENTERED = savedTable("census.entered");
const note = ({ world }, { to }) => to.saved?.copy && world.records.set(ENTERED, String(to.saved.copy), true);
export default { name: "census", setup: (api) => void api.on(entered, note) ?? api.verb({ verb: "census", summary: "", perform(turn) {
  const { world } = turn;
  const report = (row) => turn.tell("= " + JSON.stringify(row));
  for (const { id, blueprint, saved, env } of world.entities())
    report({ id, path: blueprint.path, copy: saved?.copy, by: saved?.madeFor, in: env?.id, around: env?.saved?.copy });
  for (const [copy, { owner }] of world.records.all({ name: "copies" })) report({ record: Number(copy), owner });
  for (const copy of world.records.all(ENTERED).keys()) report({ entered: Number(copy) });
  turn.tell("Done.");
} }) };`,
};

test(
  "every restart after a SIGKILL finds each copy whole, and all that players brought into one",
  async () => {
    const random = seededRandom(SEED);
    const args = ["--areas", folderOf(WORLD), "--data", folderOf(), "--no-rate-limit"];
    /** By name: whether the last answer said that their ring lies at home. It is unknown while a command is unanswered. */
    const isAtHome = new Map();
    const copiesSeen = new Set();
    async function play(client, name, wasAtHome) {
      const go = (way, title) => client.send(way, new RegExp(`${title}[\\s\\S]*> `));
      const view = await go("look", "(?:Square|Near|Far)");
      if (view.includes("Far")) await go("south", "Near");
      if (!view.includes("Square")) await go("out", "Square");
      for (let isDropping = !wasAtHome; ; isDropping = !isDropping) {
        await go("up", "Near");
        isAtHome.delete(name);
        await go(isDropping ? "drop ring" : "get ring", "You (?:drop|take) a ring");
        isAtHome.set(name, isDropping);
        await go("out", "Square");
        await go("down", "Near");
        await go("north", "Far");
        await go("drop gem", "gem");
        await go("south", "Near");
        await go("out", "Square");
        if (random() < 0.3) await sleep(1100);
      }
    }
    for (let round = 0; ; round++) {
      const server = await startServer(args);
      const clients = await Promise.all(
        NAMES.map((name) => server.login(`${round ? "connect" : "create"} ${name} hunter22`)),
      );
      const text = await clients[0].send("census", /Done\.\s+.*> $/);
      const found = [...text.replace(/\s+/g, "").matchAll(/=(\{.*?\})/g)].map(([, json]) => JSON.parse(json));
      const records = found.filter((each) => each.record);
      const copies = new Set(found.flatMap(({ copy }) => copy ?? []));
      expect([...copies].sort(), `round ${round}`).toEqual(records.map(({ record }) => record).sort());
      for (const copy of copies)
        expect(found.flatMap((each) => (each.copy === copy ? each.path.split("/")[2] : [])).sort()).toEqual([
          "far",
          "grate",
          "near",
          "urn",
        ]);
      for (const name of NAMES) {
        const { id } = found.find(({ path }) => path === `/players/${name}`);
        const own = records.filter(({ owner }) => owner === id).map(({ record }) => record);
        const things = found.filter(({ by }) => by === id);
        expect(things.map(({ path }) => path).sort(), `round ${round}`).toEqual(["/town/gem", "/town/ring"]);
        for (const thing of things) expect(thing.in === id || own.includes(thing.around)).toBe(true);
        const liesAtHome = things.find(({ path }) => path === "/town/ring").in !== id;
        if (isAtHome.has(name)) expect(liesAtHome, `round ${round}`).toBe(isAtHome.get(name));
        isAtHome.set(name, liesAtHome);
      }
      for (const { entered } of found) if (entered) copiesSeen.add(entered);
      if (round >= ROUNDS && (copiesSeen.size > 2 * NAMES.length || round >= ROUNDS + 10)) break;
      const busy = Promise.allSettled(
        clients.map((client, index) => play(client, NAMES[index], isAtHome.get(NAMES[index]))),
      );
      await sleep(1200 + random() * 600);
      await server.stop("SIGKILL");
      for (const { reason } of await busy) expect(reason.message).toMatch(/^The link ended/);
    }
    // More than two for each player means that some have ended and been made again.
    expect(copiesSeen.size).toBeGreaterThan(2 * NAMES.length);
  },
  120_000 + ROUNDS * 15_000,
);
