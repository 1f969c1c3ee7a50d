import { expect, test } from "vitest";
import { wound } from "../../../src/features/adventure/combat/index.js";
import { changeVital, experienceOf, vitalOf } from "../../../src/features/adventure/vitals/index.js";
import { connect } from "../../support/world.js";
import { playIn } from "../diku/triggers/support.js";
import { openArena, RULESET } from "./arena.js";

const TOWN = `start: square
rooms:
  square:
    title: Square
    shop: { sells: [pup, quake, charmer, hexer, bag, gem] }
    contents: [cart, boat, raft, key, idol]
    exits: { south: chasm, north: lake, east: den, west: chapel, up: fumes, down: { to: cell, door: grate } }
    rules:
      - { on: say, words: sink, do: { destroy: raft } }
      - { on: say, words: burn, do: { destroy: bag } }
  chasm: { title: Chasm, deadly: true }
  fumes: { title: Fumes, exits: { down: square }, rules: { on: enter, unless: { has: gem }, do: { hurt: 999 } } }
  cell: { title: Cell, exits: { up: { to: square, door: grate } } }
  chapel: { title: Chapel, peaceful: true, exits: { east: square } }
  den:
    title: Den
    exits: { west: square }
    contents: [wolf]
    rules:
      - { on: say, words: twice, do: [{ hurt: 999 }, { hurt: 999 }] }
      - { on: say, words: later, do: [{ hurt: 999 }, { wait: 2s }, { hurt: 999 }] }
  lake: { title: Lake, terrain: deep-water, exits: { south: square, north: island } }
  island: { title: Island, exits: { south: lake, north: hill } }
  hill: { title: Hill, exits: { south: island } }
doors:
  grate: { name: a grate, key: key }
things:
  key: { name: a key }
  gem: { name: a gem, cost: 1 }
  bag: { name: a bag, cost: 1, container: { open: true } }
  idol: { name: an idol, rules: { on: drop, refuse: It clings to you. } }
  cart: { name: a cart, surface: true, enterable: { moves: true } }
  boat: { name: a boat, surface: true, boat: true, enterable: { seats: 2, moves: true } }
  raft: { name: a raft, surface: true, enterable: true, contents: [plank] }
  plank: { name: a plank }
  pup: { name: a pup, living: true, stats: { hp: 500 }, cost: 1 }
  wolf: { name: a wolf, living: true, stats: { level: 1, hp: 5000, damage: 0 } }
  quake: { name: a rod, cost: 1, magic: { kind: staff, spells: earthquake, charges: 9 } }
  charmer: { name: a flute, cost: 1, magic: { kind: wand, spells: charm, level: 30, charges: 99 } }
  hexer: { name: a bone, cost: 1, magic: { kind: wand, spells: hex, charges: 9 } }
`;

async function town(players = "consent", area = TOWN) {
  const ruleset = RULESET.replace(/^spells:$/m, "spells:\n  hex: { effect: blinded }").replace(
    "players: consent",
    `players: ${players}`,
  );
  const opened = openArena({ "arena.yaml": area, "ruleset.yaml": ruleset });
  const corpses = () => opened.world.instances("/-/corpse").size;
  return { ...opened, corpses, ada: await opened.player("ada", 100), bo: await opened.player("bo", 100) };
}
const whereIs = ({ entity }) => entity.outermost.name;

test("a player joins a group only when both have asked", async () => {
  const { ada, bo } = await town();
  await bo.send("follow ada");
  expect(await ada.send("group bo")).toBe("You invite Bo into your group.");
  expect(bo.heard()).toBe('Ada invites you into a group. Type "group ada" to agree.');
  expect(await ada.send("group")).toBe("You are not in a group.");
  expect(await bo.send("group ada")).toBe("Ada takes you into the group.");
  await bo.send("ungroup");
  expect(await ada.send("group bo", "group")).toBe("You are not in a group.");
});

test("a corpse is emptied by consent, which a group does not give", async () => {
  const { ada, bo } = await town();
  await bo.send("buy gem", "follow ada", "group ada");
  await ada.send("group bo");
  await bo.send("south");
  expect(await ada.send("loot")).toContain("What is in that corpse is Bo's.");
  await bo.send("consent ada", "consent ada");
  expect(await ada.send("loot")).toContain("What is in that corpse is Bo's.");
  await bo.send("consent ada");
  expect(await ada.send("loot")).toMatch(/You take.*gem/s);
});

test.each([
  ["follow ada", "enter cart; south"],
  ["follow ada", "south"],
  ["follow ada", "buy gem|up"],
  ["enter cart", "buy gem|enter cart; up"],
])("one who has typed %j is not led to their death by %j", async (trust, lead) => {
  const { ada, bo, engine } = await town();
  await bo.send(trust);
  await ada.send(...lead.split("|"));
  await engine.settled();
  expect(bo.heard()).toContain("you draw back just in time");
  expect(whereIs(bo)).toBe("Square");
  expect(await bo.send("score")).toMatch(/28 of 28.*100 coins/s);
});

