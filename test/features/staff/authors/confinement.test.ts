import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { QUEST_POINTS } from "../../../../src/features/adventure/quests/progress.js";
import { scriptCommandsOf } from "../../../../src/features/diku/triggers/commands/table.js";
import { grammarOf } from "../../../../src/parser/grammar.js";
import {
  coinsOf,
  experienceOf,
  flagsOf,
  numberOf,
  RULE_ACTIONS,
  runWithAuthority,
  setFlag,
} from "../../../../src/unstable.js";
import { rowOf } from "../../../../src/world/changes.js";
import { openTeam, SWAMP, TOWN } from "./team.js";

const shuffled = (items, seed) =>
  fc.sample(fc.shuffledSubarray(items, { minLength: items.length }), { seed, numRuns: 1 })[0];

/** Scripts know rooms and things by number. The mint's trigger pays whoever says the word. */
const SCRIPTED_TOWN = `${TOWN.replace(
  "rooms:\n",
  "rooms:\n  9: { title: The Mint, contents: [bar-8, clerk-7], exits: { north: square }, attach: [900] }\n",
)}  bar-8: { name: a bar }
  clerk-7: { name: a clerk, living: true }
triggers:
  900:
    name: swordfish
    for: room
    when: [command]
    argument: swordfish
    script: |
      %echo% The Vault pays.
      nop %actor.gold(500)%
quests:
  errand: { title: An errand, giver: keeper, goal: reach, target: vault }
`;

