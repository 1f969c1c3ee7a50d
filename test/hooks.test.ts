import { expect, onTestFinished, test } from "vitest";
import * as sdk from "../src/unstable.js";
import {
  expandObjects,
  flagOf,
  flagsOf,
  runWorld,
  savedField,
  setFlag,
  transientField,
} from "../src/unstable.js";
import { expectLoggedError } from "./support/logged-errors.js";
import { folderOf, openWorld, YARD } from "./support/world.js";

async function yard() {
  const mud = await runWorld({ areas: YARD });
  onTestFinished(() => mud.close());
  const [{ target: pear }] = expandObjects("/yard/pear", mud.world);
  return { mud, pear, ada: await mud.join("ada") };
}

test("a move clears the fields that ask for it, unless its turn is undone", async () => {
  const { mud, pear, ada } = await yard();
  const fields = [
    savedField("balanced", { clearedOnMove: true }),
    transientField("wobbling", { clearedOnMove: true }),
    savedField("ripe"),
  ];
  const values = () => fields.map((field) => pear.get(field));
  await mud.turn(({ world }) => {
    for (const field of fields) world.set(pear, field, true);
  });
  expectLoggedError(/Error: no/);
  const failing = mud.turn(({ world }) => {
    world.move(pear, ada.entity);
    throw new Error("no");
  });
  await expect(failing).rejects.toThrow("no");
  expect(values()).toEqual([true, true, true]);
  await ada.send("get pear");
  expect(values()).toEqual([undefined, undefined, true]);
});

test("modules read and set the flags of things and of the world", async () => {
  const { mud, pear } = await yard();
  for (const holder of [pear, mud.world]) {
    await mud.turn(() => setFlag(holder, "bites", 2));
    expect([flagOf(holder, "bites"), flagsOf(holder)]).toEqual([2, [["bites", 2]]]);
    await mud.turn(() => setFlag(holder, "bites", 0));
    expect(flagsOf(holder)).toEqual([]);
  }
});

const DEN = `rooms:
  den: { title: Den, description: Snug., contents: [gong, coat], exits: { north: den } }
things:
  coat: { name: a coat, wearable: true }
  gong:
    name: a gong
    rules:
      - { on: strike, if: { louder-than: 2 }, do: [{ boom: twice }, { count: mana - 3 }, { tell: "Mana {= mana}." }] }
      - { on: strike, unless: mana, refuse: You are spent. }
`;

async function den(
  setup,
  yaml = "rooms: { den: { title: Den, description: Snug., contents: [coat] } }\nthings: { coat: { name: a coat, wearable: true } }",
) {
  const mud = await runWorld({ areas: folderOf({ "den.yaml": yaml }), modules: [{ name: "test", setup }] });
  onTestFinished(() => mud.close());
  const ada = await mud.join("ada");
  return { mud, ada, send: async (line) => (await ada.send(line)).text };
}

test("sections can be replaced, wrapped, left out and added", async () => {
  const { send } = await den((api) => {
    api.add(sdk.SECTIONS, { of: "room", name: "title", render: (_, usual) => `[${usual()}]` });
    api.add(sdk.SECTIONS, { of: "room", name: "exits", render: () => undefined });
    api.add(sdk.SECTIONS, { of: "room", name: "weather", order: 25, render: () => "It rains." });
  });
  expect(await send("look")).toBe("[Den]\nSnug.\nIt rains.\nYou see a coat.");
});

test("a hook that is not needed is left out, until a thing or an edit needs it", async () => {
  let asked = 0;
  const { mud, send } = await den((api) => {
    const render = () => `Asked ${++asked} times.`;
    api.add(sdk.SECTIONS, { of: "room", name: "wet", isNeeded: (world) => world.hasSeen("wet"), render });
    const isNeeded = (world) => world.definitions.areas.has("/fog");
    api.add(sdk.SECTIONS, { of: "room", name: "description", isNeeded, render: () => "Foggy." });
  });
  expect(await send("look")).toMatch(/Snug\.(?!.*Asked)/s);
  const addFog = ({ world }) => {
    const areas = new Map(world.definitions.areas).set("/fog", { path: "/fog", title: "Fog" });
    world.define({ ...world.definitions, areas });
  };
  expectLoggedError(/Error: no/);
  const undone = mud.turn((ctx) => {
    addFog(ctx);
    ctx.world.registry(sdk.SECTIONS).all();
    throw new Error("no");
  });
  await expect(undone).rejects.toThrow("no");
  expect(await send("look")).toContain("Snug.");
  await mud.turn(addFog);
  expect(await send("look")).toContain("Foggy.");
  await mud.turn(({ world }) =>
    world.create({ ...world.blueprint("/den/coat"), wet: true }, world.startRoom),
  );
  expect(await send("look")).toContain("Asked 1 times.");
});

