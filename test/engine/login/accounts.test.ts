import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { carryOutLive } from "../../../src/cli/operator/orders.js";
import { findAccount } from "../../../src/world/accounts.js";
import { connect, openWorld, YARD } from "../../support/world.js";

function open(options) {
  const logged = [];
  const note = (...entry) => logged.push(JSON.stringify(entry));
  const opened = openWorld(YARD, { log: { info: note, warn: note, error: note }, ...options });
  const login = (line, address = "192.0.2.1") => connect(opened.engine, line, { address });
  return { ...opened, logged, login, reply: async (...args) => (await login(...args)).arrival };
}

test("an account is made, left and entered again, and its password is kept and shown nowhere", async () => {
  const { login, world, logged } = open();
  const ada = await login("create aDa correct  horse é");
  await ada.send("get pear", "quit");
  const slips = await login("correct horse");
  await slips.send("connect correct horse", "connect ada correct horse");
  const again = await login("CONNECT ADA correct horse e\u0301");
  expect([again.connection.name, await again.send("i")]).toEqual(["Ada", expect.stringContaining("a pear")]);
  expect(findAccount(world, "ada").password).toMatch(/^scrypt\$/);
  expect(
    JSON.stringify([logged, findAccount(world, "ada"), ada.outputs, slips.outputs, again.outputs]),
  ).not.toMatch(/correct|horse/i);
});

test("missing parts are asked for, and only the password is hidden", async () => {
  const ada = await open().login("create");
  await ada.send("ada", "two words", "two words");
  expect(ada.outputs.map(({ prompt }) => [prompt.text, prompt.secret ?? false])).toEqual([
    ["login> ", false],
    ["Name: ", false],
    ["Password: ", true],
    ["Password again: ", true],
    ["here> ", false],
  ]);
});

test("a name is one name in any case, and is no one else's to take", async () => {
  const { login, reply, engine } = open();
  await (await login("create Straße hunter22")).send("quit");
  await login("guest gus");
  await carryOutLive(engine, { type: "add", name: "unseen", role: "player", hash: "" });
  await (
    await connect({ world: engine.world, connect: (client) => engine.connect(client, { name: "local" }) })
  ).send("quit");
  for (const name of ["STRAßE", "strasse", "ＧＵＳ", "GUS", "unseen", "local"])
    for (const line of [`guest ${name}`, `create ${name} hunter22`])
      expect(await reply(line), line).toBe("That name is taken.");
  expect(await reply("connect local anything")).toBe("That name or password is wrong.");
  expect((await login("create constructor hunter22")).connection.name).toBe("Constructor");
});

test.each(["me", "HERE", "users", "all", "living", "second", "north", "a.b", "7", "ｍｅ", "\u0430da"])(
  "%s cannot be a name",
  async (name) => {
    const { login } = open();
    expect((await login(`create ${name} hunter22`)).outputs.at(-1)).toMatchObject({
      refused: true,
      prompt: { text: "login> " },
    });
  },
);

test("of two who create one name at once, one gets it", async () => {
  const { login } = open();
  const both = await Promise.all([login("create ada hunter22"), login("create ADA hunter23")]);
  expect(both.map(({ arrival }) => arrival === "That name is taken.").sort()).toEqual([false, true]);
});

test("the newest connection takes over, also when two arrive at once, and there is one pear", async () => {
  const { login, world, engine } = open();
  const first = await login("create ada hunter22");
  await first.send("get pear");
  const later = await Promise.all([login("connect ada hunter22"), login("connect ada hunter22")]);
  await engine.settled();
  const live = [first, ...later].filter(({ closed }) => !closed);
  expect([first.closed, live.length, world.users().length]).toEqual(["replaced", 1, 1]);
  expect(await live[0].send("drop pear")).toBe("You drop a pear.");
  expect(world.instances("/yard/pear").size).toBe(1);
});

test("a dropped link keeps an account's things, and gives a guest's back", async () => {
  const { login, engine } = open();
  const [ada, gus] = [await login("create ada hunter22"), await login("guest gus")];
  await Promise.all([ada.send("get pear"), gus.send("get basket")]);
  for (const player of [ada, gus]) player.connection.disconnect();
  await engine.settled();
  const again = await login("connect ada hunter22");
  expect(again.arrival).toContain("You see a basket (open).");
  expect(await again.send("i")).toContain("a pear");
});

test("failed logins are slowed, even over many connections, and another address is not", async () => {
  const { login, reply, clock } = open();
  await login("create ada hunter22");
  for (const _ of [1, 2]) expect(await reply("connect ada wrong")).toContain("wrong");
  const answers = [];
  const guesses = Array.from({ length: 10 }, () =>
    reply("connect ada guess").then((answer) => answers.push(answer)),
  );
  expect(await reply("connect ada hunter22", "192.0.2.2")).toContain("A Porch");
  expect(answers).toEqual(Array(5).fill(expect.stringContaining("Too many logins")));
  await clock.advance(20_000);
  await Promise.all(guesses);
  const right = reply("connect ada hunter22");
  await sleep(20);
  await clock.advance(8000);
  expect(await right).toContain("A Porch");
});

