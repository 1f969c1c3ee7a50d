// Lines that are not understood as they stand, and what they are taken for.
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random.js";
import { runWorld } from "../../src/host/embedding/run-world.js";
import { DIALECTS, INTERPRETERS } from "../../src/sdk.js";
import { folderOf, openWorld } from "../support/world.js";

const FARM = {
  "farm.yaml": `
start: yard
help:
  balance: Shows your bank account.
  story: Once there was a farm.
rooms:
  yard:
    title: The Yard
    description: Steps go down to the east. A mural is on the wall.
    exits: { north: { to: barn, aliases: [in] }, east: lane, west: { to: vault, hidden: true } }
    details:
      sky: Grey.
      wall: Brick.
      mural: { description: A picture., details: { ship: { description: Tall., details: { flag: Red. } } } }
    contents:
      [bun, pebble, pebble, bell, bed, goat, jelly, ruby, lever, { thing: sack, contents: [oats] }, { thing: safe, contents: [gem] }]
    rules:
      - { on: use, detail: wall, other: pebble, do: { tell: You scratch the wall. } }
      - { on: use, verb: dig, do: { tell: You dig a hole. } }
  barn: { title: The Old Barn, exits: { south: yard, north: { to: loft, door: hatch }, down: pit } }
  loft: { title: The Loft, exits: { south: { to: barn, door: hatch }, north: roof } }
  roof: { title: The Roof, exits: { south: loft } }
  lane: { title: The Lane, exits: { west: yard } }
  vault: { title: The Vault, exits: { east: yard } }
  pit: { title: The Pit, dark: true, exits: { up: barn }, contents: [bun] }
doors:
  hatch: { name: a hatch, open: true }
things:
  bun: { name: a currant bun, edible: true }
  pebble: { name: a pebble }
  jelly: { name: a jelly }
  oats: { name: some oats }
  gem: { name: a gem }
  ruby: { name: a ruby, hidden: true }
  sack: { name: a sack, container: true }
  safe: { name: a safe, fixed: true, container: { open: false } }
  bed: { name: a bed, fixed: true, seat: true }
  bell: { name: a bell, fixed: true, rules: [{ on: use, do: { tell: Dong. } }] }
  lever: { name: a lever, fixed: true, rules: [{ on: use, other: pebble, do: { tell: It jams. } }] }
  goat: { name: Old Nanny, ids: [old nanny, nanny, goat], living: true, accepts: oats, topics: { milk: Maybe. } }
`,
};

const last = async (lines) => (await openWorld(FARM).guest("ann")).send(...lines.split(" | "));

