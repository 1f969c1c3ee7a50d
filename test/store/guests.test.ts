import { expect, test } from "vitest";
import { RULESET } from "../features/adventure/arena.js";
import { run, startServer } from "../support/server.js";
import { folderOf } from "../support/world.js";
import { openSaved } from "./saved.js";

const WORLD = {
  "ruleset.yaml": RULESET,
  "town.yaml": `start: hall
rooms:
  hall: { title: Hall, shop: { sells: [pup] }, contents: [bone, badge, flag, cart] }
things:
  pup: { name: a pup, living: true, stats: {}, cost: 0 }
  bone: { name: a bone }
  badge: { name: a badge, personal: true }
  flag: { name: a flag, goes-home: true }
  cart: { name: a cart, surface: true, enterable: true }`,
};

test("a guest whom a crash cut off leaves behind just what one who quits does", async () => {
  const areas = folderOf(WORLD);
  async function leftBy(leave) {
    const data = folderOf();
    const server = await startServer(["--areas", areas, "--data", data, "--no-rate-limit"]);
    const gus = await server.login("guest gus");
    expect(await gus.send("buy pup")).toContain("will follow you");
    for (const line of ["get bone", "get badge", "get flag", "give bone to pup", "enter cart"])
      expect(await gus.send(line)).toMatch(/^You (?:take|give|get|climb)/);
    await leave(server, gus);
    const { engine, world } = await openSaved(areas, data);
    await engine.settled();
    return [...world.entities()].map(({ name, env }) => `${name} in ${env?.name}`).sort();
  }
  const killed = await leftBy((server) => server.stop("SIGKILL"));
  expect(killed.join()).not.toMatch(/pup|Gus/);
  expect(killed).toEqual(
    await leftBy(async (server, gus) => {
      await gus.send("quit", /Goodbye/);
      await server.stop();
    }),
  );
});

test("a world's own module hears of the logout of a guest whom a crash cut off", async () => {
  const areas = folderOf({
    "town.yaml": "rooms: { hall: { title: Hall } }",
    "modules/ledger.js": `import { loggedOut, savedTable } from "ospec-mud";
const GONE = savedTable("gone");
export default { name: "ledger", setup(api) {
  api.on(loggedOut, ({ world }, { actor }) => world.records.set(GONE, actor.name, true));
  api.verb({ verb: "ledger", summary: "", perform: (turn) => turn.tell("Gone: " + [...turn.world.records.all(GONE).keys()]) });
} };`,
  });
  const args = ["--areas", areas, "--data", folderOf()];
  const server = await startServer(args);
  await server.login("guest gus");
  await server.stop("SIGKILL");
  expect((await run(["play", ...args], { input: "ledger" })).stdout).toContain("Gone: Gus");
});
