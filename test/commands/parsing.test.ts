import fc from "fast-check";
import { expect, test } from "vitest";
import { filePath, text, wholeNumber } from "../../src/parser/args.js";
import { defineCommand } from "../../src/parser/command.js";
import { grammarOf } from "../../src/parser/grammar.js";
import { openWorld } from "../support/world.js";

test("the unix and the natural form parse to one value", () => {
  const { parse } = grammarOf(openWorld().world);
  const word = fc.stringMatching(/^[b-z]{3,6}q(\.[b-z]{4}q)?$/);
  const name = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(" "));
  const forms = fc.constantFrom(
    (a, b) => [`give -q "${b}" "${a}"`, `quietly give the ${a} to ${b}`],
    (a, b) => [`put "${a}" "${b}"`, `PUT a ${a} into the ${b}`],
    (a, b) => [`unlock --quietly "${a}" "${b}"`, `unlock ${a} with ${b} quietly`],
    (a) => [`get "${a}"`, `pick the ${a} up`],
    (a) => [`l "${a}"`, `look at the ${a}`],
  );
  fc.assert(
    fc.property(forms, name, name, (form, a, b) => {
      const [unix, natural] = form(a, b).map((line) =>
        parse(line).readings.find((reading) => Object.values(reading.args).includes(a)),
      );
      expect(unix).toBeDefined();
      expect(natural).toEqual(unix);
    }),
    { seed: 3, numRuns: 300 },
  );
  expect(parse('give -q ben "red bead"').readings[0]).toEqual(
    parse("quietly give red bead to ben").readings[0],
  );
});

test("an argument can be a number, a file path or literal text", async () => {
  const { engine, guest } = openWorld();
  const note = defineCommand({
    verb: "note",
    summary: "Echoes its arguments.",
    args: { count: wholeNumber(), file: filePath(), words: text() },
    perform: (turn, values) => turn.tell(JSON.stringify(values)),
  });
  engine.install({ name: "note", setup: (api) => api.verb(note) });
  const ann = await guest("ann");
  expect(JSON.parse(await ann.send('note 3 ~/den  the "end'))).toEqual({
    count: 3,
    file: "/home/ann/den",
    words: 'the "end',
  });
  expect(JSON.parse(await ann.send("note two shed x")).file).toBe("/yard/shed");
  expect(await ann.send("note many shed x")).toBe(
    '"many" makes no sense after "note". Usage: note COUNT FILE WORDS',
  );
});

test.each(
  [
    ['say -q the "cat" in a hat; it\'s {red}', 'You say, "-q the "cat" in a hat; it\'s {red}"'],
    ["'hello", 'You say, "hello"'],
    ["say \x1b[31mred\x01stitle\x02", 'You say, "[31mredstitle"'],
    ["lok", 'There is no command "lok". Did you mean "look"?'],
    ["gtoo me", 'There is no command "gtoo". Try "help".'],
    ["expand me", "Only builders can do that."],
    ["constructor", 'There is no command "constructor". Try "help".'],
    ["look __proto__", 'You see no "__proto__" here.'],
    ["look paer", 'You see no "paer" here. Did you mean "pear"?'],
    ["look pear.lable", 'You see no "pear.lable" here. Did you mean "pear.label"?'],
    ["look opla", 'You see no "opla" here.'],
    ["drop", "What do you want to drop?"],
    ["put pear in", "(in the basket)\nYou put a pear in a basket."],
    ["get -z pear", /^There is no option "-z". Usage.*$/],
    ['get "pear', /^A " is never closed/],
    ["look here..pear", 'Syntax error at column 6: expected a name before ".".\n  here..pear\n       ^'],
    [
      `look ${"pear.".repeat(20)}.${"pear".repeat(5)}`,
      /column 101: .*\n {2}\.\.\.r\.(pear\.){4}\.pearpea\.\.\.\n {27}\^$/,
    ],
    ["look 梨..pear", 'Syntax error at column 3: expected a name before ".". That is just after "梨.".'],
    [`look ${"(".repeat(1500)}`, /nested too deeply/],
    [`say ${"x".repeat(200_000)}`, /too long/],
  ].map(([line, reply]) => [line.slice(0, 30), line, reply]),
)("%j", async (_, line, reply) => {
  const ann = await openWorld().guest("ann");
  const got = await ann.send(line);
  if (typeof reply === "string") expect(got).toBe(reply);
  else expect(got).toMatch(reply);
  expect(ann.prompt).toBe("here> ");
});

test("completion offers verbs, exits and what can be seen", async () => {
  const ann = await openWorld().guest("ann");
  const offered = (line) => ann.connection.complete(line).candidates;
  await ann.send("north");
  expect(offered("unl")).toEqual(["unlock"]);
  expect(offered("expa")).toEqual([]);
  expect(offered("walk s")).toEqual(["south"]);
  expect(offered("get satchel.p")).toEqual(["satchel.purse"]);
  expect(offered("get crate.")).toEqual([]);
  expect(offered("look sw")).toEqual([]);
  expect(offered("look a..")).toEqual([]);
});

test.each(["ring", "wave"])(
  "a module's verb %s beats a built-in alias or social of that name",
  async (verb) => {
    const { engine, guest } = openWorld();
    const command = defineCommand({
      verb,
      summary: "Mine.",
      args: { words: text() },
      perform: (turn) => turn.tell("Mine."),
    });
    engine.install({ name: "mine", setup: (api) => api.verb(command) });
    expect(await (await guest("ann")).send(`${verb} pear`)).toBe("Mine.");
  },
);

test("a screen reader hears where a syntax error is, in place of the caret", async () => {
  const ann = await openWorld().guest("ann", { screenReader: true });
  expect(await ann.send("look here..pear")).toBe(
    'Syntax error at column 6: expected a name before ".". That is just after "here.".',
  );
});
