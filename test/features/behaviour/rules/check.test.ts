import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkAreas } from "../../../../src/host/read-areas.js";
import { loadAreas } from "../../../support/areas.js";
import { folderOf } from "../../../support/world.js";

async function problemsIn(yaml) {
  return (await checkAreas(folderOf({ "a.yaml": yaml }), true)).problems;
}

const withRule = (rule) => `rooms:
  hall: { title: Hall, contents: [imp, apple], exits: { north: hall } }
things:
  apple: { name: an apple }
  imp:
    name: an imp
    living: true
    details: { horn: Short. }
    rules:
      - { ${rule} }
      - { on: look, do: { set: [greeted, world.bell] } }
`;

test.each(["build/rules", "build/characters"])("the example in docs/%s.md has no problems", async (page) => {
  const [, yaml] = /```yaml\n(.*?)```/s.exec(readFileSync(`docs/${page}.md`, "utf8"));
  expect(
    await problemsIn(yaml.replace("rooms:", `start: ${/rooms:\n +(\w+)/.exec(yaml)[1]}\nrooms:`)),
  ).toEqual([]);
});

// The ^ marks where the problem is reported.
test.each([
  ["on: ^entr, do: { tell: x }", 'There is no event "entr". Did you mean "enter"?'],
  ["on: ^get, do: { tell: x }", 'Did you mean "take"?'],
  ["on: ^login, refuse: x", '"login" cannot be refused.'],
  ["on: ^timer, do: { say: x }", 'A timer needs "every"'],
  ["on: timer, every: ^0.1s, do: { say: x }", "must be 1s or more"],
  ["on: timer, every: 1s, do: { tell: ^x }", 'The event "timer" has no player.'],
  ["^on: look", 'A rule needs "do" or "refuse".'],
  ["on: take, ^words: x, do: { tell: x }", "or command, not with take."],
  ["on: take, refuse: x, ^do: { tell: x }", "A refusal changes nothing"],
  ["on: take, refuse: x, if: { chance: ^5% }", "cannot decide a refusal"],
  ["on: take, thing: ^aple, refuse: x", 'Did you mean "apple"?'],
  ["on: look, detail: ^hron, refuse: x", 'Did you mean "horn"?'],
  ["on: look, once: ^true, do: { tell: x }", '"once" names the flag'],
  ["on: look, if: ^greted, refuse: x", 'no rule sets it. Did you mean "greeted"?'],
  ["on: look, if: ^bell, refuse: x", 'Did you mean "world.bell"?'],
  ["on: look, if: ^greeted > (1, refuse: x", "is never closed"],
  ["on: look, do: { set: ^two words }", "is not the name of a flag"],
  ["on: look, if: { match: ^here..apple }, refuse: x", "Syntax error at column 6"],
  ["on: look, do: { destroy: ^here.appel }", 'Did you mean "apple"?'],
  ["on: look, do: { destroy: ^$thng }", 'Did you mean "$thing"?'],
  ["on: look, do: { destroy: ^$other }", 'The event "look" has no other.'],
  ["on: look, do: { open: ^apple }", "has no lid"],
  ["on: look, do: { move: ^hal }", 'Did you mean "hall"?'],
  ["on: look, do: { clone: ^hall }", "is a room"],
  ["on: look, do: { reveal: ^apple }", "is not hidden"],
  ["on: look, do: { reveal: ^{ exit: up, of: hall } }", 'There is no exit "up"'],
  ['on: look, do: { tell: ^"Hi {playr}" }', 'Did you mean "player"?'],
  ["on: look, do: { ^tel: x }", 'Did you mean "tell"?'],
  ["on: look, do: { run: ^dorp apple }", 'There is no verb "dorp". Did you mean "drop"?'],
  ["on: look, do: { run: ^give }", "give"],
  ["on: command, verb: ^take, do: { tell: x }", 'Name the verb "get"'],
])("%s", async (rule, message) => {
  const problems = await problemsIn(withRule(rule.replace("^", "")));
  expect(problems).toMatchObject([
    { line: 10, column: 11 + rule.indexOf("^"), message: expect.stringContaining(message) },
  ]);
});

test("exits, socials and filled-in names are good commands", async () => {
  const steps = ["north", "n", "smile", "give apple to $player", "say Hi, {player}."].map((run) => ({ run }));
  expect(await problemsIn(withRule(`on: look, do: ${JSON.stringify(steps)}`))).toEqual([]);
});

test("`false` switches off what is inherited", () => {
  const yaml = `rooms: { r: { title: R } }
things:
  a: { name: a cat, living: true, wander: 5s, plays: true, accepts: false }
  b: { extends: a, wander: false, accepts: true }`;
  const { wander, accepts, plays } = loadAreas(folderOf({ "a.yaml": yaml })).definitions.blueprints.get(
    "/a/b",
  );
  expect([wander, accepts, plays]).toEqual([undefined, undefined, {}]);
});

test.each([
  ["on: use, verb: [sign, push, smell], do: { run: sign imp }", []],
  ["on: receive, thing: apple, detail: horn, refuse: No.", []],
  ["on: take, detail: hron, refuse: No.", ['There is no detail "hron" in "imp". Did you mean "horn"?']],
  ["on: use, verb: wave, refuse: No.", ['"wave" is already a command, so this rule would never hear it.']],
  ["on: use, verb: fill in, refuse: No.", ['A verb is one word, such as "sign".']],
])("the verbs and details that a rule names are checked: %s", async (rule, messages) => {
  expect((await problemsIn(withRule(rule))).map(({ message }) => message)).toEqual(messages);
});

test.each([{}, { "modules/a.ts": "export default { setup() {} };" }])(
  "the verbs that a world's own files turn on count, with modules or without",
  async (modules) => {
    const rules = "[{ on: say, do: { run: extinguish lamp } }, { on: use, verb: snuff, refuse: No. }]";
    const yaml = `rooms: { a: { title: A, contents: [lamp] } }\nthings: { lamp: { name: a lamp, light: true, rules: ${rules} } }`;
    expect((await checkAreas(folderOf({ "a.yaml": yaml, ...modules }), true)).problems).toMatchObject([
      { severity: "warning", message: '"snuff" is already a command, so this rule would never hear it.' },
    ]);
  },
);
