import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { commandsFor } from "../../../../src/features/staff/web-building/changes.js";
import { layOut } from "../../../../src/features/staff/web-building/panel/layout.js";
import { defineComponent, defineModule } from "../../../../src/sdk.js";
import { openTeam, SWAMP } from "../authors/team.js";

/** Asks as the page does. */
async function ask(player, name, body = {}) {
  const reply = {};
  player.heard();
  const request = { name: `build.${name}`, text: JSON.stringify(body) };
  player.connection.control({ request, answer: ({ text }) => (reply.value = JSON.parse(text)) });
  await player.connection.idle();
  return { ...reply, text: player.heard() };
}

async function save(player, path, kind, change) {
  const before = (await ask(player, "form", { path, kind })).value;
  return (await ask(player, "save", { path, kind, before, after: { ...before, ...change } })).text;
}

async function draft(player, area, text) {
  const source = (await ask(player, "text", { area })).value;
  return { area, version: source.version, from: 0, to: source.text.length, insert: text };
}

test("nothing of another area reaches an author", async () => {
  const { ada, builder, files } = await openTeam();
  const before = files();
  await (await builder("bo")).send("set /town/vault dark yes");
  const mine = await draft(
    ada,
    "/swamp",
    SWAMP.replace("south: hut }", "south: vault }").replace("edge:", "rim:"),
  );
  const town = {
    ...mine,
    area: "/town",
    base: "",
    mine: "",
    count: 9,
    ospec: "/*/*",
    show: "description",
    of: "blueprints",
  };
  const room = { path: "/town/square", kind: "room", before: {}, after: { dark: true } };
  const replies = [
    await ask(ada, "check", mine),
    await ask(ada, "write", mine),
    await ask(ada, "entry", { number: 1 }),
  ];
  for (const name of "areas format outline text problems check merge write history query form save".split(
    " ",
  ))
    replies.push(await ask(ada, name, { ...town, ...room }));
  replies.push(await save(ada, "/swamp/hut", "room", { exits: { up: "vault" } }));
  replies.push(
    await ada.send("dig --from /town/square north Pit"),
    await ada.send("create --in /town/nothing a pit"),
  );
  const told = JSON.stringify(replies);
  expect(told).toContain('There is no room \\"vault\\"');
  expect(told).toContain("a toad");
  expect(told.match(/town\/(?!square|gate)\w*|Vault|swordfish|Square|already has/g)).toBeNull();
  expect(files()["swamp.yaml"]).toBe(before["swamp.yaml"]);
});

test("an author cannot trust their area, or reach beyond it, by a form or as text", async () => {
  const { ada, files } = await openTeam();
  expect(await save(ada, "/swamp", "area", { trusted: true })).toContain("Only admins");
  expect(
    (await ask(ada, "write", await draft(ada, "/swamp", SWAMP.replace("authors: [ada]", "")))).text,
  ).toContain("Only admins");
  expect(await save(ada, "/swamp/hut", "room", { contents: ["/town/sword"] })).toContain("An author cannot");
  expect(files()["swamp.yaml"]).toBe(SWAMP);
});

test("a player's page is sent nothing about building", async () => {
  const { ada, guest, author } = await openTeam();
  const feeds = new Set(["Build"]);
  const [bo, cy] = [await guest("bo", { feeds }), await author("cy", { feeds })];
  await ada.send("dig ~/den");
  const names = ({ outputs }) => outputs.flatMap(({ data = [] }) => data.map(([name]) => name));
  expect([names(bo), names(cy)]).toEqual([[], ["Build.Access", "Build.Changed"]]);
  expect(await ask(bo, "areas")).toEqual({ text: expect.stringContaining("Only builders") });
});

