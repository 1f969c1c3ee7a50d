import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { escaped, readInto } from "../../../src/host/transcripts/format.js";
import { testTranscripts } from "../../../src/index.js";
import { expectLoggedError } from "../../support/logged-errors.js";
import { run } from "../../support/server.js";
import { folderOf } from "../../support/world.js";

const WORLD = {
  "cell.yaml": "rooms: { cell: { title: A Cell, contents: [mug] } }\nthings: { mug: { name: a mug } }",
  "modules/dice.js": `export default { setup(api) {
    api.verb({ verb: "roll", summary: "", perform: (turn) => turn.tell(turn.random() + " at " + new Date(turn.now).toISOString()) });
  } };`,
};

function written(text, name = "transcripts/a.transcript") {
  const file = join(folderOf({ ...WORLD, [name]: text }), name);
  return { file, play: (options) => testTranscripts(file, options), read: () => readFileSync(file, "utf8") };
}

test("a difference is shown with its line, and --update rewrites that step alone", async () => {
  const { file, read } = written(
    "# Tea\r\nhere> look\r\nA Cell\r\n...\r\n\r\nhere> get mug\r\nYou take a cup.\r\n",
  );
  const failed = await run(["test", file]);
  expect(failed.code).toBe(1);
  expect(failed.stdout).toContain("a.transcript:6\n  here> get mug\n- You take a cup.\n+ You take a mug.\n");
  expect((await run(["test", "--update", file])).code).toBe(0);
  expect(read()).toBe("# Tea\r\nhere> look\r\nA Cell\r\n...\r\n\r\nhere> get mug\r\nYou take a mug.\r\n");
  expect((await run(["test", join(file, "../..")])).code).toBe(0);
});

test.each([
  ["a wrong prompt", "here.mug> get mug\nYou take a mug."],
  ["a reply that is left out", "here> get mug"],
  ["what another player reads being left out", "@join Ada\n@join Bob\nhere> get mug\nYou take a mug."],
  ["a line that never comes after ...", "here> look\n...\nA dragon."],
  ["a wrong end after [...]", "here> get mug\nYou [...] cup."],
  ["a wrong arrival", "@join Ada\nA Palace"],
])("%s fails, and passes once updated", async (_, text) => {
  const { play } = written(text);
  expect(await play()).toMatchObject({ passed: false, differences: 1 });
  await play({ update: true });
  expect(await play()).toMatchObject({ passed: true, differences: 0 });
});

test("the clock and the seed are fixed, and can be set", async () => {
  const rolled = async (head) => {
    const { play, read } = written(`${head}\n> roll\n@wait 1.5 hours\n> roll\n`);
    await play({ update: true });
    expect((await play()).passed).toBe(true);
    return read().match(/^0\..*/gm);
  };
  const [usual, other] = [await rolled(""), await rolled("@seed 2\n@clock 2020-05-01T09:00")];
  expect(usual[1]).toContain("2001-01-01T13:30:00");
  expect(other[1]).toContain("2020-05-01T10:30:00");
  expect(usual[0].split(" ")[0]).not.toBe(other[0].split(" ")[0]);
});

test("a question's own prompt, and leaving and coming back, replay", async () => {
  const { play, read } = written("> get mug\n> password\n>\n> quit\n@join Traveller\n> i\n");
  await play({ update: true });
  expect(read()).toMatch(/New password:\n>\n.*@join Traveller\nhere> i\n.*a mug/s);
  expect((await play()).passed).toBe(true);
});

test.each([
  ["> look\n@seed 1", ":2: The seed must be set before"],
  ["@wait soon", ":1: A wait is like"],
  ["\n@dance", ":2: There is no @dance"],
  ["@join Ada in /no/where", ":1: There is no room"],
  ["@join me", ":1: "],
  ["> quit\n> look", ":2: Traveller has left"],
  ["@world nowhere\n> look", "There is no areas folder"],
  ["look\nget mug", "holds no commands"],
  ["", "holds no commands"],
])("a faulty transcript is refused and left as it is: %j", async (text, message) => {
  const { play, read } = written(text);
  expect(await play({ update: true })).toMatchObject({
    passed: false,
    report: expect.stringContaining(message),
  });
  expect(read()).toBe(text);
});

test.each([
  ["a verb", "here> crash\n"],
  ["a timer, which no player sees", "here> get mug\nYou take a mug.\n@wait 2s\n"],
])("an error in %s fails the transcript, and --update does not record it", async (_, text) => {
  expectLoggedError(/Error: broken/);
  const faulty = `const fail = () => { throw new Error("broken"); };
    export default { setup(api) { api.verb({ verb: "crash", summary: "", perform: fail }); api.after(1000, fail); } };`;
  const file = join(
    folderOf({ ...WORLD, "modules/faulty.js": faulty, "a.transcript": text }),
    "a.transcript",
  );
  for (const update of [false, true])
    expect(await testTranscripts(file, { update })).toMatchObject({
      passed: false,
      report: expect.stringMatching(/^! .*Error: broken/m),
    });
  expect(readFileSync(file, "utf8")).toBe(text);
});

test("a missing file fails", async () => {
  expect(await run(["test", join(folderOf(), "none.transcript")])).toMatchObject({ code: 1 });
});

test("a UTF-16 file reads like any other", async () => {
  const { play } = written(Buffer.from("\ufeffhere> get mug  \r\nYou take a mug.\r\n", "utf16le"));
  expect(await play()).toMatchObject({ passed: true, steps: 1 });
});

test("Markdown's blocks are found, continued, and updated in place", async () => {
  const page = (reply) =>
    [
      "```\nhere> get mug\nYou take a mug.\n```",
      `- Then:\n  ~~~transcript continued\n  here> drop mug\n  ${reply}\n  ~~~`,
      "```text untested\nhere> fly\n```\n````md\n```transcript\nhere> fly\n```\n````",
      "```yaml file=x.yaml\nrooms: { x: { title: Elsewhere } }\n```",
      "```transcript builder name=Ada\nhere> expand here.i\n/players/ada\nhere> expand here\n/x/x\n```\n",
    ].join("\n\n");
  const { play, read } = written(page("Crash!"), "README.md");
  expect(await play({ update: true })).toMatchObject({ transcripts: 2, steps: 4, differences: 1 });
  expect(read()).toBe(page("You drop a mug."));
});

test("a page cannot write a file outside its world", async () => {
  const { play } = written("```yaml file=a/../../x.yaml\n```\n```transcript\n> look\n```", "a.md");
  expect((await play()).report).toContain("plain relative path");
});

test("any line of output is read back as output", () => {
  const piece = fc.constantFrom("here", ">", " ", "[Bob]", "@wait", "#", "...", "\\", "```", "$", ".", "a");
  const line = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join("").trimEnd());
  const property = fc.property(line.filter(Boolean), (output) => {
    const { steps } = readInto({ steps: [] }, ["> look", escaped(output)]);
    expect(steps.map(({ expected }) => expected)).toEqual([[escaped(output)]]);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
