import { expect, test } from "vitest";
import { connect, openWorld, YARD } from "../../../support/world.js";

async function open() {
  const opened = openWorld(YARD);
  const from = (address, line) => connect(opened.engine, line, { address });
  return { ...opened, from, zoe: await opened.admin("zoe"), bob: await from("2001:db8::1", "guest bob") };
}

test.each([
  ["freeze", "thaw", "frozen"],
  ["silence", "unsilence", "silenced"],
])("a guest's %s holds for that address's guests until it is lifted", async (verb, undo, state) => {
  const { from, zoe, bob } = await open();
  expect(await zoe.send(`${verb} bob`)).toContain("every guest at the same address");
  await bob.send("quit");
  const [rob, eve] = [await from("2001:db8::2", "guest rob"), await from("192.0.2.1", "guest eve")];
  expect(await rob.send("say hello")).toContain(`You are ${state}`);
  expect(await eve.send("say hello")).toContain("You say");
  expect(await zoe.send(verb)).toContain("Bob (and all guests at that address)");
  expect(await zoe.send(`${undo} bob`)).toBe(`Bob is no longer ${state}.`);
  expect(await rob.send("say hello")).toContain("You say");
});

test("it ends on time, and a silenced guest who registers stays silenced till then", async () => {
  const { from, zoe, bob, wait } = await open();
  await zoe.send("silence bob 10m");
  await bob.send("register correct horse");
  const rob = await from("2001:db8::1", "guest rob");
  expect(await zoe.send("silence")).toMatch(/Bob for 10 minutes/);
  expect(await bob.send("say hello")).toContain("You are silenced");
  await wait(600_000);
  for (const each of [bob, rob]) expect(await each.send("say hello")).toContain("You say");
});

test("a banned guest cannot come back under another name", async () => {
  const { from, zoe } = await open();
  await zoe.send("ban bob");
  expect((await from("2001:db8::1", "guest rob")).arrival).toContain("banned");
  expect((await from("192.0.2.1", "guest eve")).entity).toBeDefined();
  await zoe.send("unban bob");
  expect((await from("2001:db8::1", "guest rob")).entity).toBeDefined();
});
