import { expect, test } from "vitest";
import { formatProblem } from "../../../../src/areas/problems.js";
import { loadAreas } from "../../../support/areas.js";
import { folderOf, openWorld } from "../../../support/world.js";

const INN = `start: bar
rooms:
  bar: { title: Bar, exits: { north: yard }, contents: [host, bell, key] }
  yard: { title: Yard, exits: { south: bar } }
things:
  key: { name: a key }
  bell:
    name: a bell
    rules: [{ on: use, do: [{ count: world.price }, { converse: ring }] }]
    conversation: { ring: { do: { tell: It hums. }, choices: [{ text: Hum back., do: { tell: It is pleased. } }] } }
  host:
    name: the host
    living: true
    topics: { ale: Flat. }
    conversation:
      start: { reply: Well?, goto: menu }
      menu:
        choices:
          - { text: Tell me about the cellar., once: asked, reply: Damp., goto: menu }
          - { text: "Pay {flag world.price} for the cellar.", reply: Paid., goto: menu }
          - { text: May I get the spoon?, reply: No spoon., choices: [{ text: Why not?, reply: Rules. }] }
          - { text: quit, reply: Caught. }
          - { text: Throw me out., do: { move: yard }, goto: menu }
`;

async function talking(top = "") {
  const game = openWorld({ "inn.yaml": top + INN });
  const ada = await game.guest("ada", { links: true });
  expect(await ada.send("talk to host")).toContain("1. Tell me about the cellar.");
  const linkTo = (number) =>
    ada.outputs
      .map(({ text }) => text)
      .join()
      .match(new RegExp(`answer ${number} @\\w+`))[0];
  return { ...game, ada, linkTo };
}

test.each([
  "1",
  "1.",
  "answer 1",
  "tell me about the cellar",
  "say Tell me about the cellar.",
  "about cellar",
])("%s makes the first choice, which is offered once", async (line) => {
  const { ada } = await talking();
  expect(await ada.send(line)).toMatch(/"Damp\."\n {2}1\. Pay 0/);
});

test("other lines are commands, and leave the choices open", async () => {
  const { ada } = await talking();
  expect(await ada.send("get key")).toBe("You take a key.");
  expect(await ada.send("get spoon")).not.toContain("No spoon");
  expect(await ada.send("ask host about ale")).toContain("Flat.");
  expect(await ada.send("cellar")).toBe("That could be 1 or 2. Type the number.");
  expect(await ada.send("get the spoon")).not.toContain("No spoon");
  expect(await ada.send("9")).toContain("not one of the choices");
  expect(await ada.send("spoon", "why not")).toContain("Rules.");
  expect(await ada.send("answer")).toContain("No one is waiting");
});

test("a link means the choice that was seen", async () => {
  const { ada, linkTo, guest } = await talking();
  const [first, second, third] = [1, 2, 3].map(linkTo);
  await ada.send(first);
  expect(await ada.send(first)).toContain("no longer on offer");
  await (await guest("bo")).send("ring bell");
  for (const line of [second, "1"]) expect(await ada.send(line)).toContain("no longer on offer");
  expect(await ada.send(third)).toContain("No spoon.");
});

test("walking away ends it, and so does being moved or left", async () => {
  const { ada, linkTo, engine, world } = await talking();
  expect(await ada.send("north", "south", linkTo(1))).toContain("No one is waiting");
  expect(await ada.send("talk to host", "5")).not.toContain("1.");
  await ada.send("south", "talk to host");
  await engine.turn(() => world.move([...world.instances("/inn/host")][0], world.find("/inn/yard")));
  expect(await ada.send("answer 1")).toContain("No one is waiting");
});

test("a rule begins the conversation of a thing", async () => {
  const { ada } = await talking();
  expect(await ada.send("ring bell")).toBe("It hums.\n  1. Hum back.");
  expect(await ada.send("1")).toContain("It is pleased.");
});

test("a confined area's conversation works, but takes no command and sets no shared flag", async () => {
  const { ada, builder } = await talking("authors: [eve]\n");
  expect(await ada.send("tell me about the cellar")).not.toContain("Damp.");
  expect(await ada.send("1")).toContain("Damp.");
  expect(await (await builder("bo")).send("progress ada")).toContain("in /inn:\n  asked");
  expect(await ada.send("quit")).not.toContain("Caught.");
  expect(ada.closed).toBeDefined();
});

test.each([
  ["{ a: { reply: A }, b: { reply: B } }", /Nothing leads to the line "b"/],
  ["{ a: { goto: [b, c] }, b: { reply: B }, c: { reply: C } }", /Nothing leads to the line "c"/],
  ["{ a: { choices: [{ text: X }], goto: b }, b: { reply: B } }", /Nothing leads to the line "b"/],
  ["{ menu: { choices: [{ text: X, goto: mneu }] } }", /no line "mneu".*"menu"/],
  ["{ a: { goto: b }, b: { goto: a } }", /leads back to itself/],
  ["{ a: { choices: [{ text: X, if: never }] } }", /"never" is tested, but no rule sets it/],
  ["{ a: { choices: [{ text: X, if: { chance: 5% } }] } }", /"chance" cannot decide/],
  ["{ a: { reply: A } }, rules: [{ on: use, do: { converse: z } }]", /has no line "z"/],
])("check finds the fault in %s", (conversation, fault) => {
  const area = `rooms: { bar: { title: Bar, contents: [host] } }
things: { host: { name: a host, living: true, conversation: ${conversation} } }`;
  expect(
    loadAreas(folderOf({ "inn.yaml": area }))
      .problems.map(formatProblem)
      .join("\n"),
  ).toMatch(fault);
});

test("check finds none in a sound one", () => {
  expect(loadAreas(folderOf({ "inn.yaml": INN })).problems).toEqual([]);
});
