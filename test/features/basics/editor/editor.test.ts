import { expect, test } from "vitest";
import { openSaved } from "../../../store/saved.js";
import { folderOf } from "../../../support/world.js";
import { openTeam, SWAMP, TOWN } from "../../staff/authors/team.js";

test("the editor corrects lines, and takes all else as text", async () => {
  const { ada } = await openTeam();
  expect(await ada.send("south", "describe here")).toContain("You are writing /swamp/edge description.");
  await ada.send(
    "Reeds; north",
    "",
    "wrong",
    "...and mud",
    "..q",
    ".d 3",
    ".i 1 A bank.",
    ".s mud/silt",
    ".c",
    ".u",
  );
  expect(ada.prompt).toBe("edit 6> ");
  expect(await ada.send(".d 9")).toBe("There is no line 9: the text has 5 lines.");
  expect(await ada.send(".r 3 ~")).toBe("1| A bank.\n2| Reeds; north\n3| ~\n4| ...and silt\n5| .q");
  expect(await ada.send(".")).toContain("Saved in swamp.yaml.");
  expect(await ada.send("look")).toContain("A bank.\nReeds; north\n~\n...and silt\n.q\n");
  expect(await ada.send("edit here", "more", ".q")).toBe("Nothing was saved.");
  expect(await ada.send("edits")).toMatch(/^1\..*Ada: describe here \(swamp.yaml\)$/);
});

test("one rule is added, changed and removed, and the others stay as they were written", async () => {
  const first = "      - on: look # Keep me.\n        do: { say: Croak. }\n";
  const swamp = SWAMP.replace(
    "  toad: { name: a toad, living: true }\n",
    `  toad:\n    name: a green toad\n    living: true\n    rules:\n${first}`,
  );
  const { ada, files } = await openTeam({ "swamp.yaml": swamp });
  await ada.send(
    "south",
    "rule add green toad on: say, do: {say: Eh?}",
    "rule toad add",
    "on: show",
    "refuse: No.",
    ".",
  );
  expect(await ada.send("rules toad")).toMatch(
    /1\. \{ on: look.*\n {2}2\. \{ on: say.*\n {2}3\. \{ on: show/,
  );
  await ada.send("set toad rules.3.refuse Never.", "rule toad change 2 {on: say, do: {say: What?}}");
  expect(await ada.send("say hi")).toContain("What?");
  expect(await ada.send("rule toad change 3")).toContain("1| on: show\n2| refuse: Never.");
  expect(await ada.send(".r 1 on: shove", ".")).toMatch(/There is no event "shove".*still writing/s);
  expect(await ada.send(".s shove/ask", ".")).toContain("Saved");
  expect(files()["swamp.yaml"]).toContain(first);
  expect(await ada.send("rule toad remove 4")).toBe(
    'There is no item 4 in "rules" of /swamp/toad, which has 3.',
  );
  await ada.send("rule toad remove 3", "rule remove toad 2");
  expect(files()["swamp.yaml"]).toBe(swamp);
});

test("a lone rule gains a list, and inherited rules are not lost by adding one", async () => {
  const things =
    "  bell: { name: a bell, rules: { on: use, do: { tell: Ding. } } }\n  gong: { extends: bell }\n";
  const { ada } = await openTeam({ "swamp.yaml": SWAMP + things });
  await ada.send("south");
  expect(await ada.send("rule gong add {on: look, refuse: No.}")).toContain("from what it extends");
  await ada.send("rule bell add {on: look, refuse: No.}");
  expect(await ada.send("rules bell")).toMatch(/1\..*Ding.*\n.*2\..*No\./);
});

test("another builder's change is not overwritten unawares", async () => {
  const { ada, builder } = await openTeam();
  await ada.send("south", "edit here", "Mine.");
  await (await builder("bo")).send("describe /swamp/edge Bo's.");
  expect(await ada.send(".")).toContain("has been changed since you began");
  expect(await ada.send(".")).toContain("Saved");
});

test("a letter and a script are written in it, and a lost link loses no text", async () => {
  const { play } = await openSaved(folderOf({ "town.yaml": TOWN, "swamp.yaml": SWAMP }), folderOf());
  const [first, bob] = [await play("ann"), await play("bob")];
  await first.send("mail bob", "Dear {red}Bob,");
  expect(await first.send("x".repeat(2000))).toContain("the limit is 2000 characters");
  first.connection.disconnect();
  const ann = await play("ann");
  expect(ann.arrival).toContain("You are still writing a letter to Bob.");
  expect(await ann.send("2. From Zoe", ".")).toBe("You send a letter to Bob.");
  expect(await bob.send("mail")).toContain("(new):\n  | Dear {red}Bob,\n  | 2. From Zoe");
  expect(await ann.send("draft")).toBe("You have no unfinished text.");
  await ann.send("alias hi say one", "script edit hi", "say two", ".");
  expect(await ann.send("hi")).toBe('You say, "one"\nYou say, "two"');
});

test("numbers in a rule keep their spelling, and still read as numbers", async () => {
  const { ada, world } = await openTeam();
  await ada.send("south", "rule charm add {on: use, do: {tell: 007}}", "set sack container {capacity: 1.50}");
  expect([await ada.send("use charm"), world.blueprint("/swamp/sack").container.capacity]).toEqual([
    "007",
    1.5,
  ]);
});
