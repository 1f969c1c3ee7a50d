import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { watchModule } from "../../../../src/cli/watch.js";
import { BACKUP } from "../../../../src/commands/workshop.js";
import { openWorld } from "../../../support/world.js";

const LAB = `start: hall
rooms:
  hall: {title: The Hall, exits: {north: loft}, contents: [bag, apple]}
  loft: {title: The Loft}
things:
  bag: {name: a bag, description: String., container: true}
  apple: {name: an apple}
`;

async function open(options = {}) {
  const opened = openWorld({ "lab.yaml": LAB }, options);
  const file = join(opened.areas, "lab.yaml");
  const edit = (from, to) => writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  return { ...opened, file, edit, ada: await opened.builder("ada") };
}

test("clones are stale after a reload, and an update keeps where they are and what they hold", async () => {
  const { ada, edit } = await open();
  await ada.send("put apple in bag", "get bag");
  edit("String.", "Canvas.");
  expect(await ada.send("reload")).toBe(
    'Reloaded.\nChanged: /lab/bag.\nStale: 1 clone, until "reload --update".',
  );
  expect(await ada.send("look bag")).toContain("String.");
  expect(await ada.send('expand --context "" /lab/bag')).toBe("No match.");
  expect(await ada.send('expand --context "" --stale /lab/bag')).toMatch(/^\/lab\/bag#\d+$/);
  expect(await ada.send("reload --update")).toBe("Reloaded.\nUpdated: 1 clone.");
  expect(await ada.send("look me.bag")).toMatch(/Canvas\.[\s\S]*apple/);
});

test("one error keeps every change out", async () => {
  const { ada, edit, world } = await open();
  const before = world.definitions;
  edit("The Hall", "The Lobby");
  edit("north: loft", "north: lfot");
  expect(await ada.send("reload")).toMatch(
    /^lab.yaml:3:\d+: error: .*Did you mean "loft"[\s\S]*world is as it was/,
  );
  expect(world.definitions).toBe(before);
});

test("a dry run says what would change, and a real one moves players out after the precautions", async () => {
  const { ada, edit, guest, world } = await open();
  const take = vi.fn(async () => expect(world.find("/lab/loft")).toBeDefined());
  world.registry(BACKUP).add("backup", take);
  const bob = await guest("bob");
  await bob.send("north");
  edit(/ exits.*?\},| {2}loft:.*\n/g, "");
  expect(await ada.send("reload --dry-run")).toContain(
    "Removed: /lab/loft.\nMoved out of removed rooms: Bob.",
  );
  expect([bob.entity.env.path, bob.heard(), take.mock.calls.length]).toEqual(["/lab/loft", "", 0]);
  await ada.send("reload");
  expect(bob.heard()).toMatch(/The Loft, no longer exists.*\nThe Hall/);
  expect([bob.closed, take.mock.calls.length]).toEqual([undefined, 1]);
});

test("someone halfway through logging in carries on", async () => {
  const { ada, edit, guest } = await open();
  const visitor = await guest("");
  edit("The Hall", "The Lobby");
  await ada.send("reload");
  expect(await visitor.send("bob")).toContain("The Lobby");
});

test("only builders reload", async () => {
  const { guest } = await open();
  expect(await (await guest("bob")).send("reload")).toBe("Only builders can do that.");
});

test("--watch follows a save by renaming, updates clones at once, and reports errors to builders", async () => {
  const { ada, edit, file, engine, areas, guest, wait } = await open();
  engine.install(watchModule(areas));
  const bob = await guest("bob");
  const news = (pattern) =>
    vi.waitFor(
      async () => {
        await wait(1);
        expect(ada.heard()).toMatch(pattern);
      },
      { timeout: 10_000 },
    );
  edit("bag, apple", "bag, aple");
  await news(/lab.yaml:3/);
  edit("aple", "apple");
  await news(/^Reloaded/);
  writeFileSync(`${file}.new`, LAB.replace("String.", "Canvas."));
  renameSync(`${file}.new`, file);
  await news(/Reloaded.*\nChanged: \/lab\/bag.\nUpdated: 1 clone/);
  expect(bob.heard()).toBe("");
  expect(await bob.send("look bag")).toContain("Canvas.");
}, 30_000);

test("a verb that a rule misspells gets one warning, from a reload or an edit", async () => {
  const { ada, edit } = await open();
  edit("an apple", "an apple, rules: {on: take, do: {run: sya Ow}}");
  expect(await ada.send("reload")).toMatch(
    /Changed: .lab.apple.*lab.yaml:7:\d+: warning: There is no verb "sya"/s,
  );
  expect(await ada.send("reload")).not.toContain("warning");
  expect(await ada.send("set bag rules [{on: take, do: {run: xyzzy}}]")).toContain('no verb "xyzzy"');
});
