import { expect, onTestFinished, test } from "vitest";
import * as sdk from "../../src/index.js";
import { GUARDS } from "../../src/validation/check.js";
import { folderOf } from "../support/world.js";

const WORKSHOP = `
start: shop
rooms:
  shop: { title: The Shop, exits: { north: yard }, contents: [lamp, idol, bell, cup] }
  yard: { title: The Yard, exits: { south: shop } }
things:
  lamp: { name: a lamp, rules: [{ on: polish, do: { tell: A genie stirs. } }] }
  idol: { name: an idol, rules: [{ on: polish, refuse: You dare not. }] }
  bell: { name: a bell, rules: [{ on: use, do: { move: { what: $player, to: yard } } }] }
  cup: { name: a cup }
`;

const SHINE = sdk.savedField("test.shine");

const polish = sdk.defineAction({
  name: "polish",
  roles: { thing: sdk.reachable },
  perform: ({ world }, { thing }) => world.set(thing, SHINE, (thing.get(SHINE) ?? 0) + 1),
  report: "{actor} {polish|polishes} {the thing}.",
});

async function workshop(setup = () => {}) {
  const verb = sdk.defineCommand({ verb: "polish", summary: "Shine something.", action: polish });
  const mud = await sdk.runWorld({
    areas: folderOf({ "shop.yaml": WORKSHOP }),
    modules: [{ name: "test", setup: (api) => void [api.verb(verb), setup(api)] }],
  });
  onTestFinished(() => mud.close());
  const ada = await mud.join("ada");
  const thing = (key) => sdk.expandObjects(`/shop/${key}`, mud.world)[0].target;
  return {
    mud,
    ada,
    thing,
    actor: sdk.findPlayer(mud.world, "ada"),
    send: async (line) => (await ada.send(line)).text,
  };
}

test("a module's action is heard by rules and refused by them, with no more code", async () => {
  const { send, thing } = await workshop();
  expect(await send("polish lamp")).toBe("You polish the lamp.\nA genie stirs.");
  expect(await send("polish idol")).toBe("You dare not.");
  expect([thing("lamp").get(SHINE), thing("idol").get(SHINE)]).toEqual([1, undefined]);
});

test("the phases come in their order", async () => {
  const seen = [];
  const { send, thing } = await workshop((api) => {
    const note = (phase) => seen.push(`${phase} ${thing("cup").get(SHINE) ?? 0}`);
    api.guard({ name: "g", acts: ["polish"], test: () => void note("guard") });
    api.add(sdk.INTERCEPTORS, { name: "i", acts: ["polish"], allows: () => note("interceptor") > 0 });
    api.on(polish.report, () => note("listener"));
  });
  await send("polish cup");
  expect([...new Set(seen)]).toEqual(["guard 0", "interceptor 0", "listener 1"]);
});

test("what an interceptor did stands, though it stops the action", async () => {
  const { send, thing } = await workshop((api) =>
    api.add(sdk.INTERCEPTORS, {
      name: "smudge",
      acts: ["polish"],
      allows(turn, { thing }) {
        turn.world.set(thing, SHINE, -1);
        turn.tell("You only smudge it.");
        return false;
      },
    }),
  );
  expect(await send("polish lamp")).toBe("You only smudge it.");
  expect(thing("lamp").get(SHINE)).toBe(-1);
});

test("performed directly, an action is checked, and leaves nothing for `again`", async () => {
  const { mud, send, thing, actor } = await workshop();
  await send("inventory");
  const refusals = [];
  await mud.turn((ctx) => {
    ctx.as(actor).perform(sdk.take, { thing: [thing("cup"), thing("lamp")] });
    refusals.push(...ctx.as(actor).perform(polish, { thing: thing("idol") }));
  });
  expect(refusals).toMatchObject([{ message: "You dare not." }]);
  expect(await send("again")).toContain("You are carrying:");
  expect([...actor.contents].map(({ name }) => name)).toEqual(["a cup", "a lamp"]);
});

test("an effect that refuses is undone, even if its caller goes on", async () => {
  const { mud, thing, actor } = await workshop();
  const botch = sdk.defineAction({
    name: "botch",
    roles: { thing: [] },
    perform({ world }, { thing }) {
      world.set(thing, SHINE, 9);
      return sdk.refusal("botched", "Oops.");
    },
  });
  await mud.turn((ctx) => void ctx.as(actor).perform(botch, { thing: thing("cup") }));
  expect(thing("cup").get(SHINE)).toBeUndefined();
});

test("listeners know the cause: a player's line, an area's rule, staff or the engine", async () => {
  const causes = [];
  const { mud, send, thing, actor } = await workshop((api) =>
    api.on(sdk.performed, ({ cause }, { act }) => causes.push(`${act} by ${cause.area ?? cause.by}`)),
  );
  await mud.turn((ctx) => void ctx.as(actor).perform(polish, { thing: thing("cup") }));
  await send("polish cup");
  await send("use bell");
  const boss = await mud.join("boss", { role: "admin" });
  await boss.send("force ada south");
  expect(causes).toEqual(
    expect.arrayContaining(["polish by engine", "polish by player", "enter by /shop", "walk by staff"]),
  );
});

test("an interpreter can put a command in other words, or take it", async () => {
  const { send } = await workshop((api) =>
    api.add(sdk.INTERPRETERS, {
      name: "slang",
      stage: "command",
      interpret: (turn, line) =>
        line === "buff" ? { instead: "polish cup" } : line === "xyzzy" ? turn.tell("Plugh.") : "ignored",
    }),
  );
  expect(await send("buff; xyzzy")).toBe("You polish the cup.\nPlugh.");
});

test("no built-in guard, interceptor or interpreter hides another by having its name", async () => {
  const { mud } = await workshop();
  for (const point of [GUARDS, sdk.INTERCEPTORS, sdk.INTERPRETERS]) {
    const registry = mud.world.registry(point);
    expect(registry.names()).not.toEqual([]);
    expect(registry.names().filter((name) => registry.stack(name).length > 1)).toEqual([]);
  }
});