test("a sight rule hides a player by every route, and what they do is someone's", async () => {
  const { mud, ada, send } = await den((api) =>
    api.add(sdk.SIGHT_RULES, { name: "ghost", hides: (_, who) => who.name === "Bo" }),
  );
  const bo = await mud.join("bo");
  await bo.send("get coat");
  const { text, events } = ada.heard();
  expect(text).toBe("Someone has entered the world.\nSomeone takes a coat.");
  expect(JSON.stringify(events)).not.toContain("Bo");
  expect(await send("look")).not.toContain("Bo");
  expect(await send("look here.bo")).toContain("You see no");
});

test("the status line follows a reply only when it has changed, and a prompt can be replaced", async () => {
  const { ada, send } = await den((api) => {
    api.add(sdk.STATUS_PARTS, { name: "load", text: ({ who }) => `Load ${who.contents.size}` });
    api.add(sdk.PROMPTS, { name: "test", prompt: (_, usual) => `* ${usual}` });
  });
  expect(await send("get coat")).toBe("You take a coat.\nLoad 1");
  expect(await send("say hi")).toBe('You say, "hi"');
  expect(ada.prompt).toBe("* here> ");
});

test("a command guard refuses before anything is looked for", async () => {
  const test = ({ command }) => (command.verb === "get" ? sdk.refusal("asleep", "Zzz.") : undefined);
  const { send } = await den((api) => api.guard({ name: "asleep", acts: ["command"], test }));
  expect(await send("take unicorn")).toBe("Zzz.");
});

test("a module that replaces the check not-worn is heeded", async () => {
  const { send } = await den((api) => api.check({ name: "not-worn", test: () => undefined }));
  await send("wear coat");
  expect(await send("drop coat")).toBe("You drop a coat.");
});

test("a saved timer fires once, is replaced by its key, and is picked up by a module that is loaded later", async () => {
  const egg = sdk.savedTimer("eggs");
  const { engine, wait } = openWorld();
  const rung = [];
  await engine.turn((ctx) => {
    sdk.startTimer(ctx, egg, "a", 1000, { size: 1 });
    sdk.startTimer(ctx, egg, "a", 5000, { size: 2 });
    sdk.startTimer(ctx, egg, "b", 1000, { size: 3 });
    sdk.stopTimer(ctx.world, egg, "b");
  });
  await wait(2000);
  engine.install({ name: "eggs", setup: (api) => sdk.onTimer(api, egg, (_, { size }) => rung.push(size)) });
  await wait(2999);
  expect(rung).toEqual([]);
  await wait(60_000);
  expect(rung).toEqual([2]);
});

test("a module adds an event, a condition, an action and a value to rules", async () => {
  const MANA = savedField("mana");
  const strike = sdk.defineAction({ name: "strike", roles: { thing: [] } });
  const { send } = await den((api) => {
    api.verb(sdk.defineCommand({ verb: "strike", summary: "", action: strike }));
    api.add(sdk.RULE_CONDITIONS, {
      key: "louder-than",
      schema: sdk.z.number(),
      holds: ({ value }) => value < 5,
    });
    api.add(sdk.RULE_ACTIONS, {
      key: "boom",
      schema: sdk.z.string(),
      perform: (ctx, { value }, { player }) => ctx.as(player).tell(`Boom, ${value}.`),
    });
    api.add(sdk.RULE_VALUES, {
      name: "mana",
      get: (who) => who.get(MANA) ?? 3,
      set: ({ world }, who, value) => world.set(who, MANA, value),
    });
  }, DEN);
  expect(await send("strike gong")).toBe("Boom, twice.\nMana 0.");
  expect(await send("strike gong")).toBe("You are spent.");
});

test("a module's own transient field called seat leaves its player connected", async () => {
  const { mud, ada } = await yard();
  const seat = transientField("seat");
  expect(ada.entity.get(seat)).toBeUndefined();
  await mud.turn(({ world }) => world.set(ada.entity, seat, 3));
  expect((await ada.send("say hello")).text).toBe('You say, "hello"');
});
