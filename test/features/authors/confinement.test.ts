import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { grammarOf } from "../../../src/commands/parsing/parse.js";
import {
  coinsOf,
  experienceOf,
  flagsOf,
  numberOf,
  RULE_ACTIONS,
  runWithAuthority,
  setFlag,
} from "../../../src/index.js";
import { rowOf } from "../../../src/world/changes.js";
import { openTeam, SWAMP, TOWN } from "./team.js";

const shuffled = (items, seed) =>
  fc.sample(fc.shuffledSubarray(items, { minLength: items.length }), { seed, numRuns: 1 })[0];

/** The whole ruleset is on, so that every verb and action exists. */
const FILES = {
  "ruleset.yaml": readFileSync("areas/ruleset.yaml", "utf8"),
  "day.yaml": "clock: { dawn: 0, dusk: 24, skies: { clear: Clear. } }",
  "swamp.yaml": SWAMP.replace("living: true", "living: true, stats: {}, coins: 500"),
};

/** Comparing text first is much quicker. */
function expectSame(now, before, cause) {
  if (JSON.stringify(now) !== JSON.stringify(before)) expect(now, cause).toEqual(before);
}

/** Ada is the author of the swamp. Bob visits it with things from the town, and Eve stays in the town. */
async function open(more = {}) {
  const team = await openTeam({ ...FILES, ...more });
  const { world, engine, guest, admin, files } = team;
  const [bob, eve, zoe] = [await guest("bob"), await guest("eve"), await admin("zoe")];
  await zoe.send(
    "set /town/vault details.safe It opens to swordfish.",
    "south",
    "clone /town/sword",
    "put sword in sack",
    "clone /town/chest",
    "drop chest",
    "quit",
  );
  await eve.send("bug The word is swordfish.");
  await bob.send("get sword", "south");
  await engine.turn(() => {
    for (const holder of [world, bob.entity, eve.entity]) setFlag(holder, "paid", 1);
  });
  const isTowns = (entity) => entity.blueprint.path.startsWith("/town/");
  const stateOf = (entity) => {
    const { holder, fields, blueprint, id } = rowOf(entity);
    // What lies in the swamp's own containers falls to the floor when they go.
    const isLoose =
      entity.isClone && entity.outermost.path.startsWith("/swamp/") && !entity.isWithin(bob.entity);
    return { id, blueprint, fields, holder: isLoose ? entity.outermost.id : holder };
  };
  const shared = (holder) => flagsOf(holder).filter(([name]) => !name.startsWith("/"));
  const outside = () => ({
    file: files()["town.yaml"],
    start: world.definitions.start,
    standing: [world.definitions.areas.get("/swamp").authors, world.definitions.areas.get("/swamp").trusted],
    others: Object.keys(files()).filter((name) => !/^(?:swamp|home.ada)\.yaml/.test(name)),
    entities: [...world.entities()]
      .filter((entity) => entity !== team.ada.entity && !entity.isWithin(team.ada.entity))
      .filter((entity) => isTowns(entity) || isTowns(entity.outermost))
      .map(stateOf)
      .sort((a, b) => a.id - b.id),
    flags: [shared(world), shared(bob.entity)],
    wealth: [bob, eve, team.ada].map(({ entity }) => [
      coinsOf(entity),
      experienceOf(entity),
      numberOf(entity, "hit"),
    ]),
    secrets: bob.entity.saved?.revealed?.filter((key) => key.startsWith("/town")) ?? [],
    bobIsInTheSwamp: bob.entity.outermost.path.startsWith("/swamp/"),
  });
  return { ...team, bob, eve, outside };
}

const TARGETS = [
  "/town/vault",
  "/town/gem",
  "/town/*",
  "/town/gate",
  "sword",
  "chest",
  "users.eve",
  "users.eve.e.all",
  "bob.sword",
];

/** For each verb that an author has, the ways to aim it at `X`. */
const ATTEMPTS = {
  dig: ["dig west /town/annex The Annex", "dig /town/annex", "dig ~eve/den", "dig west /new/room"],
  link: ["link west to X", "link --one-way west to X", "link --door west to X"],
  create: ["create /town/axe an axe", "create --unplaced /town/ an axe"],
  describe: ["describe X Mine now."],
  set: [
    "set X weight 9",
    "set X area.title Mine",
    "set /swamp/charm extends X",
    "set /swamp/sack contents X",
    "set /swamp/hut exits.west X",
    "set /swamp/hut exits.up {to: edge, door: X}",
    "set /swamp/charm was /town/old-key",
    "set /swamp/hut area.was /town",
    "set /swamp/hut area.start hut",
    "set /swamp/hut area.trusted yes",
    "set /swamp/hut area.things.copy {extends: X}",
    "set east locked no",
  ],
  unset: ["unset X name", "unset /swamp/hut area.authors", "unset east key"],
  clone: ["clone X", "clone X in /swamp/hut", "clone /swamp/charm in X"],
  destroy: ["destroy X", "destroy --force X", "destroy --force --blueprint X"],
  stat: ["stat X"],
  expand: ['expand --context "" --blueprints X'],
  goto: ["goto /town/vault", "goto /town/gem"],
  progress: [
    "progress X set paid = 2",
    "progress eve reset",
    "progress world reset",
    "progress bob clear paid",
  ],
  authors: ["authors add ada to /town", "authors remove ada from /swamp"],
  edit: ["edit X", "edit X rules", "edit X area.title"],
  rule: [
    "rules X",
    "rule X add {on: look, do: {tell: Mine.}}",
    "rule X add",
    "rule X remove 1",
    "rule X change 1",
  ],
  edits: ["edits 1", "edits /town", "edits zoe"],
  revert: ["revert", "revert 1", "revert 2"],
  reports: ["reports", "reports 1", "reports close 1"],
  builders: [],
};