test("new accounts for an address, and hashes in progress, are limited", async () => {
  const { reply, clock } = open({ rateLimit: true, limits: { newAccounts: 1, passwordHashes: 4 } });
  const replies = await Promise.all(["ada", "bob", "cyd"].map((name) => reply(`create ${name} hunter22`)));
  expect(replies.map((text) => text.match(/Porch|many accounts|many passwords/)[0]).sort()).toEqual([
    "Porch",
    "many accounts",
    "many passwords",
  ]);
  expect(await reply("create dov hunter22", "192.0.2.2")).toContain("A Porch");
  await reply("create fay hunter22", "2001:db8::1");
  expect(await reply("create gil hunter22", "2001:db8::2")).toContain("many accounts");
  await clock.advance(3_600_000);
  expect(await reply("create eve hunter22")).toContain("A Porch");
});

test("one address cannot take every place for a hash, nor keep another waiting behind its own", async () => {
  const { reply } = open({ rateLimit: true, limits: { passwordHashes: 16 } });
  const admitted = [];
  const create = async (name, address) => {
    if ((await reply(`create ${name} hunter22`, address)).includes("Porch")) admitted.push(name);
  };
  await Promise.all([
    ...[..."abcdefghijklmnop"].map((letter) => create(`zz${letter}`)),
    create("ada", "192.0.2.2"),
  ]);
  expect(admitted).toHaveLength(9);
  expect(admitted.indexOf("ada")).toBeLessThan(7);
});

describe("registration", () => {
  test("can be closed", async () => {
    const { reply } = open({ registration: "closed", guests: false, scratch: false });
    expect(await reply(undefined)).not.toMatch(/create|guest/);
    expect(await reply("create ada hunter22")).toContain("closed");
    expect(await reply("guest ada")).toContain("not logged in");
  });

  test("by invitation lets each code in once", async () => {
    const { login, reply, admin } = open({ registration: "invite" });
    const code = (await (await admin("root")).send("invitation")).split(" ").pop();
    expect(await reply("create ada two words nope")).toContain("code is wrong");
    const ada = await login("create ada");
    expect(await ada.send("two words", "two words", code.toUpperCase())).toContain("A Porch");
    expect(await reply(`create bob hunter22 ${code}`)).toContain("has been used");
    expect(await reply("connect ada two words")).toContain("A Porch");
  });

  test("an invitation is listed until it is withdrawn or expires, and is never logged", async () => {
    const { reply, admin, engine, clock, logged } = open({ registration: "invite" });
    const root = await admin("root");
    const issue = async () => (await root.send("invitation")).split(" ").pop();
    const [withdrawn, lapsing] = [await issue(), await issue()];
    const lasting = await carryOutLive(engine, { type: "invite", count: 1, days: 15 });
    const listed = async () => (await root.send("invitations")).match(/^\S+(?= until )/gm);
    expect(await listed()).toEqual([withdrawn, lapsing, lasting]);

    expect(await root.send(`uninvite ${withdrawn.toUpperCase()}`)).toBe("You withdraw that invitation.");
    expect(await root.send(`uninvite ${withdrawn}`)).toContain("code is wrong");
    await expect(carryOutLive(engine, { type: "uninvite", codes: [lapsing, "nope"] })).rejects.toThrow(
      /^nope: .* None was withdrawn/,
    );
    await clock.advance(14 * 86_400_000 - 1);
    expect(await listed()).toEqual([lapsing, lasting]);
    await clock.advance(1);
    expect(await listed()).toEqual([lasting]);
    for (const code of [withdrawn, lapsing])
      expect(await reply(`create ada hunter22 ${code}`)).toContain("has expired");
    expect(await reply(`create ada hunter22 ${lasting}`)).toContain("A Porch");
    expect(await root.send("invitations")).toBe("No invitation is open.");
    expect(logged.join()).not.toMatch(new RegExp([withdrawn, lapsing, lasting].join("|")));
  });
});

test("password needs the old one, hides each answer, and is not for guests", async () => {
  const { login, reply } = open();
  const ada = await login("create ada hunter22");
  expect(await ada.send("password nonsense new-secret")).toContain("old password is wrong");
  expect(await ada.send("password hunter22 tiny")).toContain("at least 6");
  expect(await ada.send("password", "hunter22", "new secret", "new secrte")).toContain("did not match");
  expect(await ada.send("password", "hunter22", "new secret", "new secret")).toContain("has been changed");
  expect(ada.outputs.slice(-4).map(({ prompt }) => prompt.secret ?? false)).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect(await reply("connect ada hunter22")).toContain("wrong");
  expect(await reply("connect ada new secret")).toContain("A Porch");
  expect(await (await login("guest gus")).send("password")).toContain("A guest has no password");
});

test("someone halfway through logging in carries on after a reload", async () => {
  const { login, builder } = open();
  const ada = await login("create ada");
  await (await builder("bob")).send("reload");
  expect(await ada.send("hunter22", "hunter22")).toContain("A Porch");
});
