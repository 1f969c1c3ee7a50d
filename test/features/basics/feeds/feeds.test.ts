import { expect, test, vi } from "vitest";
import { FEEDS } from "../../../../src/commands/feed.js";
import { expandObjects } from "../../../../src/ospec/expand.js";
import { openWorld } from "../../../support/world.js";

/** A guest who follows `feeds`. `data` runs lines, and returns all that has been fed since it last ran. */
async function follower(game, ...feeds) {
  const ann = await game.guest("ann", { feeds: new Set(feeds) });
  let read = 0;
  const data = async (...lines) => {
    await ann.send(...lines);
    const fresh = ann.outputs.slice(read).flatMap((output) => output.data ?? []);
    read = ann.outputs.length;
    return fresh;
  };
  return { ann, data };
}

const briefly = (messages) =>
  messages.map(([name, { location, item, items }]) => {
    const names = (items ?? [item]).map((each) => each.name).join(", ");
    return `${name.split(".").at(-1)} ${location.replace(/\d+/, "")}: ${names}`;
  });

test("Room.Info comes on each arrival, with numbers that agree from both sides", async () => {
  const { data } = await follower(openWorld(), "Room");
  const [[name, porch]] = await data();
  expect(name).toBe("Room.Info");
  expect(porch).toMatchObject({ name: "A Porch", area: "The Yard", environment: "" });
  expect(Object.keys(porch.exits)).toEqual(["n", "e", "out"]);
  expect(await data("look pear", "get pear", "west")).toEqual([]);
  expect(await data("north")).toMatchObject([["Room.Info", { num: porch.exits.n, exits: { s: porch.num } }]]);
});

test("Room.Info keeps a hidden exit hidden", async () => {
  const yaml = `title: T
start: a
rooms:
  a: { title: A, description: A., exits: { north: { to: b, hidden: true }, east: b } }
  b: { title: B, description: B., exits: { south: a, west: a } }`;
  const { data } = await follower(openWorld({ "t.yaml": yaml }), "Room");
  expect(Object.keys((await data())[0][1].exits)).toEqual(["e"]);
});

test("Char.Items lists each place once, and then only what changes, whoever changes it", async () => {
  const game = openWorld();
  const { data } = await follower(game, "Char.Items");
  expect(briefly(await data())).toEqual(["List inv: ", "List room: a pear, a basket"]);
  expect(briefly(await data("get basket"))).toEqual([
    "Add inv: a basket",
    "List rep: ",
    "Remove room: a basket",
  ]);
  await (await game.guest("bob")).send("get pear", "give pear to ann");
  expect(briefly(await data())).toEqual(["Remove room: a pear", "Add inv: a pear"]);
  expect(briefly(await data("put pear in basket"))).toEqual(["Remove inv: a pear", "Add rep: a pear"]);
  expect(await data("drop nonsense", "look")).toEqual([]);
});

test("no feed shows what is hidden or shut away, or that a thing is locked", async () => {
  const { data } = await follower(openWorld(), "Room", "Char");
  const fed = JSON.stringify(await data("north", "get crate", "get bottle"));
  expect(fed).toContain("a cork");
  expect(fed).not.toMatch(/opal|switch|deed|locked/);
  expect(JSON.stringify(await data("open crate"))).toContain("an opal");
});

test("each ospec in the inventory tree names its own thing", async () => {
  const { ann, data } = await follower(openWorld(), "Char.Inventory");
  const [, { items }] = (await data("north", "get all")).at(-1);
  const flatten = (things) => things.flatMap((thing) => [thing, ...flatten(thing.contents ?? [])]);
  const all = flatten(items);
  expect(all.map(({ ospec }) => ospec)).toEqual(
    expect.arrayContaining(["me.satchel.purse.penny", "me.nail 3"]),
  );
  for (const { id, ospec } of all) {
    const found = expandObjects(ospec, ann.entity, "(here,me)");
    expect(found.map(({ target }) => String(target.id))).toEqual([id]);
  }
});

test("speech is fed to those who hear it, as they read it", async () => {
  const game = openWorld();
  const { data } = await follower(game, "Comm");
  await (await game.guest("bob")).send("say hi", "north", "say far away");
  expect(await data("say yes")).toEqual([
    ["Comm.Channel.Text", { channel: "say", talker: "Bob", text: 'Bob says, "hi"' }],
    ["Comm.Channel.Text", { channel: "say", talker: "Ann", text: 'You say, "yes"' }],
  ]);
});

test("nothing is made for a feed that no one asked for", async () => {
  const game = openWorld();
  const open = vi.fn(() => () => []);
  game.engine.install({ name: "spy", setup: (api) => api.add(FEEDS, { name: "Spy.Data", open }) });
  await follower(game, "Room");
  await (await game.guest("bob")).send("get pear");
  expect(open).not.toHaveBeenCalled();
  await game.guest("cat", { feeds: new Set(["Spy"]) });
  expect(open).toHaveBeenCalledOnce();
});

test("tells and channels are fed under their names, and nothing from a player who is ignored", async () => {
  const game = openWorld();
  const { data } = await follower(game, "Comm");
  const [bob] = [await game.guest("bob"), await game.guest("cat")];
  await bob.send("tell ann psst", "whisper ann hush", "chat all of you", "tell cat not for Ann");
  expect((await data("ignore bob")).map(([, { channel }]) => channel)).toEqual(["tell", "whisper", "chat"]);
  await bob.send("say hello", "tell ann hello", "chat hello");
  expect(await data()).toEqual([]);
});
