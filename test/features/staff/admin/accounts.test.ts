import { expect, test } from "vitest";
import { carryOutLive } from "../../../../src/cli/operator/orders.js";
import { updateAccount } from "../../../../src/engine/login/accounts.js";
import { openSaved } from "../../../store/saved.js";
import { run } from "../../../support/server.js";
import { folderOf, openWorld } from "../../../support/world.js";

const HALL = `rooms:
  hall: { title: The Hall, contents: [board, cork, badge, pebble] }
things:
  board: { name: a board, fixed: true, game: tictactoe }
  cork: { name: a cork wall, fixed: true, notices: true }
  badge: { name: a badge, personal: true }
  pebble: { name: a pebble }
`;

/** Annabel has had a hand in all that keeps anything about a player. */
async function open() {
  const [areas, data] = [folderOf({ "hall.yaml": HALL }), folderOf()];
  const opened = await openSaved(areas, data);
  const { engine, play } = opened;
  await engine.turn(({ world }) => updateAccount(world, "annabel", { role: "author" }));
  const [ann, bob, zoe] = [await play("annabel"), await play("bob"), await play("zoe", true)];
  await ann.send(
    "dig ~/den",
    "goto start",
    "get badge",
    "get pebble",
    "mail bob Hello",
    "chat Hi all",
    "post Cat: Lost.",
    "bug Ouch",
    "title the Bold",
  );
  await bob.send("mail annabel Dear you", "friend annabel");
  await ann.send("play board against computer", "play c:0:0", "resign", "play board against bob");
  await bob.send("accept");
  return { ...opened, areas, data, ann, bob, zoe };
}

const tablesNaming = (world, name) =>
  world.records
    .tables()
    .filter((table) => new RegExp(name, "i").test(JSON.stringify([...world.records.all(table)])))
    .map((table) => table.name)
    .sort();

test("all that is a player's follows a new name, once", async () => {
  const { ann, bob, zoe, world, login } = await open();
  const size = world.size;
  expect(await zoe.send("account rename annabel bob")).toBe("That name is taken.");
  expect(await zoe.send("account rename annabel north")).toContain("cannot be a name");
  expect(await zoe.send("account rename annabel Nell")).toBe("Annabel is now called Nell.");
  expect(ann.heard()).toContain("You are now called Nell.");
  expect(world.size).toBe(size);
  expect(await ann.send("mail")).toContain("Dear you");
  for (const line of ["mail", "chat", "scores", "look board", "notices", "friends", "who", "look nell"]) {
    const reply = await bob.send(line);
    expect([line, reply.includes("Nell"), reply.includes("Annabel")]).toEqual([line, true, false]);
  }
  expect(await ann.send("describe ~/den Still mine.")).toContain("Saved in home/annabel.yaml.");
  expect(await zoe.send("authors")).toContain("/home/annabel (confined): Nell");
  expect((await login("guest annabel")).arrival).toBe("That name is taken.");
});

test("a deleted account leaves nothing for the next of its name, and doubles nothing", async () => {
  const { bob, zoe, world, play, ann } = await open();
  await ann.send("friend bob");
  await bob.send("get badge", "post Dog: Found.", "resign");
  const { id } = bob.entity;
  expect(await zoe.send("account delete bob")).toContain("add --force");
  expect(await zoe.send("account delete --force zoe")).toBe("You cannot do that to yourself.");
  expect(await zoe.send("account delete --force bob")).toContain("Bob is deleted.");
  expect([bob.closed, world.entity(id), world.instances("/hall/badge").size]).toEqual([
    "removed",
    undefined,
    2,
  ]);
  expect(await ann.send("mail")).toContain("From Bob (deleted)");
  expect(await ann.send("scores")).not.toContain("Bob");
  expect(await ann.send("friends")).toContain("no friends");
  const next = await play("bob");
  expect([await next.send("mail"), await next.send("unpost 2")]).toEqual([
    "You have no mail.",
    expect.stringContaining("not yours"),
  ]);
});

test("the operator renames, exports and deletes, with the server stopped or running", async () => {
  const { engine, areas, data } = await open();
  await engine.stop();
  const account = (...args) => run(["account", ...args, "--areas", areas, "--data", data]);
  expect((await account("rename", "annabel", "nell")).stdout).toBe("Annabel is now called Nell.\n");
  expect(JSON.parse((await account("export", "nell")).stdout)).toMatchObject({
    name: "Nell",
    role: "author",
    carrying: ["a badge", "a pebble"],
    character: { title: "the Bold" },
    mail: [{ from: "Bob", words: "Dear you" }],
    scores: [{ lost: 1 }],
    notices: [{ subject: "Cat" }],
  });
  expect((await account("delete", "nell")).stderr).toContain("add --force");
  const again = await openSaved(areas, data);
  expect(tablesNaming(again.world, "annabel")).toEqual([
    "accounts",
    "confined-areas",
    "former-names",
    "history",
    "history-files",
  ]);
  const nell = await again.play("nell");
  expect(await carryOutLive(again.engine, { type: "delete", name: "nell" })).toContain("in /home/annabel");
  expect([nell.closed, again.world.instances("/hall/pebble").size]).toEqual(["removed", 1]);
  expect(await (await again.play("bob")).send("get pebble")).toBe("You take a pebble.");
});

test("a player exports their own data, without a hash or a puzzle's answer", async () => {
  const { ann, zoe, engine } = await open();
  await engine.turn(({ world }) => updateAccount(world, "annabel", { password: "scrypt$secret" }));
  await zoe.send("progress annabel set code = 4711");
  const text = await ann.send("export");
  expect(JSON.parse(text)).toMatchObject({
    name: "Annabel",
    channels: [{ channel: "chat", words: "Hi all" }],
    reports: [{ words: "Ouch" }],
  });
  expect(text).not.toMatch(/scrypt|4711\b/);
});

test("a role that is given or taken in the game is logged, and one that is refused is not", async () => {
  const lines = [];
  const log = { info() {}, error() {}, warn: (category, message) => lines.push(`${category}: ${message}`) };
  const { engine, admin } = openWorld(undefined, { log });
  await engine.turn(({ world }) => updateAccount(world, "bob", {}));
  const zoe = await admin("zoe");
  await zoe.send("account role bob builder", "account role bob king", "account role bob player");
  await zoe.send("account rename bob rob", "account delete --force rob");
  expect(lines).toEqual([
    "admin: Zoe changed Bob's role from player to builder.",
    "admin: Zoe changed Bob's role from builder to player.",
    "admin: Zoe renamed Bob to Rob.",
    "admin: Zoe deleted the account of Rob.",
  ]);
});
