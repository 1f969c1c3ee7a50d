import { expect, test } from "vitest";
import { INTERCEPTORS } from "../../src/actions/interceptors.js";
import { defineCommand } from "../../src/parser/command.js";
import { openWorld } from "../support/world.js";

const times = (text, count, between = "") => Array(count).fill(text).join(between);

async function amongCoins(count, limits = {}) {
  const area = {
    start: "vault",
    rooms: { vault: { title: "Vault", description: "Cold.", contents: [{ thing: "coin", count }, "bag"] } },
    things: {
      coin: { name: "a gold coin", description: "Round." },
      bag: { name: "a bag", description: "Roomy.", container: { open: true } },
    },
  };
  const opened = openWorld({ "bank.yaml": JSON.stringify(area) }, { limits });
  return { ...opened, ann: await opened.guest("ann") };
}

test.each([
  ["a list with and", `put ${times("coin", 441, " and ")} in bag`],
  ["a list of all", `get ${times("all", 1000, ",")}`],
  ["a list of unknown names", `get ${times("q", 2000, ",")}`],
  ["a list of exceptions", `get all except ${times("coins", 600, ",")}`],
  ["groups", `look here${times(".(i,e,i.e)", 300)}`],
  ["explain", `explain ${times("all", 1000, ",")}`],
  ["where", `where ${times("coin", 800, ",")}`],
  ["a loop", `for x in ${times("coins", 600, ",")} do get $x`],
])("%s is refused at the limit of work, at the same point each time", async (_, line) => {
  const { ann, world, errors } = await amongCoins(200);
  const cost = async () => {
    const before = world.work.total;
    expect(await ann.send(line)).toContain("too much work");
    return world.work.total - before;
  };
  const first = await cost();
  expect(first).toBeLessThan(1.25 * world.limits.ospecWork);
  expect(await cost()).toBe(first);
  expect(await ann.send("why")).toContain("too much work");
  expect(ann.entity.contents.size).toBe(0);
  expect(errors).toEqual([]);
});

test.each([10_000, 25_000])("plain commands work among %i things", { timeout: 30_000 }, async (count) => {
  const { ann } = await amongCoins(count);
  expect(await ann.send("look")).toContain(`${count} gold coins`);
  expect(await ann.send("get all")).toContain("You take 1000 gold coins.");
  expect(await ann.send("drop coin")).toBe("You drop a gold coin.");
  expect(await ann.send("drop all")).toBe("You drop 999 gold coins.");
  expect(await ann.send("where coin")).toContain(`And ${count - 20} more.`);
  expect(await ann.send("put coin in bag")).toBe("You put a gold coin in a bag.");
});

test("ospec-work raises and lowers the limit", async () => {
  const line = `look ${times("coin", 800, ",")}`;
  const sent = async (ospecWork, text) => (await amongCoins(200, { ospecWork })).ann.send(text);
  expect(await sent(2_000_000, line)).toContain("too much work");
  expect(await sent(20_000_000, line)).toContain("Round.");
  expect(await sent(1000, `look ${times("coin", 10, ",")}`)).toContain("too much work");
  expect(await sent(1000, "get all")).toContain("You take 200 gold coins");
});

test("a module can charge the meter, and all the commands of its turn are undone", async () => {
  const { ann, engine, errors } = await amongCoins(3);
  const perform = (turn) => {
    while (turn.run("get coin")) turn.world.work.spend(900_000);
  };
  engine.install({
    name: "hoard",
    setup: (api) => api.verb(defineCommand({ verb: "hoard", summary: "A test.", perform })),
  });
  expect(await ann.send("hoard")).toBe(
    "That is too much work for one command, so nothing was done. Try a simpler one.",
  );
  expect(ann.entity.contents.size).toBe(0);
  expect(errors).toEqual([]);
});

test("a player is not charged for the upkeep that their arrival sets off", async () => {
  const { guest, engine, world } = openWorld();
  const ann = await guest("ann");
  const start = ann.entity.env;
  const upkeep = { name: "upkeep", acts: ["approach"], allows: () => world.work.spend(5_000_000) ?? true };
  engine.install({ name: "upkeep", setup: (api) => api.add(INTERCEPTORS, upkeep) });
  expect(await ann.send("north")).not.toContain("too much work");
  expect(ann.entity.env).not.toBe(start);
});

test("a line of many prepositions is refused for its form, well within the limit of work", async () => {
  const { ann, world } = await amongCoins(200);
  const before = world.work.total;
  expect(await ann.send(`put ${times("in but", 1100, " ")}`)).toContain("Usage: put");
  expect(world.work.total - before).toBeLessThan(world.limits.ospecWork);
});