const SLOW_TRAPS = {
  rule: () => {
    const rules = [{ on: "enter", unless: { has: "cap-2" }, do: [{ wait: "2s" }, { hurt: 999 }] }];
    return playIn([], { rooms: yardWith({ rules }) });
  },
  // The leader sets it off, and it is still waiting when the follower comes in.
  script: () => playIn([{ on: "2", when: "enter", number: 100, script: "wait 2 s\n%damage% bo 999" }]),
};
const yardWith = (lodge) => ({
  1: { title: "The Yard", exits: { north: 2 }, contents: ["cap-2"] },
  2: { title: "The Lodge", exits: { south: 1 }, ...lodge },
});

test.each(Object.keys(SLOW_TRAPS))("a %s that waits kills only one who chose to walk in", async (kind) => {
  const { ada, guest, wait, world } = await SLOW_TRAPS[kind]();
  const bo = await guest("bo");
  await bo.send("follow ada");
  await ada.send("get cap", "north");
  await wait(1000);
  await bo.send("look");
  await wait(1000);
  expect(bo.heard()).toContain("you draw back just in time");
  expect(whereIs(bo)).toBe("The Yard");
  await ada.send("south", "north");
  await wait(1000);
  await ada.send("south");
  await wait(1000);
  expect(world.instances("/-/corpse").size).toBe(0);
  await bo.send("north");
  await wait(2000);
  expect(bo.heard()).toContain("You are dead");
});

test("a passenger is spared by a trap that waits", async () => {
  const slow = TOWN.replace("do: { hurt: 999 }", "do: [{ wait: 2s }, { hurt: 999 }]");
  const { ada, bo, wait } = await town("consent", slow);
  await bo.send("enter cart");
  await ada.send("buy gem", "enter cart; up");
  await wait(2000);
  expect([ada, bo].map(whereIs)).toEqual(["Fumes", "Square"]);
  expect(bo.heard()).toContain("you draw back just in time");
});

/** Ada wounds a troll until one more blow will kill it. */
async function nearlyDeadTroll() {
  const things = {
    troll: { name: "a troll", living: true, stats: { hp: 50, damage: 0, armour: -50, experience: 60 } },
  };
  const rooms = { 1: { title: "The Yard", contents: ["troll"] } };
  const game = await playIn([], { rooms, things, fights: { chance: 100, unarmed: 7 } });
  const troll = game.world.find("/yard/troll");
  await game.ada.send("kill troll");
  while (vitalOf(troll, "hp") > 7) await game.wait(2000);
  return { ...game, troll, bo: await game.guest("bo") };
}

test("a kill is theirs who did most of it, whoever strikes last", async () => {
  const { ada, bo } = await nearlyDeadTroll();
  expect(await bo.send("kill troll")).toContain("is dead");
  expect([ada, bo].map(({ entity }) => experienceOf(entity))).toEqual([60, 0]);
});

test("a group's wounds count together", async () => {
  const { ada, bo, troll, engine, guest } = await nearlyDeadTroll();
  const cy = await guest("cy");
  await cy.send("follow bo", "group bo");
  await bo.send("group cy");
  await engine.turn((ctx) => {
    changeVital(ctx, troll, "hp", 50);
    wound(ctx, troll, 20, ada.entity);
    for (const { entity } of [bo, cy]) wound(ctx, troll, 14, entity);
  });
  await bo.send("kill troll");
  expect(troll.destroyed).toBe(true);
  expect([ada, bo, cy].map(({ entity }) => experienceOf(entity))).toEqual([0, 30, 30]);
});

test("wounds that have healed give no claim to a kill", async () => {
  const { ada, bo, troll, engine } = await nearlyDeadTroll();
  await engine.turn((ctx) => {
    changeVital(ctx, troll, "hp", 50);
    wound(ctx, troll, 44, bo.entity);
  });
  await bo.send("kill troll");
  expect([ada, bo].map(({ entity }) => experienceOf(entity))).toEqual([0, 60]);
});

test.each(["twice", "later"])("a rule that deals lethal damage %s kills once", async (word) => {
  const { ada, wait, corpses } = await town();
  await ada.send("east", `say ${word}`);
  await wait(3000);
  expect(corpses()).toBe(1);
  await ada.send("east", "say twice");
  expect(corpses()).toBe(2);
});

test("another's pet is harmed only where its owner could be", async () => {
  const { ada, bo, world } = await town();
  await bo.send("buy pup");
  await ada.send("buy flute", "buy rod");
  for (const line of ["kill pup", "zap flute at pup"])
    expect(await ada.send(line)).toContain("The pup is with Bo. Bo has not agreed");
  expect(await ada.send("zap rod")).not.toContain("pup");
  expect(await bo.send("order pup duel ada")).toBe("The pup cannot do that.");
  await bo.send("duel ada");
  expect(await ada.send("kill pup")).toContain("You attack the pup!");
  expect(world.instances("/arena/pup").size).toBe(1);
});

