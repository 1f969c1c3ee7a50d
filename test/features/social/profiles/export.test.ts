import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../../support/server.js";
import { folderOf, openWorld } from "../../../support/world.js";

const CAVE = `start: porch
rooms:
  porch: { title: The Porch, exits: { down: cave } }
  cave: { title: Hall of Rubies, dark: true, exits: { up: porch }, attach: [1] }
triggers:
  1:
    for: room
    when: [enter]
    script: |
      set answer rhubarb
      remote answer %actor.id%
`;

test("export names neither a dark room nor what a script keeps on the player", async () => {
  const { guest, builder } = openWorld({ "cave.yaml": CAVE });
  const [ada, zoe] = [await guest("Ada"), await builder("Zoe")];
  expect(JSON.parse(await ada.send("export")).room).toBe("The Porch");
  await ada.send("down");
  expect(await zoe.send("triggers users.ada")).toContain("answer = rhubarb");
  expect(await ada.send("export")).not.toMatch(/rubies|rhubarb/i);
});

const MEDALS = `import { defineCommand, defineModule, PLAYER_DATA, rowsByPlayer, savedTable } from "ospec-mud";
const MEDALS = savedTable("medals");
export default defineModule({
  name: "medals",
  setup(api) {
    api.add(PLAYER_DATA, rowsByPlayer("medals", MEDALS));
    api.verb(defineCommand({ verb: "win", summary: "Win.", perform: ({ world, actor }) => void world.records.set(MEDALS, String(actor.id), "gold") }));
  },
});`;

test("with the server stopped, the operator's orders reach what a module keeps", async () => {
  const areas = folderOf({ "hut.yaml": "rooms: { hut: { title: Hut } }", "modules/medals.js": MEDALS });
  const data = join(folderOf(), "data");
  await run(["play", "--name", "ada", "--areas", areas, "--data", data], { input: "win\n" });
  const account = (...args) => run(["account", ...args, "--data", data]);
  expect(JSON.parse((await account("export", "ada")).stdout).medals).toEqual(["gold"]);
  writeFileSync(join(areas, "modules/broken.js"), "export default (");
  const refused = await account("delete", "--force", "ada");
  expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining("Nothing was done")]);
  expect((await account("list")).stdout).toContain("Ada");
});