test.each([
  // From the top, whatever the context.
  ["look mural.ship | look users.ann.e.bed", /^A bed/],
  ["look mural | look living", /^Old Nanny/],
  ["look bed | look ship.flag", "Red."],
  ["look safe.unicorn", "The safe is closed."],
  ["get sack | put pebble in sack | drop pebble", "You drop a pebble."],
  ["get sack | get all sack", "You take some oats."],
  ["get all sack", "You take a sack."],
  ["get all safe", "The safe is closed."],
  // Short forms.
  ["nor", /^The Old Barn/],
  ["go nor", /^The Old Barn/],
  ["ge cur", "You take a currant bun."],
  ["l mur.sh", "Tall."],
  ["qui", '"qui" is not enough for what cannot be undone. Type "quit" in full.'],
  ["resig", /Type "resign" in full/],
  // Extra words.
  ["ring bell loudly", "Dong."],
  ["please pick up the bun carefully.", "You take a currant bun."],
  ["get jelly quickly", "You take a jelly."],
  ["look butterfly", 'You see no "butterfly" here.'],
  ["loudly say i am really here", 'You say, "i am really here"'],
  ["quietly say hi", /^You cannot say quietly/],
  ["put bun within sack", "You put a currant bun in a sack."],
  ["look up at the sky", "Grey."],
  ["look up", "Grey."],
  ["look down", "You see nothing unusual underfoot."],
  ["eat bun with pebble", "You eat a currant bun."],
  ["get in bed | get out of bed", "(stand)\nYou stand up."],
  ["pull lever with pebble", "It jams."],
  ["pull lever", "Nothing happens."],
  ["use pebble on wall", "You scratch the wall."],
  ["get bun and eat it", "You take a currant bun.\nYou eat a currant bun."],
  // Several liberties at once, and the name that a refusal gives.
  ["please stash the curr bun within the sac carefully.", "You put a currant bun in a sack."],
  ["look up at the unicorn", 'You see no "unicorn" here.'],
  ["wave at gaot", 'You see no "gaot" here. Did you mean "goat"?'],
  ["put unicorn in sack", 'You see no "unicorn" here.'],
  ["get out of sack", "You are already standing."],
  ["set colour off", "Your colour setting is now off."],
  // What is missing.
  ["eat", "(the currant bun)\nYou eat a currant bun."],
  ["get oats,bun | feed goat", "(the oats)\nYou give some oats to Old Nanny."],
  ["get bun | give currant bun", "Whom do you want to give currant bun to?"],
  ["get | the jelly", "You take a jelly."],
  ["get | unicorn", 'You see no "unicorn" here.'],
  ["get | east", /^The Lane/],
  ["get | cancel", "Never mind, then."],
  ["look inside | sack", /some oats/],
  ["say | good day", 'You say, "good day"'],
  ["inventory foo", '"foo" makes no sense after "inventory". Usage: inventory'],
  // Going places.
  ["go in", /^The Old Barn/],
  ["go down the steps", /^The Lane/],
  ["descend", /^The Lane/],
  ["enter bell", 'You can\'t go into the bell. Try "exits".'],
  ["3n", /The Old Barn.*The Loft.*The Roof/s],
  ["n. n. s", /The Loft.*The Old Barn/s],
  ["999n", "A walk can have from 1 to 200 steps."],
  ["2n | 2s | e | go to loft", /^You make for The Loft, by way of The Yard and The Old Barn\.\nThe Loft/],
  ["3n | s | s | close hatch | s | travel roof", /\nThe hatch is closed\.\nThe Old Barn\n/],
  ["2n | recall", /The Yard/],
  // Speaking.
  ["nanny, hello", 'You say to Old Nanny, "hello"\nYou could ask Old Nanny about milk.'],
  ["tell old nanny about milk", /Maybe/],
  ["ask Old Nanny where the milk is", /^You ask Old Nanny about where the milk is\./],
  ["say to be or not to be", 'You say, "to be or not to be"'],
  // Stock commands.
  ["dig", "You dig a hole."],
  ["balance", /no count of money/],
  ["kill goat", /no fighting/],
  ["story", "Once there was a farm."],
  ["z", "You wait a while."],
  ["brief | e", "The Lane\nThe only obvious exit is west."],
  ["ring bell | !", "Dong."],
  ["get bnu | oops bun", "You take a currant bun."],
  ["gte jelly | oops", "You take a jelly."],
  ["wake", "You are wide awake already."],
  // Scripts.
  ["# get bun", ""],
  ["if gem {say a} else if not bun {say b} else {say c}; z", 'You say, "c"\nYou wait a while.'],
  ["if a..b {z}", /^Syntax error/],
  ["alias k 'look $1'", /Leave the quotes out: "alias k look \$1"/],
  ["wait 99; z", /up to 60/],
])("%s", async (lines, reply) => {
  expect(await last(lines))[typeof reply === "string" ? "toBe" : "toMatch"](reply);
});

describe("what cannot be seen reads as what is not there", () => {
  test.each([
    ["get rub", "get rab"],
    ["ge ge", "ge gi"],
    ["look safe.ge", "look safe.gi"],
    ["go to vault", "go to vaust"],
    ["travel loft", "travel lift"],
    ["n | d | get cur", "n | d | get car"],
    ["n | d | currant", "n | d | carrant"],
  ])("%s", async (real, unreal) => {
    const word = (lines) => lines.split(/[ .]/).at(-1);
    expect((await last(real)).replace(`"${word(real)}"`, "")).toBe(
      (await last(unreal)).replace(`"${word(unreal)}"`, ""),
    );
  });

  test("no guess is made in the dark", async () => {
    expect(await last("n | d | eat")).toBe("What do you want to eat?");
  });
});

test("the words in sight follow what comes, goes and is opened", async () => {
  const { guest } = openWorld(FARM);
  const [ann, bob] = [await guest("ann"), await guest("bob")];
  expect(await ann.send("x ge")).toBe('You see no "ge" here.');
  expect(await ann.send("open safe", "x ge")).toMatch(/^A gem/);
  await bob.send("get gem", "n");
  expect(await ann.send("x ge")).toBe('You see no "ge" here.');
  await bob.send("s", "put gem in sack");
  expect(await ann.send("x ge")).toMatch(/^A gem/);
});

