// What an author is told of the faults that an edit makes, in their own files and in others.
import { expect, test } from "vitest";
import { loadAreas } from "../../../support/areas.js";
import { openTeam, SWAMP } from "./team.js";

const CULT = `rooms:
  shrine: { title: The Shrine, contents: [{ thing: /swamp/sack, contents: [idol] }] }
things:
  idol: { name: an idol }
`;

test("an error in another area is not quoted to an author", async () => {
  const { ada, builder } = await openTeam({ "cult.yaml": CULT });
  await ada.send("goto /swamp/edge");
  expect(await ada.send("set here exits.west /town/gem")).toMatchInlineSnapshot(`
    "Nothing was changed, as that would leave an error:
    "/town/gem" is a thing (another file), not a room. (swamp.yaml:5)"
  `);
  expect(await ada.send("unset sack container")).toMatchInlineSnapshot(
    `
    "Nothing was changed, as that would leave an error:
    The error would be in another area. Ask a builder to look at it."
  `,
  );
  const bob = await builder("bob");
  expect(await bob.send("goto /swamp/edge", "unset sack container")).toMatchInlineSnapshot(
    `
    "Nothing was changed, as that would leave an error:
    "sack" has contents but is not a container. Give it "container: true". (cult.yaml:2)"
  `,
  );
});

test("nor is a warning", async () => {
  const swamp = SWAMP.replace("exits: { north: edge }", "exits: { north: edge, down: /cult/shrine }");
  const { ada } = await openTeam({ "cult.yaml": CULT, "swamp.yaml": swamp });
  expect(await ada.send("goto /swamp/hut", "unset here exits.down")).toMatchInlineSnapshot(`
    "You unset /swamp/hut exits.down.
    Saved in swamp.yaml."
  `);
});

test("the rooms of a home need no way in", async () => {
  const { ada, areas } = await openTeam();
  expect(await ada.send("dig ~/workroom")).toMatchInlineSnapshot(`
    "You make Workroom (/home/ada/workroom).
    Saved in home/ada.yaml.
    Workroom
    There are no obvious exits."
  `);
  expect(loadAreas(areas).problems.filter(({ file }) => file.startsWith("home/"))).toEqual([]);
});
