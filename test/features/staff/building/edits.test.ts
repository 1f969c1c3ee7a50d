import {
  chmodSync,
  chownSync,
  cpSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { redefined } from "../../../../src/commands/workshop.js";
import { workshopModule } from "../../../../src/host/building/module.js";
import { openSaved } from "../../../store/saved.js";
import { loadAreas } from "../../../support/areas.js";
import { expectLoggedError } from "../../../support/logged-errors.js";
import { folderOf, openWorld } from "../../../support/world.js";

const LAB = `# The lab.
start: hall

rooms:
  hall:
    title: The Hall # Rename me.
    contents:
      - { thing: pebble, count: 3 }
      - box

things:
  pebble: { name: a pebble }
  box: { name: a box, container: true }
`;

/** A world that anyone may build in, whose edits are nevertheless saved. */
async function open(files = {}) {
  const opened = openWorld({ "lab.yaml": LAB, ...files });
  const { engine, areas } = opened;
  engine.install(workshopModule({ areas }));
  const read = (file = "lab.yaml") => readFileSync(join(areas, file), "utf8");
  const write = (text, file = "lab.yaml") => writeFileSync(join(areas, file), text);
  return { ...opened, read, write, ada: await opened.builder("ada") };
}

test("a builder makes a locked chest that a player can open, and the file reads as if written by hand", async () => {
  const { ada, read, guest, world, areas } = await open();
  await ada.send(
    "dig --door down The Wine Cellar",
    "describe here as Cold: and bare.",
    "create a brass key",
    "describe brass key Small.",
    "set brass key weight 2",
    "set down open yes",
    "down",
    "create chest an oak chest",
    "set chest locked yes",
    "set chest key brass-key",
    "clone pebble in chest",
  );
  expect(read()).toBe(`# The lab.
start: hall

rooms:
  hall:
    title: The Hall # Rename me.
    description: "Cold: and bare."
    contents:
      - { thing: pebble, count: 3 }
      - box
      - brass-key
    exits:
      down:
        to: wine-cellar
        door: wine-cellar-door
  wine-cellar:
    title: The Wine Cellar
    exits:
      up:
        to: hall
        door: wine-cellar-door
    contents: [chest]

things:
  pebble: { name: a pebble }
  box: { name: a box, container: true }
  brass-key:
    name: a brass key
    description: Small.
    weight: 2
  chest:
    name: an oak chest
    container:
      locked: true
      key: brass-key
    contents: [pebble]

doors:
  wine-cellar-door:
    name: a door
    open: true
`);
  expect(loadAreas(areas).definitions).toEqual(world.definitions);
  const bob = await guest("bob");
  expect(await bob.send("get key", "down", "unlock chest", "open chest", "get pebble")).toContain(
    "You take a pebble",
  );
});

test("~ is the builder's own area, and links cross areas", async () => {
  const { ada, read } = await open();
  await ada.send("dig ~/den A Den", "link out to /lab/hall", "create ~ a lamp");
  expect(read("home/ada.yaml")).toBe(
    "rooms:\n  den:\n    title: A Den\n    exits:\n      out: /lab/hall\n    contents: [lamp]\nthings:\n  lamp:\n    name: a lamp\n",
  );
  expect(await ada.send("out", "in")).toContain("A Den");
});

test("no name writes outside the areas folder, or where it would not be read", async () => {
  const { ada, areas } = await open();
  const outside = folderOf({ "far.yaml": "" });
  symlinkSync(outside, join(areas, "away"));
  await ada.send("reload");
  const names = [
    "../x/y",
    "/../x/y",
    "~/../../../x/y",
    "~../y",
    "/a\\..\\..\\b/y",
    "/.git/y",
    "/modules/a/y",
    "/y",
    "/players/y",
  ];
  for (const name of [...names, "/away/new/y", "/away/far/y", `/${"a".repeat(300)}/y`])
    expect(await ada.send(`dig north ${name}`), name).toMatch(/cannot be|characters live/);
  expect([readdirSync(areas).sort(), readdirSync(outside)]).toEqual([["away", "lab.yaml"], ["far.yaml"]]);
  expect(readFileSync(join(outside, "far.yaml"), "utf8")).toBe("");
});

test("a change made on disk is never written over", async () => {
  const { ada, read, write } = await open();
  const edited = LAB.replace("a box", "a crate");
  write(edited);
  expect(await ada.send("describe here Bare.")).toContain('"reload" first');
  expect(read()).toBe(edited);
  await ada.send("reload");
  write(`${edited}# A note.\n`);
  await ada.send("describe here Bare.");
  expect(read()).toMatch(/Bare\.[\s\S]*a crate[\s\S]*# A note/);
});

test("unfinished work in another file neither blocks an edit nor comes in with it", async () => {
  const { ada, write } = await open({ "den.yaml": "" });
  await ada.send("reload");
  write("rooms: [", "den.yaml");
  expect(await ada.send("describe here Bare.")).toContain("Saved in lab.yaml.");
});

test("two builders at once both get their edits, and one exit goes to only one", async () => {
  const { ada, builder, read } = await open();
  const bob = await builder("bob");
  await Promise.all([ada.send("create a cup"), bob.send("create a cup")]);
  expect(read()).toMatch(/- cup\n {6}- cup-2\n/);
  const replies = await Promise.all([ada.send("dig north A"), bob.send("dig north B")]);
  expect(replies.filter((reply) => reply.includes("already has an exit"))).toHaveLength(1);
});

test("a file keeps its encoding and line ends", async () => {
  const saved = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const { ada, areas } = await open({ "lab.yaml": saved(LAB) });
  await ada.send("set here title Café");
  expect(readFileSync(join(areas, "lab.yaml"))).toEqual(saved(LAB.replace("The Hall", "Café")));
});

test.skipIf(process.getuid?.() !== 0)("a file that root edits still belongs to its owner", async () => {
  const { ada, areas } = await open({ "lab.yaml": LAB });
  chownSync(join(areas, "lab.yaml"), 1234, 5678);
  expect(await ada.send("set here title Porch")).toContain("Saved");
  expect(statSync(join(areas, "lab.yaml"))).toMatchObject({ uid: 1234, gid: 5678 });
});

test.each([
  ["set box weight heavy", /must be a number/],
  ["set box wieght 2", /Did you mean "weight"/],
  ["set box contents box", /contains itself/],
  ["set box contents [", /never closed/],
  ["link north nowhere", /names no room/],
  ["clone pebbel", /Did you mean "\/lab\/pebble"/],
  ["create box a crate", /already a thing/],
  ["set me weight 2", /is a player/],
  ["destroy here", /--force/],
  ["destroy --force here", /no room "hall"/],
])("%s is refused, and changes nothing", async (line, reason) => {
  const { ada, read, world } = await open();
  const before = world.definitions;
  expect(await ada.send(line)).toMatch(reason);
  expect([read(), world.definitions === before]).toEqual([LAB, true]);
});

test("an edit whose turn is undone leaves the file as it was", async () => {
  expectLoggedError(/A turn failed.*SyntaxError/);
  const { ada, read, engine, errors } = await open();
  engine.install({ name: "faulty", setup: (api) => api.on(redefined, () => JSON.parse("")) });
  await ada.send("describe here Bare.");
  expect([read(), errors.length]).toEqual([LAB, 1]);
});

test("typed text stays text in the file", async () => {
  const { ada, world } = await open();
  for (const text of ["{red}Wet{/}: yes # no", "[a, b]", "*x &y !z", "007", "null", "- it's"]) {
    await ada.send(`set box description ${text}`);
    expect(world.blueprint("/lab/box").description).toBe(text);
  }
  await ada.send("set here details.__proto__ Odd.");
  expect(await ada.send("look __proto__")).toBe("Odd.");
});

test("destroy takes placed things out of the file, and leaves what was put in them", async () => {
  const { ada, read } = await open();
  await ada.send("destroy second pebble");
  expect(read()).toContain("count: 2");
  await ada.send("clone pebble", "put me.pebble in box");
  expect(await ada.send("destroy box")).toContain("Saved");
  expect(await ada.send("destroy all pebble")).toContain("three pebbles");
  expect(read()).toContain("contents: []");
  expect(await ada.send("stat box")).toContain("clones: 0");
});

test("deleting a definition leaves other players what they carry", async () => {
  const { ada, guest, world } = await open();
  const bob = await guest("bob");
  await bob.send("get pebble");
  await ada.send("get pebble", "dig up loft", "up", "drop pebble", "dig up roof", "up");
  expect(await ada.send("destroy --force --blueprint all /lab/pebble")).toContain("Saved");
  expect([...world.instances("/lab/pebble")].map(({ env }) => env.name)).toEqual(["Bob"]);
});

test("destroying a room takes its exits and doors with it", async () => {
  const { ada, world } = await open();
  await ada.send("dig --door up loft", "destroy --force loft");
  expect([...world.definitions.blueprints.keys()]).toEqual(["/lab/hall", "/lab/pebble", "/lab/box"]);
  expect(await ada.send("look")).toContain("no obvious exits");
});

test("an edit updates its own thing's clones and no other stale ones", async () => {
  const { ada, write } = await open();
  write(LAB.replace("a box", "a crate"));
  await ada.send("reload", "set pebble name a stone");
  expect(await ada.send("look")).toMatch(/three stones and a box/);
});

test("a scratch world keeps its edits through a reload, and writes none", async () => {
  const { builder, areas } = openWorld({ "lab.yaml": LAB });
  const ada = await builder("ada");
  expect(await ada.send("dig north ~/den")).toContain("no file was changed");
  expect(await ada.send("reload", "north")).toContain("Den");
  expect([readdirSync(areas), readFileSync(join(areas, "lab.yaml"), "utf8")]).toEqual([["lab.yaml"], LAB]);
});

test("a name ends at a semicolon, and a description does not", async () => {
  const { ada, read } = await open();
  await ada.send("dig north; north; create a lamp; describe lamp Dented; still bright.");
  expect(read()).toContain("north: ");
  expect(read()).toContain("name: a lamp\n    description: Dented; still bright.");
});

test("the first reload leaves out the warnings of areas that have not changed", async () => {
  const { ada, write } = await open({ "den.yaml": "rooms: { lair: { title: Lair } }" });
  write(LAB.replace("rooms:", "rooms:\n  vault: { title: Vault }"));
  const reply = await ada.send("reload");
  expect(reply).toContain('"vault" is unreachable');
  expect(reply).not.toContain("lair");
});

test("a login sent again makes nothing, and its password is not repeated", async () => {
  const { ada, read } = await open();
  const reply = await ada.send("create Ada hunter2-secret");
  expect(reply).toContain("already logged in");
  expect(reply).not.toContain("hunter2");
  expect(read()).toBe(LAB);
  expect(await ada.send("create statue Ada in bronze")).toContain("You create Ada in bronze (/lab/statue).");
});

test("a read-only file is left alone, even by root", async () => {
  const { ada, read, areas } = await open();
  chmodSync(join(areas, "lab.yaml"), 0o444);
  expect(await ada.send("create a lamp")).toBe("lab.yaml cannot be written (EACCES).");
  expect(read()).toBe(LAB);
});

test("a copy of the shipped world, which starts from compiled definitions, can be edited at once", async () => {
  const areas = folderOf();
  cpSync("areas", areas, { recursive: true });
  const ada = await (await openSaved(areas, folderOf())).play("ada", true);
  expect(await ada.send("dig ~/den")).toContain("Saved in home/ada.yaml.");
});
