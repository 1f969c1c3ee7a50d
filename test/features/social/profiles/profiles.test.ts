import { expect, test } from "vitest";
import { openSaved } from "../../../store/saved.js";
import { folderOf } from "../../../support/world.js";

const HALL = `start: hall
rooms:
  hall:
    title: The Hall
    exits: { north: yard }
    contents: [cork, keeper, apple, apple]
    rules: { on: take, do: { tell-others: "{player} helps {themself}, and {their} hands are full. {They} won." } }
  yard: { title: The Yard, contents: [roster] }
things:
  cork: { name: a cork board, fixed: true, notices: { capacity: 5 } }
  roster: { name: a roster, fixed: true, notices: { read: builder, post: admin } }
  keeper: { name: a keeper, living: true, pronouns: he, rules: { on: receive, do: { tell: "{me} shuts {me.their} hand." } } }
  apple: { name: an apple }
`;

async function open() {
  const socials = JSON.stringify({
    preen: {
      alone: "{actor} {preen|preens} {themself}.",
      at: "{actor} {pat|pats} {target} on {target.their} back.",
    },
  });
  const opened = await openSaved(folderOf({ "hall.yaml": HALL, "socials.json": socials }), folderOf());
  const { play } = opened;
  return { ...opened, ann: await play("ann"), bob: await play("bob"), zoe: await play("zoe", true) };
}

test("what players write of themselves is literal, has a limit, and can be wiped", async () => {
  const { ann, bob, zoe } = await open();
  await ann.send(
    "describe me {red}Tall{/}; north \\n {player}",
    "title , the <b>Bold</b>",
    "pronouns xe/xem/xyr/xyrs/xemself",
  );
  expect(await bob.send("look ann")).toBe("Ann, the <b>Bold</b>\n| {red}Tall{/}; north \\n {player}");
  expect(await bob.send("who")).toContain("Ann, the <b>Bold</b>");
  expect(await ann.send(`describe me ${"x".repeat(1001)}`)).toContain("at most 1000 characters");
  expect(await ann.send(`title ${"x".repeat(81)}`)).toContain("at most 80 characters");
  expect(await ann.send("title (admin)")).toBe("A title cannot hold brackets.");
  expect(await ann.send("pronouns a/b")).toContain("five words");
  expect(await ann.send("describe here Mine")).toMatch(/^Only builders/);
  expect(await zoe.send("describe me Busy.")).toContain("Your description is set.");
  expect(await zoe.send("wipe ann")).toBe("You clear Ann's description, title and pronouns.");
  expect(await bob.send("look ann")).toBe("Ann\nYou see nothing unusual about Ann.");
});

test("messages, rules, socials and the parser respect pronouns", async () => {
  const { ann, bob, zoe } = await open();
  expect(await ann.send("pronouns she/her")).toBe("Your pronouns are now she/her.");
  bob.heard();
  expect(await ann.send("preen")).toBe("You preen yourself.");
  await zoe.send("preen at ann", "preen");
  await ann.send("get apple");
  expect(bob.heard().split("\n")).toEqual([
    "Ann preens herself.",
    "Zoe pats Ann on her back.",
    "Zoe preens themself.",
    "Ann takes an apple.",
    "Ann helps herself, and her hands are full. She won.",
  ]);
  await bob.send("get apple", "look ann", "look keeper");
  expect(await bob.send("wave at her")).toContain("Ann");
  expect(await bob.send("give apple to him")).toContain("The keeper shuts his hand.");
});

test("afk lasts until the next line, and finger and friends follow comings and goings", async () => {
  const { ann, bob, play, clock, engine } = await open();
  await ann.send("pronouns she", "afk making tea");
  expect(bob.heard()).toContain("Ann steps away from her keyboard.");
  expect(await bob.send("tell ann hi")).toContain("Ann is away from her keyboard: making tea");
  expect(await bob.send("who")).toContain("Ann (afk)");
  expect(await ann.send("look; north")).toMatch(/^You are back at your keyboard./);
  await bob.send("friend ann");
  await ann.send("quit");
  await engine.settled();
  await clock.advance(7_200_000, () => engine.settled());
  expect(bob.heard()).toBe("Your friend Ann has left.");
  expect(await bob.send("finger ann")).toBe("Ann\n  Player, she/her, your friend.\n  Last seen 2 hours ago.");
  const back = await play("ann");
  expect(bob.heard()).toBe("Your friend Ann has connected.");
  await back.send("ignore bob");
  expect(await bob.send("friends")).toContain("Ann (not connected)");
});

test("a notice board keeps notices, shares its room fairly, and minds its roles", async () => {
  const { ann, bob, zoe, login } = await open();
  await ann.send("post Lost {red}cat", "Grey.", "Answers to nothing.", ".");
  expect(bob.heard()).toContain("Ann puts up a notice on the cork board.");
  expect(await bob.send("read board")).toMatch(/1\. Lost \{red\}cat \(Ann, /);
  for (const line of ["read notice 1", "read 1", "notices 1"])
    expect(await bob.send(line)).toContain("| Grey.\n  | Answers to nothing.");
  expect(await ann.send("post More: text")).toContain("which is the limit");
  expect(await bob.send("unpost 1")).toContain("not yours");
  expect(await bob.send("read notice 7")).toBe("There is no notice 7 on the cork board.");
  expect(await (await login("guest gus")).send("post Hi: there")).toContain("A guest cannot post");
  for (let count = 1; count <= 5; count++) await zoe.send(`post Rule ${count}: Behave.`);
  expect(await zoe.send("unpost 1")).toBe("You take a notice down from the cork board.");
  expect((await bob.send("notices")).match(/\d\. \w+ \d/g)).toEqual([
    "1. Rule 2",
    "2. Rule 3",
    "3. Rule 4",
    "4. Rule 5",
  ]);
  expect(await bob.send("north", "notices")).toMatch(/^Only builders can read the roster. Ask an admin/);
});
