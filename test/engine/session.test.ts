import { expect, test } from "vitest";
import { said } from "../../src/commands/verbs/say.js";
import { defineCommand } from "../../src/parser/command.js";
import { expectLoggedError } from "../support/logged-errors.js";
import { connect, openWorld } from "../support/world.js";

const withVerb = (engine, verb, perform) =>
  engine.install({
    name: verb,
    setup: (api) => api.verb(defineCommand({ verb, summary: "A test.", perform })),
  });

test("a verb that throws is undone, apologised for and logged, and no one else hears of it", async () => {
  expectLoggedError(/butterfingers/);
  const { engine, guest, errors } = openWorld();
  withVerb(engine, "fumble", (turn) => {
    turn.run("get pear");
    turn.run("look basket");
    throw new Error("butterfingers");
  });
  const [ben, ann] = [await guest("ben"), await guest("ann")];
  ben.heard();
  expect(await ann.send("fumble")).toMatch(/^Sorry/);
  expect([ann.prompt, ann.entity.contents.size, ben.heard()]).toEqual(["here> ", 0, ""]);
  expect(errors).toEqual([new Error("butterfingers")]);
  expect(await ann.send("why")).toContain("went wrong");
});

test("a chain of reactions with no end is stopped and undone", async () => {
  const { engine, guest } = openWorld();
  engine.install({
    name: "echo",
    setup: (api) => api.on(said, (ctx, { actor }) => ctx.as(actor).run("say again")),
  });
  expect(await (await guest("ann")).send("say hello")).toBe(
    "That set off a chain of reactions with no end, so it was undone.",
  );
});

test("slow work holds its own prompt and next line, and no one else's", async () => {
  const { engine, guest } = openWorld();
  let finish = () => {};
  withVerb(engine, "brew", (turn) => {
    turn.tell("It steeps.");
    turn.defer(
      () => new Promise((resolve) => (finish = resolve)),
      (later, tea) => later.tell(`It is ${tea}.`),
    );
  });
  const [ben, ann] = [await guest("ben"), await guest("ann")];
  ann.outputs.length = 0;
  ann.connection.input("brew");
  ann.connection.input("i");
  expect(await ben.send("i", "i")).toBe("You are carrying nothing.");
  expect(ann.outputs).toEqual([]);
  finish("ready");
  await ann.connection.idle();
  expect(ann.outputs.map(({ text, prompt }) => [text, prompt.text])).toEqual([
    ["It steeps.\nIt is ready.", "here> "],
    ["You are carrying nothing.", "here> "],
  ]);
});

test("a flood waits its turn, and what is past the queue's limit is dropped with one message", async () => {
  const { guest } = openWorld(undefined, { limits: { queuedLines: 50 } });
  const [ann, ben] = [await guest("ann"), await guest("ben")];
  for (let i = 0; i < 80; i++) ann.connection.input("i");
  await ben.send("look");
  expect(ann.connection.backlog).toBeGreaterThan(45);
  await ann.connection.idle();
  const lines = ann.heard().split("\n");
  expect(lines.filter((line) => line.includes("carrying"))).toHaveLength(50);
  expect(lines.at(-1)).toBe("More than 50 lines were waiting, so some of what you sent was dropped.");
});

test("commands past the rate are delayed, not lost", async () => {
  const { guest, engine, wait } = openWorld(undefined, {
    rateLimit: true,
    limits: { commandBurst: 3, commandsPerSecond: 2 },
  });
  const ann = await guest("ann");
  for (let i = 0; i < 6; i++) ann.connection.input("i");
  await engine.settled();
  expect(ann.connection.backlog).toBe(4);
  await wait(1000);
  expect(ann.connection.backlog).toBe(2);
});

test("a connection that does not log in is closed in time", async () => {
  const { engine, guest, wait } = openWorld();
  const [loiterer, ann] = [await connect(engine), await guest("ann")];
  await wait(121_000);
  expect([loiterer.closed, loiterer.heard(), ann.closed]).toEqual([
    "removed",
    "You took too long to log in.",
    undefined,
  ]);
});

test("what a guest carries goes back to the world", async () => {
  const { engine, guest } = openWorld();
  const [ann, ben] = [await guest("ann"), await guest("ben")];
  expect(await ann.send("put pear in basket", "get basket", "quit")).toBe("Goodbye.");
  await engine.settled();
  expect([ann.closed, ann.entity.destroyed]).toEqual(["quit", true]);
  expect(await ben.send("get basket.pear")).toBe("You take a pear.");
});

test("what several say in one round reaches a listener in one write, in order", async () => {
  const { guest, engine } = openWorld();
  const [ann, ben, cy] = [await guest("ann"), await guest("ben"), await guest("cy")];
  cy.outputs.length = 0;
  ann.connection.input("say one");
  ben.connection.input("say two");
  await engine.settled();
  expect(cy.outputs.map(({ text }) => text)).toEqual(['Ann says, "one"\nBen says, "two"']);
});