test("a module adds synonyms, and its interpreter is asked once, only about what is not understood", async () => {
  const { guest, world } = openWorld(FARM);
  const asked = [];
  const synonyms = [{ forms: ["yoink ...", "make off with ..."], means: "get ..." }];
  world.registry(DIALECTS).add("slang", { name: "slang", synonyms });
  const interpret = (_, line, plain) => {
    asked.push([line, plain]);
    return plain === "tidy up" ? { instead: "drop all" } : "ignored";
  };
  world.registry(INTERPRETERS).add("tidy", { name: "tidy", stage: "unknown", interpret }, 10);
  const ann = await guest("ann");
  expect(await ann.send("make off with the oats from the sack")).toBe("You take some oats.");
  expect(await ann.send("please tidy up now!")).toBe("You drop some oats.");
  expect(await ann.send("yoink unicorn quickly")).toBe('You see no "unicorn" here.');
  expect(asked).toEqual([
    ["please tidy up now!", "tidy up"],
    ["yoink unicorn quickly", "yoink unicorn"],
  ]);
});

test("a context never comes back on itself", async () => {
  const { guest } = openWorld(FARM);
  const [ann] = [await guest("ann"), await guest("bob")];
  await ann.send("look me", "look users.bob", "look users.bob.e", "look users.bob.e");
  expect(ann.prompt).toBe("users.bob.e> ");
  await ann.send("look bob");
  expect(ann.prompt).toBe("here.bob> ");
});

test("a room is travelled to by its number, once it has been seen", async () => {
  const { guest, world } = openWorld(FARM);
  const ann = await guest("ann");
  const line = `travel #${world.find("/farm/loft").id}`;
  expect(await ann.send(line)).toMatch(/^You know no way/);
  await ann.send("2n", "2s", line);
  expect(ann.entity.env.name).toBe("The Loft");
});

test("followers keep up, and others hear what is theirs to hear", async () => {
  const { guest } = openWorld(FARM);
  const [ann, bob, cy] = [await guest("ann"), await guest("bob"), await guest("cy")];
  await ann.send("get bun", "give bun silently to bob", "say to bob nice day");
  expect(bob.heard()).toContain('Ann gives you a currant bun.\nAnn says to you, "nice day"');
  expect(cy.heard()).toBe('Ann takes a currant bun.\nAnn says to Bob, "nice day"');
  await bob.send("follow ann");
  await ann.send("n;n");
  expect(bob.entity.env.name).toBe("The Loft");
  cy.heard();
  await ann.send("yell hello", "n", "shout far");
  expect(cy.heard()).toBe('Ann shouts from nearby, "hello"');
});

test("a pause holds the rest of the line, until it is over or stopped", async () => {
  const { guest, wait, engine } = openWorld(FARM);
  const ann = await guest("ann");
  ann.connection.input("z; wait 2; wave; wait 5; z");
  await engine.settled();
  await wait(1999);
  expect(ann.heard()).toBe("You wait a while.");
  await wait(1);
  expect(ann.heard()).toBe("You wave.");
  await ann.send("stop");
  await wait(9000);
  expect(ann.heard()).toBe("");
});

test("a program's clock moves through a pause by itself", async () => {
  const running = await runWorld({ areas: folderOf(FARM), now: 0 });
  expect((await (await running.join("ann")).send("wait 2; wave")).text).toBe("You wave.");
  expect(running.now).toBe(2000);
  await running.close();
});

test.each([
  ["get bu", ["bun"]],
  ["get currant b", ["bun"]],
  ["get oa", ["oats"]],
  ["get be", ["bed", "bell"]],
  ["eat b", ["bun"]],
  ["look cur", ["currant bun"]],
  ["get ge", []],
  ["get ru", []],
  ["ask goat about m", ["milk"]],
  ["look users.a", ["users.ann"]],
])("completes %s", async (line, candidates) => {
  const ann = await openWorld(FARM).guest("ann");
  expect(ann.connection.complete(line).candidates).toEqual(candidates);
});

test("no jumble of words, in any place, makes a turn fail or run out of work", async () => {
  const { guest, errors } = openWorld(FARM);
  const [ann] = [await guest("ann"), await guest("bob")];
  const words =
    `get give put go look l say tell ask use open feed oops if enter leave travel dro ea n 3s d in on to with out of up
    and all except the my it bun sack safe goat bob mural.ship users.bob loudly quietly please , . ; " ( \\ # $1 ! ? \ufffc`.split(
      /\s+/,
    );
  const random = seededRandom(14);
  const word = () => words[Math.floor(random() * words.length)];
  for (let n = 0; n < 1500; n++) {
    const line = Array.from({ length: n % 50 ? 1 + (n % 5) : 45 }, word).join(" ");
    ann.connection.complete(line);
    expect(await ann.send(line), line).not.toMatch(/went wrong|too much work|no end/);
  }
  expect(errors).toEqual([]);
});
