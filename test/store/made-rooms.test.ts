import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "../support/world.js";
import { openSaved, snapshot } from "./saved.js";

const CAVE = `start: mouth
rooms: { mouth: { title: Mouth, contents: [lamp] } }
things:
  lamp: { name: a lamp }
  bat: { name: a bat, living: true, rules: [{ on: timer, every: 20s, do: { tell-room: Squeak. } }] }`;

const MAZE = `import { makeRoom, setExit } from "ospec-mud";
export default { name: "maze", setup: (api) => api.verb({ verb: "burrow", summary: "", perform({ world, actor }) {
  const [near, back] = [actor, actor.outermost.path];
  makeRoom(world, { path: "/cave/one", title: "First Twist", exits: { up: back, e: "/cave/two" }, near });
  makeRoom(world, { path: "/cave/two", title: "Second Twist", exits: { w: "/cave/one" }, contents: ["/cave/bat"], near });
  setExit(actor.outermost, "down", { to: "/cave/one" });
} }) };`;

test.each([
  ["the world", ""],
  ["a player's copy", "instance: player\n"],
])("rooms that a module makes in %s outlast a restart and an edit, and are mapped", async (_, head) => {
  const [areas, data] = [folderOf({ "cave.yaml": head + CAVE, "modules/maze.js": MAZE }), folderOf()];
  const first = await openSaved(areas, data);
  await (await first.play("ada")).send("burrow", "get lamp", "down", "east", "drop lamp");
  await first.engine.stop();
  const second = await openSaved(areas, data);
  expect(snapshot(second.world)).toEqual(snapshot(first.world));
  await second.engine.stop();

  writeFileSync(
    join(areas, "cave.yaml"),
    head + CAVE.replaceAll("mouth", "porch").replace("title: Mouth", "title: Porch, was: [mouth]"),
  );
  const third = await openSaved(areas, data);
  const ada = await third.play("ada");
  expect(ada.arrival).toMatch(/Second Twist[\s\S]*a bat and a lamp/);
  await third.clock.advance(25_000, () => third.engine.settled());
  expect(ada.heard()).toBe("Squeak.");
  expect(await ada.send("map")).toContain("First Twist");
  expect(await ada.send("travel porch")).toContain("Porch");
  const { size } = third.world;
  await ada.send("burrow");
  expect(third.world.size).toBe(size);
  expect(await (await third.play("bo")).send("down")).toContain(head ? "can't go down" : "First Twist");
});
