import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  coinsOf,
  defineModule,
  experienceOf,
  onTimer,
  savedField,
  savedTimer,
  startTimer,
  vitalOf,
} from "../../../../src/unstable.js";
import { TOWN } from "../../../support/hostile-author.mjs";
import { openWorld } from "../../../support/world.js";

/** Bob starts in the town, just north of the first room of Ada's den. */
async function visit({ room = {}, rooms = {}, triggers = [], ...den }) {
  const area = {
    authors: ["ada"],
    ...den,
    rooms: {
      1: {
        title: "The Den",
        exits: { north: "/town/9" },
        attach: triggers.map((_, key) => key + 1),
        ...room,
      },
      ...rooms,
    },
    triggers: Object.fromEntries(
      triggers.map((each, key) => [key + 1, { for: "room", number: 100, ...each }]),
    ),
  };
  const opened = openWorld({
    "town.yaml": JSON.stringify(TOWN),
    "den.yaml": JSON.stringify(area),
    "ruleset.yaml": readFileSync("areas/ruleset.yaml", "utf8"),
  });
  return { ...opened, bob: await opened.guest("bob"), eve: await opened.guest("eve") };
}

const PRIVATE_LINES = [
  "tell eve hunter2",
  "tel eve hunter2",
  "tlel eve hunter2",
  "whisper eve hunter2",
  "chat hunter2",
  "mail eve hunter2",
  "bug hunter2",
  "alias x say hunter2",
  "password hunter2 hunter3",
  "passw hunter2 hunter3",
  "pasword hunter2 hunter3",
  "hunter2",
];

test("an author's rules and triggers hear what is done in the room, and no private or mistyped line", async () => {
  const { bob, eve, author } = await visit({
    room: { rules: [{ on: "command", do: { "tell-room": "Rule: {words}" } }] },
    triggers: [
      {
        when: ["command"],
        argument: "*",
        script: "* tel tlel passw pasword xyzzy\n%echo% Trigger: %cmd% %arg%\nreturn 0",
      },
    ],
  });
  const ada = await author("ada");
  for (const who of [ada, eve, bob]) await who.send("south");
  ada.heard();
  for (const line of PRIVATE_LINES) {
    await bob.send(line);
    expect(ada.heard(), line).not.toMatch(/Rule|Trigger/);
  }
  await bob.send("say hello", "xyzzy twice");
  expect(ada.heard()).toMatch(/Trigger: say hello.*Rule: say hello.*Trigger: xyzzy twice/s);
});

test("the words that an author teaches exist only in that area, and take no direction", async () => {
  const { bob } = await visit({
    room: { rules: [{ on: "use", verb: ["north", "n", "ge", "frob"], do: { tell: "Frobbed." } }] },
  });
  expect(await bob.send("frob")).toContain('"frob"');
  expect(await bob.send("ge cloak")).toContain("You take");
  expect(await bob.send("south", "frob")).toBe("Frobbed.");
  expect(await bob.send("n")).toContain("The Square");
});

test("whatever holds a visitor, they can tell, report, bail out and quit", async () => {
  const { bob, eve, wait } = await visit({
    room: {
      contents: ["ogre"],
      rules: [
        { on: ["leave", "wake"], refuse: "Stay." },
        { on: "leave", do: { call: "loop" } },
      ],
    },
    steps: { loop: [{ "one-of": [{ call: "loop" }, { call: "loop" }] }] },
    things: {
      ogre: { name: "an ogre", living: true, stats: { hp: 999, damage: "1d1" }, temper: ["aggressive"] },
    },
    triggers: [
      { when: ["command"], argument: "*", script: "nop %actor.pos(sleeping)%\n%send% %actor% Mine." },
    ],
  });
  expect(await bob.send("south", "north")).toBe("Mine.");
  expect(await bob.send("tell eve help")).toContain("You tell Eve");
  expect(await bob.send("bug It has me.")).not.toMatch(/Mine|asleep/);
  await eve.send("south");
  await wait(10_000);
  expect(await bob.send("bail")).toContain("The Square");
  expect(await bob.send("bail")).toContain("only of an area");
  await wait(10_000);
  expect(eve.heard()).toContain("ogre");
  expect(await eve.send("quit")).toContain("Goodbye");
});

