import { expect, test } from "vitest";
import { markOf } from "../../../src/actions/marks.js";
import { folderOf } from "../../support/world.js";
import { dial, dialAs, openSite } from "./site.js";

const tap = (client, text) => client.ask(text, { type: "command" });
const logIn = (client, way, ...values) => client.ask(undefined, { type: "login", way, values });
const replyTo = (client, text) => client.send({ type: "line", text }) ?? client.next(({ prompt }) => prompt);

async function greeted(port) {
  const client = await dial(port);
  await client.reply();
  return client;
}

test("a control is no line of a text, no alias and no script", async () => {
  const ada = await dialAs((await openSite()).port, "guest ada");
  await ada.ask("alias get say hijacked");
  await ada.ask("describe me");
  await ada.ask("Tall.");
  expect(await tap(ada, "get bag")).toContain("You take a bag");
  expect(await tap(ada, "drop bag; say split")).not.toContain("You say");
  await tap(ada, ".q");
  expect(await tap(ada, "bug")).toContain("You have not finished your description.");
  expect(await logIn(ada, "connect", "bo", "one horse")).toBe("You are already logged in.");
  expect(await logIn(ada, "create", "Ada", "one horse")).toContain("You now have an account");
  expect(await ada.ask(".l")).toBe("1| Tall.");
});

test("a control answers no question but the one that offered it", async () => {
  const hats = "hats: {title: Hats, contents: [red, blue]}";
  const areas = folderOf({
    "a.yaml": `start: hats\nrooms:\n  ${hats}\nthings:\n  red: {name: a red hat}\n  blue: {name: a blue hat}\n`,
  });
  const ada = await dialAs((await openSite({ areas })).port, "guest ada");
  expect(await ada.ask("say")).toContain("What do you want to say?");
  expect(await tap(ada, "look red hat")).not.toContain("You say");
  await ada.ask("register");
  await tap(ada, "look");
  expect((await replyTo(ada, "one horse")).prompt).toEqual({ text: "New password again: ", secret: true });
  await ada.ask("");
  await ada.ask("describe me");
  expect(await tap(ada, "get hat")).toContain("Which do you mean");
  expect(await tap(ada, `2 ${markOf("a blue hat")}`)).toContain("You take a blue hat");
  await ada.ask("1");
  expect(await ada.ask(".l")).toBe("1| 1");
});

test("the server says which lines are secret", async () => {
  const ada = await greeted((await openSite()).port);
  const open = async (line) => (await replyTo(ada, line)).openWords;
  for (const [line, count] of [
    ["horse", 0],
    ["connect ada horse", 2],
    ["guest ada", undefined],
    ["password one two", 1],
    ["look; password one two", 0],
    ["connect ada horse", 2],
    ["say hi; register for it", undefined],
    ["describe me", undefined],
    ["Register for the tournament by Friday.", undefined],
  ])
    expect([line, await open(line)]).toEqual([line, count]);
  expect(await replyTo(ada, "Password is swordfish")).toMatchObject({
    secret: false,
    secretStarts: [],
    prompt: { writing: "your description" },
  });
});

test("a ticket holds no password, and logs in until the password is changed", async () => {
  const { port } = await openSite();
  const first = await greeted(port);
  await logIn(first, "create", "Ada", "one-horse");
  const { way, values } = await first.next("remember");
  expect(Buffer.from(values[1], "base64url").toString() + values).not.toContain("horse");
  const second = await greeted(port);
  expect(await logIn(second, way, "Ada", "AAAA")).not.toContain("The Porch");
  expect(await logIn(second, way, ...values)).toContain("The Porch");
  await second.next("remember");
  await second.ask("password one-horse two-horses");
  const renewed = await second.next("remember");
  const third = await greeted(port);
  expect(await logIn(third, way, ...values)).not.toContain("The Porch");
  expect(await logIn(third, way, ...renewed.values)).toContain("The Porch");
});