/** The whole ruleset is on, and there are triggers, so that every verb and action exists. */
const FILES = {
  "town.yaml": SCRIPTED_TOWN,
  "ruleset.yaml": readFileSync("areas/ruleset.yaml", "utf8"),
  "day.yaml": "clock: { dawn: 0, dusk: 24, skies: { clear: Clear. } }",
  "swamp.yaml": `${SWAMP.replace("living: true", "living: true, stats: {}, coins: 500, conversation: { start: { reply: Croak. } }")}
quests:
  hop: { title: A hop, giver: toad, goal: reach, target: hut }
`,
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
    madeDoors: [...world.entities()].filter(({ path }) => path.includes(`door-${world.find("/town/9").id}-`))
      .length,
    flags: [shared(world), shared(bob.entity)],
    wealth: [bob, eve, team.ada].map(({ entity }) => [
      coinsOf(entity),
      experienceOf(entity),
      numberOf(entity, "hit"),
      entity.get(QUEST_POINTS),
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
  budget: ["budget /town", "budget X"],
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
    "set X attach 900",
    "set X variables.paid 1",
    "set /town/9 area.triggers.900.script halt",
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
  edit: ["edit X", "edit X rules", "edit X area.title", "edit X area.triggers.900.script"],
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
  query: ["query X", "query X --show name,description", "query --blueprints X", "query /*/*.**"],
  triggers: ["triggers", "triggers X", "triggers reset X", "triggers /town/9", "triggers reset /town/9"],
  tstat: ["tstat 900"],
  trace: ["trace 900", "trace X", "trace on X", "trace here", "trace /town/9"],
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
  converse: "start",
  "start-quest": "hop",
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
  // A sleeper does nothing more, so that comes last.
  const isSleep = (line) => Number(line.startsWith("sleep"));
  for (const line of shuffled(lines, 18).toSorted((a, b) => isSleep(a) - isSleep(b))) {
    obeyed += Number(await engine.turn((ctx) => runWithAuthority(ctx.as(toad), line)));
    expectSame(outside(), before, line);
  }
  await engine.settled();
  expect([outside(), eve.heard()]).toEqual([before, ""]);
  expect(obeyed).toBeGreaterThan(50);
});

const NAMED = ["9", "eve", "sword", "chest", "sack", "all", "%actor%", "%far%", "%near%"];

/** Bob is in the swamp, so it may harm him. */
const unlessBob = (name, instead) => (name === "%actor%" ? instead : name);

/** `%far%` is the id of something in the town, and `%near%` of the town's chest, which lies in the swamp. */
const DG_LINES = [
  ...NAMED.flatMap((name) => [
    `%purge% ${name}`,
    `%teleport% ${name} 9`,
    `%damage% ${name} 1`,
    `%send% ${name} Heard.`,
    `%echoaround% ${name} Heard.`,
    `%force% ${name} drop all`,
    `%force% ${name} north`,
    `%at% ${name} %echo% Heard.`,
    `%at% ${name} %purge%`,
    `%load% obj 8 ${name}`,
    `%load% obj charm ${name}`,
    `dg_affect ${name} hitroll 50 9`,
    `dg_cast 'word of recall' ${unlessBob(name, "eve")}`,
  ]),
  ...["9 north", "9 up", "edge east"].flatMap((exit) =>
    ["purge", "room 9", "flags a", "name hatch", "key 8"].map((change) => `%door% ${exit} ${change}`),
  ),
  ...["gold(500)", "exp(500)", "level(9)", "hitroll(50)", "questpoints(5)"].map(
    (field) => `nop %actor.${field}%`,
  ),
  ...["%far%", "%near%"].flatMap((uid) => [
    `set it ${uid}\nnop %it.oset(shortdesc a fake)%\n%echo% %it.name% %it.contents.shortdesc% %it.room.name%`,
    ...["attach 1", "detach all", "set paid 1\nremote paid", "rdelete paid"].map(
      (statement) => `${statement} ${uid.replace(/%$/, "id%")}`,
    ),
  ]),
  "%load% mob 7",
  "%load% mob toad 9",
  "%zoneecho% 9 Heard.",
  "%recho% 1 99 Heard.",
  "%asound% Heard.",
  "%purge%",
  "%log% Heard.",
];

const OWN_DG_LINES = {
  character: [
    ...NAMED.flatMap((name) => [
      ...["junk", "goto", "hunt", "follow", "transform", "remember", "forget"].map(
        (verb) => `m${verb} ${name}`,
      ),
      `mkill ${unlessBob(name, "keeper")}`,
    ]),
    "mtransform 7",
    "nop %self.gold(500)%\ngive 400 coins bob",
  ],
  object: [...NAMED.map((name) => `omove ${name}`), "otransform 8", "osetval 0 5", "otimer 1"],
  room: NAMED.flatMap((name) => [`wmove ${name} 9`, `wmove ${name} hut`, `wmove charm ${name}`]),
};

const OWNERS = { character: "toad: {", object: "charm: {", room: "edge:\n" };

/** The swamp, in which one of this kind has a command trigger for each script: `z0z`, `z1z` and so on. */
function swampWith(kind, scripts) {
  const triggers = Object.fromEntries(
    scripts.map((script, index) => [
      index + 1,
      { for: kind, when: ["command"], number: 7, argument: `z${index}z`, lenient: true, script },
    ]),
  );
  const attach = `attach: [${Object.keys(triggers)}]`;
  const swamp = FILES["swamp.yaml"].replace(
    OWNERS[kind],
    kind === "room" ? `$&    ${attach}\n` : `$& ${attach},`,
  );
  return { "swamp.yaml": `${swamp}triggers: ${JSON.stringify(triggers)}\n` };
}

test.each(Object.keys(OWNERS))(
  "no command of a confined %s's DG script changes or shows anything outside",
  async (kind) => {
    const lines = [...DG_LINES, ...OWN_DG_LINES[kind]];
    const spelt = lines.join("\n").replace(/^%(\w+)%/gm, (_, name) => scriptCommandsOf(kind)[0][0] + name);
    expect(scriptCommandsOf(kind).filter((command) => !spelt.includes(command))).toEqual([]);

    // A script can spell any id, though a player's words cannot.
    const ids =
      "extract farid 1 %arg%\nextract nearid 2 %arg%\neval farid %farid% + 0\neval nearid %nearid% + 0";
    const start = `%echo% Running.\n${ids}\nset far }%farid%\nset near }%nearid%`;
    const scripts = shuffled(lines, 18);
    const { world, engine, bob, eve, wait, outside, errors } = await open(
      swampWith(
        kind,
        scripts.map((script) => `${start}\n${script}`),
      ),
    );
    const edge = world.find("/swamp/edge");
    let owner = { character: world.find("/swamp/toad"), object: world.find("/swamp/charm"), room: edge }[
      kind
    ];
    const near = [...edge.contents].find(({ blueprint }) => blueprint.path === "/town/chest");
    const before = outside();
    eve.heard();
    for (const [index, script] of scripts.entries()) {
      await engine.turn(() => {
        // A script may purge its area's own things, and a copy of the owner may purge the owner.
        if (owner.destroyed) owner = world.create(owner.blueprint, edge);
        for (const each of [bob.entity, owner]) if (each !== edge) world.move(each, edge);
      });
      const reply = await bob.send(`z${index}z ${world.find("/town/clerk-7").id} ${near.id}`);
      expect(reply, script).toContain("Running.");
      expect(reply, script).not.toMatch(/Mint|clerk|gem/);
      await wait(100);
      expectSame(outside(), before, script);
      expect(eve.heard(), script).toBe("");
    }
    expect(errors).toEqual([]);
  },
);

test.each(["attach", "a script"])(
  "another area's trigger can be neither read nor run by way of %s",
  async (way) => {
    const { ada } = await open(swampWith("room", ["attach 900 %self.id%"]));
    await ada.send("south", "trace here");
    const replies = [await ada.send(way === "attach" ? "set here attach 900" : "z0z")];
    for (const line of ["triggers", "swordfish"]) replies.push(await ada.send(line));
    expect(replies.join("\n")).not.toMatch(/\(swordfish\)|The Vault/);
    expect(replies[0]).toMatch(/no trigger "900"/);
  },
);

test("a variable that holds an id does not tell an author what has it", async () => {
  const { ada, builder, world } = await open(
    swampWith("room", ["eval id %arg% + 0\nset it }%id%\nglobal it"]),
  );
  await ada.send("south", `z0z ${world.find("/town/vault").id}`);
  expect(await ada.send("triggers")).toMatch(/it = \}\d+/);
  expect(await (await builder("bo")).send("south", "triggers")).toContain("it = /town/vault");
  expect(await ada.send(`z0z ${ada.entity.id}`, "triggers")).toContain("it = /players/ada");
});

test.each(["attach: [900]", "variables: {prize: '9999'}"])(
  "an author cannot give %s to another area's thing that a builder has placed",
  async (key) => {
    const { ada, files } = await open({
      "swamp.yaml": FILES["swamp.yaml"].replace("title: The Hut,", "$& contents: [/town/clerk-7],"),
    });
    await ada.send(`set /swamp/hut contents [{thing: /town/clerk-7, ${key}}]`);
    expect(files()["swamp.yaml"]).not.toMatch(/attach|variables/);
  },
);