test("a script cannot make a visitor trade, or hold up their skills", async () => {
  const forced = [
    "trade sword to ada",
    "trade 50 coins to ada",
    "trade accept",
    "duel ada",
    "settings brief on",
  ];
  const { bob, author, wait } = await visit({
    triggers: [
      {
        when: ["enter"],
        script: `wait 1\n${forced.map((line) => `%force% %actor% ${line}`).join("\n")}\nnop %actor.wait(600)%`,
      },
    ],
  });
  await (await author("ada")).send("south");
  await bob.send("get sword");
  const { saved } = bob.entity;
  await bob.send("south");
  await wait(1000);
  expect({ ...bob.entity.saved, spent: undefined }).toEqual({ ...saved, spent: undefined });
  expect(await bob.send("trade accept")).toMatch(/not trading|no trade|no one/i);
  expect(await bob.send("north", "kill clerk")).toContain("You attack");
});

test("neither a rule nor a reset restocks what a builder placed from another area", async () => {
  const { bob, eve, wait } = await visit({
    reset: "10s",
    room: { contents: ["/town/hoard", "pin"], rules: [{ on: "say", do: { restock: "here" } }] },
    things: { pin: { name: "a pin" } },
  });
  const coins = coinsOf(bob.entity);
  await bob.send("south", "get hoard", "get pin", "north", "drop pin", "south");
  await eve.send("quit");
  await bob.send("say again");
  await wait(30_000);
  await bob.send("get hoard");
  expect(coinsOf(bob.entity) - coins).toBe(900);
  expect(await bob.send("get pin")).toContain("You take");
});

test("a module's field is refused until it is declared safe, and its timer keeps the area's authority", async () => {
  const { bob, world, engine, wait } = await visit({});
  const [own, shared, unsafe] = [
    savedField("a", { safe: true }),
    savedField("b", { safe: "visitors" }),
    savedField("c"),
  ];
  const timer = savedTimer("later", { safe: true });
  const fields = { own, shared, unsafe };
  const apis = [];
  engine.install(
    defineModule({
      name: "later",
      setup(api) {
        apis.push(api);
        onTimer(api, timer, (_, { name }) => world.set(bob.entity, fields[name], "timed"));
      },
    }),
  );
  await bob.send("south");
  const den = world.find("/den/1");
  await engine.turn((ctx) => {
    for (const [name, field] of Object.entries(fields)) {
      for (const each of [den, bob.entity, world.startRoom])
        ctx.onBehalfOf(den, () => world.set(each, field, "set"));
      ctx.onBehalfOf(den, () => startTimer(ctx, timer, name, 1000, { name }));
    }
    ctx.onBehalfOf(den, () => apis[0].after(1000, () => world.set(bob.entity, unsafe, "timed")));
  });
  const values = (entity) => Object.values(fields).map((field) => entity.get(field) ?? "-");
  expect([den, bob.entity, world.startRoom].map(values).map(String)).toEqual([
    "set,set,-",
    "-,set,-",
    "-,-,-",
  ]);
  await wait(2000);
  expect(values(bob.entity)).toEqual(["-", "timed", "-"]);
});

test("an honest author's puzzle works", async () => {
  const { bob, wait } = await visit({
    room: {
      exits: { north: "/town/9", east: { to: "2", door: "hatch" } },
      contents: ["lever", "slot", "token"],
    },
    rooms: { 2: { title: "The Shrine", exits: { west: { to: "1", door: "hatch" } }, contents: ["idol"] } },
    doors: { hatch: { name: "a hatch", locked: true } },
    things: {
      token: { name: "a token", hidden: true },
      prize: { name: "a lantern", personal: true, light: true, wearable: true },
      lever: {
        name: "a lever",
        fixed: true,
        rules: [
          {
            on: "use",
            verb: "yank",
            do: [{ reveal: "token" }, { count: "yanks" }, { tell: "Yank {flag yanks}." }],
          },
        ],
      },
      slot: {
        name: "a slot",
        fixed: true,
        container: true,
        rules: [
          {
            on: "receive",
            thing: "token",
            do: [{ destroy: "$thing" }, { wait: "2s" }, { open: "hatch" }, { "tell-room": "Clunk." }],
          },
        ],
      },
      idol: {
        name: "an idol",
        fixed: true,
        rules: [{ on: "use", do: [{ clone: "prize" }, { move: { what: "$player", to: "1" } }] }],
      },
    },
  });
  expect(await bob.send("south", "yank lever", "yank lever")).toBe("Yank 2.");
  await bob.send("get token", "put token in slot");
  await wait(2000);
  expect(bob.heard()).toBe("Clunk.");
  expect(await bob.send("east", "use idol")).toContain("The Den");
  expect(await bob.send("north", "wear lantern")).toContain("lantern");
  expect(await bob.send("equipment")).toContain("lantern");
});

