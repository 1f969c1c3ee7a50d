import { expect, test } from "vitest";
import { MAX_COINS } from "../../../src/features/adventure/money/components.js";
import { coinsOf } from "../../../src/features/adventure/money/index.js";
import { spans } from "../../../src/text/markup.js";
import { openArena } from "./arena.js";

const TOWN = {
  "town.yaml": `rooms:
  square: { title: Square, exits: { east: lane }, contents: [baker, board] }
  lane: { title: Lane, exits: { west: square }, contents: [grocer] }
things:
  baker: { name: a baker, living: true, shop: { sells: [bun, pie], sells-at: 1 } }
  grocer: { name: a grocer, living: true, shop: { sells: [egg, pie], sells-at: 2 } }
  bun: { name: a bun, ids: [bun, snack], cost: 1 }
  pie: { name: a pie, ids: [pie, snack, meal], cost: 1200 }
  egg: { name: an egg, ids: [egg, meal], cost: 3 }
  board: { name: a board, fixed: true, notices: true }
`,
};

async function inTown() {
  const arena = openArena(TOWN);
  const ada = await arena.admin("ada", { links: true });
  await ada.send("goto /town/square", "progress ada set coins = 9000");
  const linksOf = async (line) => {
    await ada.send(line);
    return spans(ada.outputs.at(-1).text).flatMap(({ command }) => command ?? []);
  };
  return { ...arena, ada, linksOf };
}

test("a link to a ware buys that ware at that price, or nothing", async () => {
  const { ada, linksOf } = await inTown();
  const [bun, pie] = await linksOf("list");
  expect(await ada.send(bun)).toContain("You buy a bun");
  expect(await ada.send(pie)).toContain("You buy a pie");
  expect(await ada.send("east", bun)).toContain('There is no "bun" for sale here.');
  expect(await ada.send(pie)).toContain("so nothing was bought");
  expect(coinsOf(ada.entity)).toBe(7799);
});

test("a full purse refuses a sale", async () => {
  const { player, give } = openArena();
  const ada = await player("ada", 200);
  await ada.send("east", "buy sword");
  await give("ada", `coins = ${MAX_COINS}`);
  expect(await ada.send("sell sword")).toBe("You cannot carry that many coins.");
  expect(await ada.send("drop 5 coins", "get coins", "inventory")).toContain("a sword");
});

test("a notice is read and taken down as it was listed", async () => {
  const { ada, admin, linksOf } = await inTown();
  const bo = await admin("bo");
  await ada.send("post One: a", "post Two: b", "post Three: c");
  const links = (await linksOf("look board")).filter((command) => command.includes("@"));
  await bo.send("goto /town/square", "unpost 1");
  expect(await ada.send("unpost 1")).toBe("That notice has been taken down.");
  await ada.send("unpost 2");
  expect(await ada.send(links[1])).toBe("That notice has been taken down.");
  expect(await ada.send(links[2])).toContain("Three");
});

test("a letter is read and thrown away as it was listed", async () => {
  const { ada, player, linksOf } = await inTown();
  const bo = await player("bo");
  await ada.send("register correct horse battery");
  await bo.send("mail ada one", "mail ada two", "mail ada three");
  const links = await linksOf("mail");
  expect(await ada.send("mail delete 1", "mail delete 2", links[0])).toBe("You no longer have that letter.");
  expect(await ada.send(links.at(-1))).toContain("three");
});

test("a link of an earlier question does not answer a later one", async () => {
  const { ada, linksOf } = await inTown();
  await ada.send("buy bun", "buy pie", "east", "buy egg");
  const [old] = await linksOf("drop snack");
  expect(old).toMatch(/^1 @/);
  await ada.send("drop meal");
  await ada.send(old);
  expect(ada.entity.contents.size).toBe(3);
  const [, egg] = await linksOf("drop meal");
  expect(await ada.send(egg)).toBe("You drop an egg.");
});

test("what a reward adds to a full purse is carried as a pile", async () => {
  const { admin } = openArena({
    "tip.yaml": `rooms: { tip: { title: Tip, dump: true, contents: [vase] } }
things: { vase: { name: a vase, cost: 100 } }`,
  });
  const ada = await admin("ada");
  await ada.send(`progress ada set coins = ${MAX_COINS - 3}`, "goto /tip/tip", "get vase", "drop vase");
  expect(await ada.send("inventory")).toContain("a pile of 7 coins");
});