test("a save that would overwrite another's is refused, and one of other keys is not", async () => {
  const { ada, builder, files } = await openTeam();
  const edge = { path: "/swamp/edge", kind: "room" };
  const before = (await ask(ada, "form", edge)).value;
  const text = await draft(ada, "/swamp", `${SWAMP}# Mine.\n`);
  await (await builder("bo")).send("set /swamp/edge title The Rim", "unset /swamp/edge contents.1");
  const saving = async (change) =>
    (await ask(ada, "save", { ...edge, before, after: { ...before, ...change } })).text;
  expect(await saving({ title: "The Brink" })).toContain("Someone else");
  expect(await saving({ contents: ["toad", "charm"] })).toContain("Someone else");
  expect((await ask(ada, "write", text)).text).toContain("Someone else");
  expect(await saving({ dark: true })).toContain("Saved");
  expect(parse(files()["swamp.yaml"]).rooms.edge).toMatchObject({
    title: "The Rim",
    contents: ["sack", "charm"],
    dark: true,
  });
});

test("the commands that a form shows do what its save does", async () => {
  const [byForm, byHand] = [await openTeam(), await openTeam()];
  const pieces = [
    "Mud",
    "yes",
    "a, b",
    "it; look",
    "$x",
    "[1]",
    "{red}",
    "= 2",
    "12",
    "# no",
    'say "hi" now',
    "a\nb",
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 2 })
    .map((all) => all.join(" "));
  const thing = fc.constantFrom("toad", "charm", { thing: "charm", count: 2 });
  const room = fc.record(
    {
      title: fc.constantFrom("The Hut", "Hut 2"),
      description: text,
      dark: fc.boolean(),
      contents: fc.array(thing, { maxLength: 3 }),
      details: fc.dictionary(
        fc.constantFrom("wall", "old roof"),
        fc.oneof(text, fc.record({ description: text })),
      ),
      exits: fc.constantFrom({ north: "edge" }, { north: { to: "edge", hidden: true }, up: "edge" }),
    },
    { requiredKeys: ["title", "exits"] },
  );
  const hut = { path: "/swamp/hut", kind: "room" };
  const defined = ({ world }) =>
    JSON.parse(JSON.stringify(world.blueprint(hut.path)), (key, each) =>
      key === "details" ? each.toSorted((a, b) => a.key.localeCompare(b.key)) : each,
    );
  for (const after of fc.sample(room, { seed: 1, numRuns: 20 })) {
    const before = (await ask(byForm.ada, "form", hut)).value;
    expect((await ask(byForm.ada, "save", { ...hut, before, after })).text).toContain("Saved");
    const commands = commandsFor(hut, before, after, "");
    await byHand.ada.send(...commands);
    expect(defined(byHand), commands.join("\n")).toEqual(defined(byForm));
  }
}, 60_000);

test("a module's key is in the format, with what it refers to", async () => {
  const { ada, engine } = await openTeam();
  const owner = defineComponent({
    key: "owner",
    on: ["room"],
    schema: ({ reference }) => reference("thing"),
  });
  engine.install(defineModule({ name: "owners", components: [owner], setup() {} }));
  const { schema, words } = (await ask(ada, "format")).value;
  expect(schema.properties.rooms.additionalProperties.properties.owner.refers).toEqual(["thing"]);
  expect(words.dg).toEqual(expect.arrayContaining(["%send%", "eval", ".level"]));
});

test("the map gives every room a cell of its own, whatever its exits", () => {
  const exit = fc.record({
    name: fc.constantFrom("north", "east", "southwest", "up", "in"),
    to: fc.nat(30).map(String),
  });
  fc.assert(
    fc.property(fc.array(fc.array(exit, { maxLength: 3 }), { maxLength: 25 }), (all) => {
      const cells = [...layOut(all.map((exits, at) => ({ path: String(at), exits }))).values()];
      expect(new Set(cells.map(({ x, y, z }) => [x, y, z].join())).size).toBe(all.length);
      expect(cells.filter(({ x, y }) => x < 0 || y < 0)).toEqual([]);
    }),
    { seed: 1 },
  );
});