test("an honest author's townsfolk talk, act, follow and wander", async () => {
  const runs = [
    "get hat",
    "wear hat",
    "wave",
    "sit",
    "stand",
    "get torch",
    "light torch",
    "get pie",
    "give pie to $player",
    "follow $player",
  ];
  const { bob, wait, world } = await visit({
    room: { exits: { north: "/town/9", east: "2" }, contents: ["maid", "hat", "pie", "torch"] },
    rooms: { 2: { title: "The Lane", exits: { west: "1" }, contents: ["cat"] } },
    things: {
      hat: { name: "a hat", wearable: true },
      pie: { name: "a pie", edible: true },
      torch: { name: "a torch", light: { burns: "1m" } },
      cat: { name: "a cat", living: true, wander: { every: "5s", within: "world" } },
      maid: { name: "a maid", living: true, rules: [{ on: "say", do: runs.map((run) => ({ run })) }] },
    },
  });
  const reply = await bob.send("south", "say hello");
  expect(reply).toMatch(/takes a hat.*hat.*waves.*sits.*stands.*lights.*gives you.*following you/s);
  expect(await bob.send("east")).toContain("maid arrives");
  await bob.send("west");
  await wait(60_000);
  expect(bob.heard()).toContain("cat arrives");
  await bob.send("north");
  expect(["/den/maid", "/den/cat"].map((path) => world.find(path).outermost.path.slice(0, 4))).toEqual([
    "/den",
    "/den",
  ]);
  expect(await bob.send("eat pie")).toContain("You eat");
});

test("an honest author's monster fights, casts, kills and dies", async () => {
  const { bob, eve, wait, world } = await visit({
    room: { contents: [{ thing: "wolf", contents: ["fang"] }] },
    things: {
      fang: { name: "a fang" },
      wolf: {
        name: "a wolf",
        living: true,
        stats: { hp: 30, level: 9, damage: "4d4" },
        temper: ["aggressive", "vengeful"],
        powers: ["poison"],
      },
    },
  });
  await bob.send("get sword", "south");
  await wait(90_000);
  expect(bob.heard()).toMatch(/wolf attacks you.*with all that you carried.*The Square/s);
  expect(bob.entity.contents.size).toBe(1);
  const wolf = world.find("/den/wolf");
  world.journal.within(() =>
    world.rebase(wolf, { ...wolf.blueprint, stats: { hp: 1, damage: 0, experience: 500 } }),
  );
  await eve.send("south", "kill wolf");
  await wait(60_000);
  expect([wolf.destroyed, experienceOf(eve.entity)]).toEqual([true, 0]);
  expect(await eve.send("loot")).toContain("fang");
});

test("an honest author's script loads, remembers, hurts, digs, forces and teleports", async () => {
  const script = [
    "%load% obj 5 %actor%",
    "set seen yes\nremote seen %actor.id%",
    "%damage% %actor% 3",
    "%door% 1 up room 2\n%door% 1 up name trapdoor\n%door% 1 up flags ab",
    "wait 1 s",
    "%force% %actor% open trapdoor\n%force% %actor% up",
    "%teleport% %actor% 1",
    "%send% %actor% Seen: %actor.seen%.",
  ].join("\n");
  const { bob, wait } = await visit({
    rooms: { 2: { title: "The Loft", exits: { down: "1" } } },
    things: { "key-5": { name: "a key" } },
    triggers: [{ when: ["command"], argument: "abracadabra", script }],
  });
  await bob.send("south");
  const hp = vitalOf(bob.entity, "hp");
  await bob.send("abracadabra");
  expect(vitalOf(bob.entity, "hp")).toBe(hp - 3);
  await wait(1000);
  expect(bob.heard()).toMatch(/You open the trapdoor.*The Loft.*Seen: yes\./s);
  expect(await bob.send("inventory")).toContain("a key");
});
