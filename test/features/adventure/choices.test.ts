import { expect, test } from "vitest";
import { menuFor } from "../../../src/commands/menu/menu.js";
import { openArena } from "./arena.js";

async function trading() {
  const arena = openArena();
  const ada = await arena.player("ada", 200);
  const bo = await arena.player("bo", 200);
  await bo.send("east", "buy sword", "west", "trade sword with ada");
  await ada.send("trade 100 coins");
  return { ...arena, ada, bo };
}

test.each([
  "trade 1 coins; trade accept",
  "trade 1 coins; trade 2 coins; trade accept",
  "east; west; trade 1 coins with bo; trade accept",
])("an acceptance just after `%s` closes nothing", async (line) => {
  const { ada, bo, wait } = await trading();
  await ada.send(line);
  for (const _ of [1, 2]) expect(await bo.send("trade accept")).toMatch(/has changed.*Ada offers [12] coin/s);
  await wait(5000);
  expect(await bo.send("trade accept")).toContain("You trade with Ada.");
});

test("an offer that only grows can be accepted at once", async () => {
  const { ada, bo } = await trading();
  await ada.send("trade 120 coins; trade accept");
  expect(await bo.send("trade accept")).toContain("You receive 120 coins.");
});

test("adding to one's own offer does not count as seeing that the other's bag was emptied", async () => {
  const { ada, bo } = await trading();
  await ada.send("east", "buy pouch", "buy raft", "put raft in pouch", "west", "trade pouch with bo");
  await ada.send("get raft", "trade accept", "trade accept");
  expect(await bo.send("trade 5 coins", "trade accept")).toContain("The trade has changed.");
});

test.each(["buy sword; wield sword", "buy sword then wield sword"])("`%s` is two commands", async (line) => {
  const ada = await openArena().player("ada", 200);
  expect(await ada.send("east", line)).toMatch(/You buy a sword.*\nYou wield a sword/);
});

test("a `;` ends a command that has no words to say, and no other", async () => {
  const { player } = openArena();
  const ada = await player("ada", 5);
  await player("bo");
  expect(await ada.send("mail read 1; coins")).not.toContain("read");
  expect(await ada.send("mail read; coins")).toBe("You have no mail.\nYou have 5 coins.");
  expect(await ada.send("say a; coins")).toContain("a; coins");
  expect(await ada.send("mail bo ;) coins")).toBe("Bo is a guest, and has no mailbox.");
});

test("a menu's command means its thing, although one of the same name has gone", async () => {
  const ada = await openArena().player("ada", 200);
  await ada.send("east", "buy 3 pouches");
  const [, second] = ada.entity.contents;
  const { command } = menuFor(ada.entity, "me.pouch 2").items.find(({ label }) => label === "Drop");
  await ada.send("drop first pouch", command);
  expect(second.env).toBe(ada.entity.env);
  await ada.send(command);
  expect(ada.entity.contents.size).toBe(1);
  const number = `#${second.id}`;
  expect(await ada.send("west", `look ${number}`)).not.toContain("pouch");
});
