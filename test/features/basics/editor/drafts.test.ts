import { expect, test } from "vitest";
import { openEditor } from "../../../../src/features/basics/editor/index.js";
import { defineCommand, defineModule } from "../../../../src/sdk.js";
import { openSaved } from "../../../store/saved.js";
import { folderOf } from "../../../support/world.js";
import { SWAMP, TOWN } from "../../staff/authors/team.js";

function site() {
  const [areas, data] = [folderOf({ "town.yaml": TOWN, "swamp.yaml": SWAMP }), folderOf()];
  let running = null;
  return async () => {
    await running?.engine.stop();
    running = await openSaved(areas, data);
    return running;
  };
}

test.each([
  ["mail bob", "a letter to Bob", "You send a letter to Bob."],
  ["describe me", "your description", "Your description is set."],
  ["bug", "a report (bug)", "That is report 1"],
  ["describe here", "description", "Saved in town.yaml."],
])("the draft of `%s` outlasts a restart, and takes the next line", async (command, subject, done) => {
  const restart = site();
  const before = await restart();
  await before.play("bob");
  await (await before.play("ann", true)).send(command, ".c", "First line,");
  const ann = await (await restart()).play("ann", true);
  expect(ann.arrival.split("You are still writing")[1]).toContain(subject);
  expect([ann.arrival.split("\n").at(-1), ann.prompt]).toEqual(["1| First line,", "edit 2> "]);
  expect(await ann.send("drop everything and come", ".l")).toBe(
    "1| First line,\n2| drop everything and come",
  );
  expect(await ann.send(".")).toContain(done);
  expect((await (await restart()).play("ann", true)).arrival).not.toContain("writing");
});

test("the lines of a script outlast a restart, and a login that takes over is told", async () => {
  const restart = site();
  await (await (await restart()).play("ann")).send("script hi", "say one");
  const { play } = await restart();
  await play("ann");
  const ann = await play("ann");
  expect(ann.arrival).toContain('You are still typing the lines of "hi".');
  expect(await ann.send("say two", "end", "hi")).toBe('You say, "one"\nYou say, "two"');
});

test("a draft that is put aside is not overwritten by another", async () => {
  const ann = await (await site()()).play("ann");
  await ann.send("describe me", "Tall.", ".p");
  expect(await ann.send("bug")).toContain("You have not finished your description.");
  expect(await ann.send("draft", ".")).toContain("Your description is set.");
});

test("a module's text that only a function can save is kept, and saved once its command is given again", async () => {
  const save = (turn, text) => turn.tell(`Got ${text}`);
  const poem = defineCommand({
    verb: "poem",
    summary: "Write.",
    perform: (turn) => openEditor(turn, { subject: "a poem", limit: 99, save }),
  });
  const restart = site();
  const start = async () => {
    const { engine, play } = await restart();
    engine.install(defineModule({ name: "poems", setup: (api) => api.verb(poem) }));
    return play("ann");
  };
  await (await start()).send("poem", "one");
  const ann = await start();
  expect(await ann.send("two", ".")).toContain("Give the command that began it again");
  expect(await ann.send("poem", ".")).toBe("Got one\ntwo");
  expect(await ann.send("draft")).toBe("You have no unfinished text.");
});