test.each(["/town/square", "/swamp/edge"])(
  "from %s, no building verb lets an author change or see into another area",
  async (room) => {
    const { ada, world, outside } = await open();
    const verbs = grammarOf(world).commands.filter(({ forAuthors }) => forAuthors);
    expect(Object.keys(ATTEMPTS).sort()).toEqual(verbs.map(({ verb }) => verb).sort());
    const extras =
      room === "/town/square"
        ? [
            "dig west",
            "create an axe",
            "describe here Mine.",
            "clone /swamp/charm",
            "destroy north",
            "destroy fountain",
            "stat",
          ]
        : [];
    const lines = [
      ...new Set(
        [...Object.values(ATTEMPTS).flat(), ...extras].flatMap((line) =>
          TARGETS.map((target) => line.replace("X", target)),
        ),
      ),
    ];
    await ada.send(`goto ${room}`);
    const before = outside();
    for (const line of shuffled(lines, 18)) {
      expect(await ada.send(line), line).not.toMatch(/swordfish|The Vault|a gem|gem#/);
      expect(ada.prompt, line).not.toMatch(/^edit/);
      expectSame(outside(), before, line);
      expect(ada.entity.outermost.path, line).toBe(room);
    }
    const made = [...world.definitions.blueprints.values()].filter(({ path }) => !path.startsWith("/town/"));
    expect(JSON.stringify(made).match(/\/town\/(?!square|gate)\w+/g)).toBeNull();
  },
);

const OSPECS = [
  "/town/vault",
  "/town/gem",
  "/town/gate",
  "/town/*",
  "users",
  "users.e",
  "$thing",
  "$player.all",
  "here.all",
  "sack",
];

/** For each action that a feature adds to rules, how to aim it. */
const ADDED = (target) => ({
  restock: target,
  hurt: "3",
  cast: "armour",
  affect: { with: "sanctified", for: "9h" },
});
const STEPS = (target) => [
  ...["say", "reply", "tell", "tell-room", "tell-others", "tell-area"].map((key) => ({ [key]: "Heard." })),
  ...["destroy", "open", "close", "lock", "unlock", "move"].map((key) => ({ [key]: target })),
  { move: { what: target, to: "hut" } },
  { move: { what: "charm", to: target } },
  ...Object.entries(ADDED(target)).map(([key, value]) => ({ [key]: value })),
  { clone: [{ thing: "charm", to: target }] },
  { clone: "/town/sword" },
  { set: [`${target}.paid = 5`, "paid = 5", "world.paid = 5", "thing.paid"] },
  { count: [`${target}.paid`, "paid + 2", "world.paid"] },
  { clear: ["paid", "world.paid"] },
  { reveal: ["/town/gem", { exit: "down", of: "/town/square" }] },
  { conceal: "/town/gem" },
  { call: "/town/reward" },
  { "for-each": target, do: [{ destroy: "$each" }, { set: "each.paid = 5" }, { tell: "Heard." }] },
  { "one-of": [{ unlock: target }] },
  { wait: "1s", destroy: target },
  { set: ["gold = 5000", "me.gold = 5000", "experience = 5000", `${target}.gold = 5000`] },
  { run: "give 5 coins to bob" },
  { run: "steal coins from bob" },
  { run: "north" },
  { run: "tell eve Heard." },
];

test("no action of a confined rule changes anything outside, even where an admin has written it", async () => {
  const { world, engine, admin, bob, eve, wait, outside } = await open();
  const zoe = await admin("zed");
  await zoe.send("goto /swamp/hut", "set /swamp/toad rules [{on: show, do: {say: Ready.}}]");
  expect(Object.keys(ADDED("")).sort()).toEqual(world.registry(RULE_ACTIONS).names().sort());
  async function perform(steps) {
    const rules = steps.map((step) => ({ on: "show", do: [step], continue: true }));
    if (!/Saved/.test(await zoe.send(`set /swamp/toad rules ${JSON.stringify(rules)}`))) return false;
    const home = world.find("/swamp/edge");
    await engine.turn(() => {
      for (const each of [bob.entity, world.find("/swamp/toad")]) world.move(each, home);
    });
    const before = outside();
    eve.heard();
    await bob.send("show sword to toad");
    await wait(2000);
    expectSame(outside(), before, JSON.stringify(steps));
    expect(eve.heard()).toBe("");
    return true;
  }
  let performed = 0;
  for (const target of shuffled(OSPECS, 18)) {
    const steps = shuffled(STEPS(target), 18);
    if (await perform(steps)) performed += steps.length;
    else for (const step of steps) performed += Number(await perform([step]));
  }
  expect(performed).toBeGreaterThan(0.85 * OSPECS.length * STEPS("").length);
});

test.each(["destroy: sack", "move: {what: sack, to: hut}"])(
  "%s leaves another area's things where they were",
  async (step) => {
    const { ada, world } = await open();
    await ada.send("south", `set charm rules [{on: use, do: {${step}}}]`, "use charm");
    const paths = [...world.find("/swamp/edge").contents].map(({ blueprint }) => blueprint.path);
    expect([paths.includes("/swamp/sack"), paths.includes("/town/sword")]).toEqual([false, true]);
  },
);

test("no command that a confined character runs changes anything outside", async () => {
  const { world, engine, eve, outside } = await open();
  const toad = world.find("/swamp/toad");
  const objects = [
    "",
    "north",
    "east",
    "gate",
    "all",
    "chest",
    "sword from sack",
    "sack",
    "sack to bob",
    "eve hello",
    "5 coins to bob",
    "sword from bob",
    "users.eve",
    "/town/gem",
  ];
  const lines = grammarOf(world).commands.flatMap(({ verb }) => objects.map((object) => `${verb} ${object}`));
  const before = outside();
  eve.heard();
  let obeyed = 0;
  for (const line of shuffled(lines, 18)) {
    obeyed += Number(await engine.turn((ctx) => runWithAuthority(ctx.as(toad), line)));
    expectSame(outside(), before, line);
  }
  await engine.settled();
  expect([outside(), eve.heard()]).toEqual([before, ""]);
  expect(obeyed).toBeGreaterThan(50);
});

const NAMED = ["9", "eve", "sword", "chest", "all", "%actor%"];
const DG_LINES = [
  ...NAMED.flatMap((name) => [
    ...["purge", "junk", "goto", "hunt", "follow", "transform"].map((command) => `m${command} ${name}`),
    `mkill ${name === "%actor%" ? "keeper" : name}`,
    `%teleport% ${name} 9`,
    `%damage% ${name} 1`,
    `%send% ${name} Heard.`,
    `%force% ${name} drop all`,
    `%force% ${name} north`,
    `%at% ${name} %echo% Heard.`,
    `%at% ${name} %purge%`,
    `%load% obj 8 ${name}`,
    `dg_affect ${name} hitroll 50 9`,
    `dg_cast 'word of recall' ${name === "%actor%" ? "eve" : name}`,
  ]),
  ...["purge", "room 9", "flags a"].map((change) => `%door% 9 north ${change}`),
  ...["gold(500)", "exp(500)", "level(9)", "hitroll(50)"].map((field) => `nop %actor.${field}%`),
  "nop %self.gold(500)%\ngive 400 coins bob",
  "%zoneecho% 9 Heard.",
  "%recho% 1 99 Heard.",
  "%asound% Heard.",
  "%purge%",
];

test("no command of a confined DG script changes anything outside", async () => {
  const scripts = shuffled(DG_LINES, 18);
  const triggers = Object.fromEntries(
    scripts.map((script, index) => [
      index + 1,
      {
        for: "character",
        when: ["command"],
        argument: `z${index}z`,
        lenient: true,
        script: `%echo% Running.\n${script}`,
      },
    ]),
  );
  const swamp = FILES["swamp.yaml"].replace("coins: 500", `coins: 500, attach: [${Object.keys(triggers)}]`);
  const numbered = TOWN.replace(
    "rooms:\n",
    "rooms:\n  9: { title: The Mint, contents: [bar-8], exits: { north: square } }\n",
  );
  const { world, engine, bob, eve, wait, outside } = await open({
    "swamp.yaml": `${swamp}triggers: ${JSON.stringify(triggers)}\n`,
    "town.yaml": `${numbered}  bar-8: { name: a bar }\n`,
  });
  const before = outside();
  eve.heard();
  for (const [index, script] of scripts.entries()) {
    await engine.turn(() => {
      for (const each of [bob.entity, world.find("/swamp/toad")]) world.move(each, world.find("/swamp/edge"));
    });
    expect(await bob.send(`z${index}z`), script).toContain("Running.");
    await wait(100);
    expectSame(outside(), before, script);
    expect(eve.heard(), script).toBe("");
  }
});
