import { expect, test } from "vitest";
import { defineCheck, refusal } from "../../src/validation/check.js";
import { openWorld } from "../support/world.js";

async function inTheShed(role = "guest", options = {}) {
  const yard = openWorld(undefined, options);
  const [ann, ben] = [await yard[role]("ann"), await yard.guest("ben")];
  await ben.send("north");
  await ann.send("north");
  return { ...yard, ann, ben };
}

const THROUGH_THE_PURSE = [
  "drop satchel.purse.penny",
  "get satchel.purse.penny",
  "get penny from satchel.purse",
  "drop penny from satchel.purse",
  "give satchel.purse.penny to ben",
  "put satchel.purse.penny in cup",
  "put nail in satchel.purse",
];

test.each(["guest", "builder"])(
  "one cause has one message, and the outermost is told, to a %s",
  async (role) => {
    const { ann } = await inTheShed(role);
    await ann.send("get satchel", "close purse");
    for (const line of THROUGH_THE_PURSE) expect(await ann.send(line)).toBe("The purse is closed.");
    await ann.send("close satchel");
    for (const line of [...THROUGH_THE_PURSE, "open satchel.purse"])
      expect(await ann.send(line)).toBe("The satchel is closed.");
    expect(await ann.send("open satchel", "open purse", "drop satchel.purse.penny")).toBe(
      "You drop a penny.",
    );
  },
);

test.each([
  [["put satchel in satchel"], "The satchel cannot go inside itself."],
  [["put satchel in satchel.purse"], "The satchel cannot go inside itself."],
  [["put nail in vice"], "The vice cannot hold things."],
  [["put nail in dog"], "The dog cannot hold things."],
  [["put satchel in cup"], "There is not enough room in the cup."],
  [["get penny", "put purse in cup", "put penny in cup.purse"], "There is not enough room in the cup."],
  [["put chart in satchel"], "The chart is already in the satchel."],
  [["put vice in satchel"], "The vice is fixed in place."],
  [["get bottle.cork"], "The bottle is closed."],
  [["look bottle.cork"], "A cork\nPushed right in."],
  [["get me"], "You cannot do that to yourself."],
  [["get here"], "The Shed is fixed in place."],
  [["get key", "give key to vice"], "The vice is not alive."],
  [["give key to ben"], "You are not carrying the key."],
  [["open safe"], "The safe is locked."],
  [["unlock safe"], "You have no key that fits the safe."],
  [["get nail", "unlock safe with nail"], "The nail does not fit the safe."],
  [["unlock safe with key"], "You are not carrying the key."],
  [["get satchel", "put key in purse", "unlock safe"], "You unlock the safe with a key."],
  [
    ["get bottle", "open bottle", "put key in bottle", "close bottle", "unlock safe"],
    "The bottle is closed.",
  ],
  [["get key", "unlock safe", "open safe", "lock safe"], "The safe is open; close it first."],
  [["get key", "unlock safe", "open safe", "close safe", "lock safe", "open safe"], "The safe is locked."],
  [["lock crate"], "There is no lock on the crate."],
  [["open vice"], "The vice cannot be opened or closed."],
  [["open satchel"], "The satchel is already open."],
  [["down"], "The hatch is closed."],
  [["west"], "You can't go west from here."],
])("%j", async (lines, reply) => {
  expect(await (await inTheShed()).ann.send(...lines)).toBe(reply);
});

test("not even a builder takes what is hidden, or what someone else holds", async () => {
  const { ann, ben } = await inTheShed("builder");
  await ben.send("get key");
  expect(await ann.send("get switch")).toBe("The switch is fixed in place.");
  expect(await ann.send("get ben.key")).toBe("You cannot get at what Ben carries.");
});

test("no reply differs by what a player cannot see", async () => {
  const { ann, ben } = await inTheShed();
  await ben.send("get key");
  const pairs = [
    "look crate.X",
    "get crate.X",
    "get X from crate",
    "get X crate",
    "look X in crate",
    "drop crate.X",
    "context crate.X",
  ].map((form) => [form, "opal"]);
  pairs.push(
    ["get ben.X", "key"],
    ["get X from ben", "key"],
    ["look X", "switch"],
    ["get X", "opal"],
    ["look Xx", "opal"],
    ["get all except X", "switch"],
  );
  for (const [form, secret] of pairs) {
    const [real, unreal] = [
      await ann.send(form.replace("X", secret)),
      await ann.send(form.replace("X", "zzzzz")),
    ];
    expect(real.replaceAll(secret, "zzzzz")).toBe(unreal);
  }
});

test("the actor, the receiver and a bystander each read their own sentence", async () => {
  const { ann, ben, guest } = await inTheShed();
  const cy = await guest("cy");
  await cy.send("north");
  await ann.send("get key");
  for (const player of [ben, cy]) player.heard();
  expect(await ann.send("give key to ben")).toBe("You give a key to Ben.");
  expect([ben.heard(), cy.heard()]).toEqual(["Ann gives you a key.", "Ann gives a key to Ben."]);
  await ben.send("give -q ann key");
  expect([ann.heard(), cy.heard()]).toEqual(["Ben gives you a key.", ""]);
});

test("a door is one thing from both sides", async () => {
  const { ann, ben } = await inTheShed();
  await ann.send("open hatch", "down");
  ben.heard();
  await ann.send("close up");
  expect(ben.heard()).toBe("The hatch is closed from the other side.");
  expect(await ben.send("down")).toBe("The hatch is closed.");
});

test("carrying and nesting have limits", async () => {
  const { ann } = await inTheShed("guest", { limits: { carriedThings: 2, containerDepth: 3 } });
  expect(await ann.send("get nails")).toBe("You take two nails.\nYou cannot carry any more.");
  expect(await ann.send("open crate", "put satchel in crate")).toBe(
    "Things cannot be nested more than 3 deep.",
  );
});

test("a module's check replaces the one of its name for every verb, until it is unloaded", async () => {
  const { ann, engine } = await inTheShed();
  const numb = defineCheck("reachable", () => refusal("numb", "Your hands are numb."));
  const unload = engine.install({ name: "frost", setup: (api) => api.check(numb) });
  for (const line of ["get key", "open crate", "put key in cup"])
    expect(await ann.send(line)).toBe("Your hands are numb.");
  unload();
  expect(await ann.send("get key")).toBe("You take a key.");
});