test("a spell at all foes spares a group-mate's pet even where players always fight", async () => {
  const { ada, bo, wait } = await town("always");
  await bo.send("buy pup", "follow ada", "group ada");
  expect(await ada.send("buy rod", "group bo", "zap rod")).not.toContain("pup");
  await wait(4000);
  expect(await ada.send("ungroup", "zap rod")).toContain("throws the pup down");
});

test("a friend's spell that harms, a gift that clings and a locked door all need consent", async () => {
  const { ada, bo } = await town();
  await ada.send("buy bone", "get idol", "get key");
  expect(await ada.send("zap bone at bo")).toContain("That spell would harm Bo.");
  expect(await ada.send("give idol to bo")).toContain("Bo could not put the idol down again.");
  await bo.send("open grate", "down", "close grate");
  expect(await ada.send("lock grate")).toBe("That would lock someone in.");
  await bo.send("consent ada");
  expect(await ada.send("lock grate")).toContain("You lock the grate");
  await ada.send("unlock grate");
  await bo.send("open grate", "up", "consent ada", "close grate");
  expect(await ada.send("lock grate")).toContain("You lock the grate");
  await bo.send("consent ada");
  expect(await ada.send("give idol to bo")).toBe("You give an idol to Bo.");
  await ada.send("zap bone at bo");
  expect(await bo.send("look")).toContain("You are blind.");
});

test.each(["", "quit", "order wolf unfollow"])("a charmed character goes home after %j", async (line) => {
  const { ada, world, wait, keepTrying, engine } = await town();
  await ada.send("buy flute", "east");
  await keepTrying(ada, "zap flute at wolf", /^(?!.*shakes).*smile/s);
  await ada.send("west", "west");
  await engine.settled();
  const wolf = world.find("/arena/wolf");
  expect(wolf.env.name).toBe("Chapel");
  if (line) await ada.send(line);
  else {
    await wait(21 * 60_000);
    expect(ada.heard()).toContain("The wolf is no longer under your charm.");
  }
  expect(wolf.env.name).toBe("Den");
});

test("an order is never taken for a purchase", async () => {
  const { ada } = await town();
  expect(await ada.send("order gem")).toContain("You buy");
  expect(await ada.send("order a gem")).toContain("You buy");
  expect(await ada.send("order followers stand")).toBe("No one here takes orders from you.");
  expect(await ada.send("order wolf stand")).toBe('No one here called "wolf" takes orders from you.');
  expect(await ada.send("buy pup", "order followers sit")).toContain("The pup sits");
  expect(await ada.send("order followers to stand")).toContain("The pup ");
  expect(await ada.send("order pup west", "order pup stand")).toBe("The pup is not here.");
});

test("a pet takes a free seat, and is missed if there is none", async () => {
  const { ada, bo, world, engine } = await town();
  expect(await ada.send("buy pup", "enter boat", "north")).toContain("The pup gets onto the boat.");
  await ada.send("north", "out", "north");
  await engine.settled();
  expect(world.find("/arena/pup").env.name).toBe("Hill");
  await ada.send("south", "enter boat", "south", "south", "out", "enter boat");
  await bo.send("enter boat");
  expect(await ada.send("north")).toContain("The pup is left behind.");
});

test("a rider who was away while the boat was carried off wakes where they set out", async () => {
  const { ada, bo, engine } = await town();
  await bo.send("register correct horse", "enter boat", "quit");
  await ada.send("enter boat", "north", "north", "out", "get boat", "south");
  const back = await connect(engine, "connect bo correct horse");
  expect(back.arrival).toContain("back to Square");
  expect(whereIs(back)).toBe("Square");
});

test.each(["enter boat; south", "get boat"])("home rescues one who is stranded by %j", async (line) => {
  const { ada, bo, engine } = await town();
  await bo.send("enter boat");
  await ada.send("enter boat", "north", "north", "out");
  expect(await bo.send("out", "north", "unstrand")).toBe("You are not stranded.");
  await ada.send(line);
  await engine.settled();
  expect(bo.heard()).toContain('You are stranded. Type "home"');
  await bo.send("home");
  expect(whereIs(bo)).toBe("Square");
});

test("what a player put in a holder outlasts a rule that destroys it", async () => {
  const { ada, world } = await town();
  await ada.send("buy gem", "put gem on raft", "say sink");
  const gem = world.find("/arena/gem");
  expect([gem.env.name, world.find("/arena/raft"), world.find("/arena/plank")]).toEqual([
    "Square",
    undefined,
    undefined,
  ]);
  await ada.send("buy bag", "put gem in bag", "say burn");
  expect([gem.env, world.find("/arena/bag")]).toEqual([ada.entity, undefined]);
});

test.each(["", "wait 1 sec\n"])(
  "a script that deals lethal damage twice kills once, with %j between",
  async (pause) => {
    const { ada, wait, world } = await playIn([
      { on: "2", script: `%damage% %actor% 999\n${pause}%damage% %actor% 999` },
    ]);
    await ada.send("north", "zap");
    await wait(3000);
    expect([...world.instances("/-/corpse")].map(({ env }) => env.name)).toEqual(["The Lodge"]);
  },
);
