import { expect, test } from "vitest";
import { connect, openWorld } from "../../support/world.js";

const NAMES = ["Ann", "Bea", "Cal", "Dee", "Eve", "Fay"];
const member = (engine, name) =>
  connect({ world: engine.world, connect: (client) => engine.connect(client, { name }) });

test("guests' mail is limited by address and together, and leaves room for accounts", async () => {
  const { engine, guest } = openWorld(undefined, { limits: { mail: 8 } });
  const [ada, bob] = [await member(engine, "Ada"), await member(engine, "Bob")];
  const accepted = [];
  for (const [n, address] of ["10.0.0.1", "10.0.0.1", "10.0.0.2", "10.0.0.3"].entries()) {
    const sender = await guest(NAMES[n], { address });
    accepted.push((await sender.send("repeat 5 mail ada hello")).match(/You send/g)?.length ?? 0);
  }
  expect(accepted).toEqual([2, 0, 2, 0]);
  expect(await bob.send("mail ada hello")).toBe("You send a letter to Ada.");
  expect(await ada.send("mail delete all")).toBe("You throw 5 letters away.");
  expect(await ada.send("mail")).toBe("You have no mail.");
});

test("guests push no account's line out of a channel's history", async () => {
  const { engine, guest } = openWorld();
  const ada = await member(engine, "Ada");
  await ada.send("chat first");
  await (await guest("Bob")).send("repeat 120 chat spam");
  await ada.send("chat last");
  const lines = (await ada.send("chat")).split("\n");
  expect(lines).toHaveLength(52);
  expect([lines[0], lines[51]]).toEqual([expect.stringContaining("first"), expect.stringContaining("last")]);
});

test("a new name brings a guest no new rate, and an account does not wait for guests", async () => {
  const limits = { commandBurst: 10, commandsPerSecond: 1 };
  const { engine, guest, wait } = openWorld(undefined, { rateLimit: true, limits });
  const ada = await member(engine, "Ada");
  for (const name of NAMES) {
    const { connection } = await guest(name);
    for (let n = 0; n < 8; n++) connection.input("say spam");
    await engine.settled();
  }
  // Of the address's burst of 20, three went on arrivals.
  expect(ada.heard().match(/spam/g)).toHaveLength(17);
  expect(await ada.send("say hello")).toBe('You say, "hello"');
  expect(await (await guest("Far", { address: "10.0.0.9" })).send("say hello")).toBe('You say, "hello"');
  await wait(60_000);
  expect(ada.heard().match(/spam/g)).toHaveLength(31);
});

test("guests cannot take every place", async () => {
  const { engine, guest } = openWorld(undefined, { rateLimit: true, limits: { guests: 1 } });
  await guest("Ann");
  expect((await guest("Bea")).arrival).toContain("There is no room for another guest");
  expect((await member(engine, "Ada")).entity.name).toBe("Ada");
});

test("one guest after another cannot heap up what rules make for them, nor use it up for the next", async () => {
  const { guest, world, engine } = openWorld({
    "lab.yaml": `
start: hall
rooms:
  hall: { title: Hall, exits: { north: dump }, rules: [{ on: say, do: { clone: { thing: coin, to: $player } } }] }
  dump: { title: Dump }
things: { coin: { name: a coin } }`,
  });
  for (const name of NAMES.slice(0, 3)) {
    const visitor = await guest(name);
    await visitor.send("repeat 900 say more");
    expect(visitor.entity.contents.size).toBe(900);
    await visitor.send("north", "quit");
    await engine.settled();
  }
  expect(world.instances("/lab/coin").size).toBeLessThanOrEqual(2000);
});

test("after logging back in there is nothing to repeat", async () => {
  const { engine } = openWorld();
  await (await member(engine, "Ada")).send("look", "quit");
  await engine.settled();
  expect(await (await member(engine, "Ada")).send("again")).toBe("There is no command to repeat yet.");
});

test("a name alone is offered an account or a visit, and then asked for its password", async () => {
  const { engine } = openWorld();
  const first = await connect(engine);
  expect(await first.send("ada")).toMatch(/^No account has that name. To use it, type create .*, or guest /);
  await first.send("new", "correct horse");
  expect(first.prompt).toBe("Password again: ");
  expect(await first.send("correct hose")).toMatch(/differ|not the same|match/);
  expect(first.prompt).toBe("Password: ");
  await first.send("correct horse", "correct horse");
  expect(first.connection.name).toBe("Ada");

  const second = await connect(engine, "Ada");
  expect(second.prompt).toBe("Password: ");
  await second.send("correct horse");
  expect(second.connection.name).toBe("Ada");
  const third = await connect(engine, "bob");
  await third.send("guest");
  expect(third.connection.name).toBe("Bob");
});
