import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workshopModule } from "../../../../src/host/building/module.js";
import { openWorld } from "../../../support/world.js";
import { openTeam } from "../authors/team.js";

const LAB = `start: hall
rooms:
  hall:
    title: The Hall
    exits: { down: pit, east: /yard/yard }
    contents: [axe, goat, { thing: bag, contents: [axe] }]
  pit: { title: The Pit }
things:
  axe:
    name: an axe
    weight: 3 # Heavy.

  # Not placed.
  saw: { name: a saw, weight: 5 }
  goat: { name: a goat, living: true }
  bag:
    name: a bag
    weight: 1
    container: { open: true }
`;
const YARD = JSON.stringify(
  {
    rooms: { yard: { title: "The Yard", exits: { west: "/lab/hall" }, contents: ["log", "pole"] } },
    things: { log: { name: "a log", weight: 9 }, pole: { name: "a pole", weight: 2 } },
  },
  null,
  1,
);

async function open() {
  const opened = openWorld({ "lab.yaml": LAB, "yard.yaml": YARD });
  const { engine, areas } = opened;
  engine.install(workshopModule({ areas }));
  const read = () => ["lab.yaml", "yard.yaml"].map((file) => readFileSync(join(areas, file), "utf8"));
  return { ...opened, read, ada: await opened.builder("ada") };
}

test("query gives a table, and reads a path with nothing in front", async () => {
  const { ada } = await open();
  expect(await ada.send("query /lab/*[room and count(exits) = 0]")).toBe(
    "path      name\n/lab/pit  The Pit\n1 match.",
  );
  expect(await ada.send("query /*/*[weight > 4][by weight] --show weight,max(weight,6) --blueprints")).toBe(
    "path       name   weight  max(weight,6)\n/lab/saw   a saw       5              6\n/yard/log  a log       9              9\n2 matches.",
  );
  expect(await ada.send("query /lab/saw")).toBe("Nothing matches.");
  expect(await ada.send("query /*/*[wieght > 1]")).toMatch(/column 6.*"weight"/);
  expect(await ada.send("query /lab/saw --show wieght")).toContain('"weight"');
});

test("to a player, query is still ask", async () => {
  const bob = await (await open()).guest("bob");
  for (const words of ["goat", "goat about hay", "unicorn", "/*/*"])
    expect(await bob.send(`query ${words}`)).toBe(await bob.send(`interrogate ${words}`));
});

test("an author queries and edits their own areas, and learns nothing of others", async () => {
  const { ada, files } = await openTeam();
  const before = files();
  expect(await ada.send("query /*/*[room]")).toMatch(
    /^path +name\n\/swamp\/edge .*\n\/swamp\/hut .*\n2 matches.$/,
  );
  for (const ospec of [
    "/town/*",
    "/town/vault",
    "/town/nothing",
    "users",
    "/*/* --blueprints --show description,key",
  ])
    expect(await ada.send(`query ${ospec}`)).not.toMatch(/town|swordfish|players|gem/);
  expect(await ada.send("set /town/* hidden yes")).toBe(await ada.send("set /moon/* hidden yes"));
  expect(await ada.send("set /town/sword weight 2")).toContain("not an author of /town");
  expect(await ada.send("set /swamp/edge area.authors ada, bo --dry-run")).toContain("Only admins");
  expect(files()).toEqual(before);
  expect(await ada.send("set /*/*[room] description Wet.")).toContain("Saved in swamp.yaml.");
  expect(files()["swamp.yaml"].match(/Wet/g)).toHaveLength(2);
});

test("a sum is worked out on each blueprint, as one edit that one revert takes back", async () => {
  const { ada, read } = await open();
  expect(await ada.send("set /*/*[weight > 1] weight = weight * 2")).toContain(
    "Saved in lab.yaml and yard.yaml.",
  );
  const [lab, yard] = read();
  expect(lab).toBe(LAB.replace("weight: 3", "weight: 6").replace("weight: 1", "weight: 2"));
  expect(yard.match(/weight"?: \d+/g).map((each) => each.split(" ")[1])).toEqual(["18", "4"]);
  expect(await ada.send("revert")).toContain("weight * 2");
  expect(read()).toEqual([LAB, YARD]);
});

test.each([
  "set --dry-run --blueprints /lab/*[weight > 2] weight = weight + 1",
  "set /lab/*[weight > 2] weight = weight + 1 --blueprints --dry-run",
])("%s lists the changes and makes none", async (line) => {
  const { ada, read } = await open();
  expect(await ada.send(line)).toMatch(
    /^\/lab\/axe weight: 3 -> 4\n\/lab\/saw weight: 5 -> 6\nThat would change 2 keys/,
  );
  expect(read()).toEqual([LAB, YARD]);
});

test("an edit that would leave an error changes nothing, and names the match at fault", async () => {
  const { ada, read } = await open();
  const reply = await ada.send("set /*/*[weight > 1] weight = weight - 3");
  expect(reply.match(/^\/\S+:/gm)).toEqual(["/lab/bag:", "/yard/pole:"]);
  expect(await ada.send("set /lab/* weight 2")).toMatch(/^\/lab\/hall: There is no key/);
  expect(await ada.send("set /lab/*[weight] weight = name")).toContain("for /lab/axe");
  expect(await ada.send("set /lab/*[weight] weight = wieght * 2")).toContain('"weight"');
  expect(await ada.send("set /lab/*[weight > 99] weight 2")).toContain("Nothing matches");
  expect(read()).toEqual([LAB, YARD]);
});

test("only a key that takes a number takes a sum, and unset passes over those without the key", async () => {
  const { ada, read, world } = await open();
  await ada.send("set /lab/*[room] description = weight * 2");
  expect(world.blueprint("/lab/pit").description).toBe("weight * 2");
  expect(await ada.send("unset /lab/*[not room] weight")).toContain(
    "You unset /lab/axe weight and /lab/bag weight.",
  );
  expect(read()[0].match(/weight: \d/g)).toEqual(["weight: 5"]);
});
