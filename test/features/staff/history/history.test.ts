import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openSaved } from "../../../store/saved.js";
import { run } from "../../../support/server.js";
import { folderOf } from "../../../support/world.js";
import { filesIn, openTeam, SWAMP, TOWN } from "../authors/team.js";

const EDITS = [
  "dig west The Shed",
  "dig --door up The Attic",
  "dig ~/den",
  "link down to /swamp/hut",
  "create a pin",
  "create /new/cap a café cap",
  "describe here Ünder\\nthe stars.",
  "describe /town/sword Sharp: very.",
  "set /town/sword weight 3",
  "set /swamp/charm ids charm, trinket",
  "unset /town/vault description",
  "clone /town/sword in /town/chest",
  "destroy fountain",
  "destroy --force /swamp/hut",
  "destroy --force --blueprint /swamp/charm",
  "rule /swamp/toad add {on: look, do: {say: Croak.}}",
  "rule /swamp/toad remove 1",
  "authors add zoe to /town",
  "goto /swamp/edge",
  "revert",
];

/** Files that an edit rewrites in ways of its own: mixed line ends, no last one, a Ctrl-Z, UTF-16. */
const SPELLINGS = [
  (text) => text,
  (text) => text.replace("\n", "\r\n").trimEnd(),
  (text) => `# Café\n${text}\x1a`,
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
];

test("every sequence of edits, reverted in order, gives back the files byte for byte", async () => {
  const sequences = fc.sample(fc.array(fc.constantFrom(...EDITS), { minLength: 6, maxLength: 12 }), {
    seed: 18,
    numRuns: 12,
  });
  let reverted = 0;
  for (const [index, lines] of sequences.entries()) {
    const spelt = SPELLINGS[index % SPELLINGS.length];
    const { admin, files, engine } = await openTeam({ "town.yaml": spelt(TOWN), "swamp.yaml": spelt(SWAMP) });
    const zoe = await admin("zoe");
    const states = [];
    for (const line of lines) {
      const before = files();
      await zoe.send(line);
      if (line === "revert") expect(files(), lines.join("; ")).toEqual(states.pop() ?? before);
      else if (JSON.stringify(files()) !== JSON.stringify(before)) states.push(before);
    }
    for (const state of states.reverse()) {
      expect(await zoe.send("revert"), lines.join("; ")).toContain("You revert edit");
      expect(files(), lines.join("; ")).toEqual(state);
      reverted++;
    }
    expect(await zoe.send("revert")).toBe("There is no edit left to revert.");
    await engine.stop();
  }
  expect(reverted).toBeGreaterThan(50);
});

test("edits says who did what and when, and shows the difference", async () => {
  const { ada, admin, builder } = await openTeam();
  const [zoe, bo] = [await admin("zoe"), await builder("bo")];
  await ada.send("set /swamp/hut title The Hovel");
  await bo.send("describe here Wide.", "stat here");
  await zoe.send("announce Hello", "ban mallory");
  expect(await zoe.send("edits")).toMatch(
    /^1\. \d{4}-\d\d-\d\d \d\d:\d\d UTC, Ada: set .swamp.hut title The Hovel \(swamp.yaml\)\n2\..*Bo: describe here Wide. \(town.yaml\)\n3\..*Zoe: announce Hello\n4\..*Zoe: ban mallory$/,
  );
  expect((await bo.send("edits")).match(/^\d/gm)).toEqual(["1", "2"]);
  expect((await ada.send("edits")).match(/^\d/gm)).toEqual(["1"]);
  expect((await zoe.send("edits /town/square")).match(/^\d/gm)).toEqual(["2"]);
  expect(await ada.send("edits 1")).toMatch(
    /\n- {2}hut: \{ title: The Hut,.*\n\+ {2}hut: \{ title: The Hovel,/,
  );
  expect(await ada.send("edits 2")).toContain("There is no edit 2 that you may read.");
  expect(await zoe.send("revert 4")).toContain("changed no area file");
});

test("revert takes back one's own last edit, or for an admin anyone's, and players keep what they have", async () => {
  const { ada, admin, builder, guest, files } = await openTeam();
  const [zoe, bo, bob] = [await admin("zoe"), await builder("bo"), await guest("bob")];
  await bo.send("create a pin");
  await ada.send("describe /swamp/hut Rude words.");
  await bob.send("get pin", "get sword", "south");
  expect(await bo.send("revert")).toContain("You revert edit 1, by Bo: create a pin");
  expect(await bo.send("revert")).toContain("You have no edit left");
  expect(await zoe.send("revert")).toContain("by Ada");
  expect(files()).toEqual({ "town.yaml": TOWN, "swamp.yaml": SWAMP });
  expect(await bob.send("i")).toMatch(/pin.*sword/s);
  expect(await bob.send("south")).not.toContain("Rude");
  expect(await zoe.send("revert 2")).toContain('"revert 4" brings it back');
  await zoe.send("revert 4");
  expect(await bob.send("look")).toContain("Rude");
});

test("a named edit comes out from under later ones, by hand too, unless they conflict", async () => {
  const { builder, files, areas } = await openTeam();
  const bo = await builder("bo");
  await bo.send(
    "describe here First.",
    "create --unplaced a pin",
    "set pin weight 2",
    "create --unplaced a cap",
    "describe here Second.",
  );
  writeFileSync(join(areas, "town.yaml"), `# By hand.\n${files()["town.yaml"]}`);
  await bo.send("set /town/vault details.safe Shut.");
  const before = files();
  expect(await bo.send("revert 1")).toMatch(
    /later edits conflict.*\n {2}5\..*describe here Second\. \(town.yaml\)$/,
  );
  expect(await bo.send("revert 2")).toMatch(/later edits conflict.*\n {2}3\..*set pin weight 2/);
  expect(files()).toEqual(before);
  for (const number of [3, 2, 5, 1, 4, 6]) expect(await bo.send(`revert ${number}`)).toContain("You revert");
  expect(files()["town.yaml"]).toBe(`# By hand.\n${TOWN}`);
  await bo.send("create --unplaced a hat", "clone hat in /swamp/hut");
  expect(await bo.send("revert 13")).toMatch(/conflict.*There is no thing "\/town\/hat"/s);
});

test("the history outlasts a restart, and restore --areas-only leaves the players alone", async () => {
  const [areas, data] = [folderOf({ "town.yaml": TOWN, "swamp.yaml": SWAMP }), folderOf()];
  const place = ["--areas", areas, "--data", data];
  const first = await openSaved(areas, data);
  await (await first.play("zoe", true)).send("describe here Kept.");
  await first.engine.stop();
  const backup = (await run(["backup", ...place])).stdout.trim();
  const second = await openSaved(areas, data);
  await (await second.play("zoe", true)).send("get sword", "destroy --force /swamp/hut", "dig ~/den");
  await second.engine.stop();
  expect((await run(["restore", "--areas-only", backup, ...place])).stdout).toContain(
    "are removed: home/zoe.yaml",
  );
  expect(filesIn(areas)["swamp.yaml"]).toBe(SWAMP);
  const zoe = await (await openSaved(areas, data)).play("zoe", true);
  expect(await zoe.send("i")).toContain("a sword");
  expect(await zoe.send("edits")).toMatch(/Zoe: describe here Kept.*the operator: restore --areas-only/s);
  await zoe.send("revert 1");
  expect(readFileSync(join(areas, "town.yaml"), "utf8")).toBe(TOWN);
});
