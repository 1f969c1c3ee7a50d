import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isError } from "../../src/areas/problems.js";
import { Source } from "../../src/areas/yaml/source.js";
import { importWorld } from "../../src/importers/index.js";
import { UserError } from "../../src/user-error.js";
import { loadAreas } from "../support/areas.js";
import { folderOf } from "../support/world.js";
import { edited, imported } from "./helpers.js";
import { CIRCLE, MERC, ROM, TBA } from "./samples.js";

const SAMPLES = Object.entries({ CIRCLE, TBA, MERC, ROM });
const mapTexts = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text, name)]));
const isRecords = (name) => !/index$|\.lst$/.test(name);

/** Imports without touching the disk, as the loops below do so thousands of times. */
function inMemory(files) {
  const sources = Object.entries(files).flatMap(([name, text]) =>
    isRecords(name) ? new Source(name, text) : [],
  );
  return importWorld({ family: sources[0].file.endsWith(".are") ? "merc" : "circle", sources, problems: [] });
}

describe.each(SAMPLES)("%s", (_, sample) => {
  // A picture's line that ends in "~ " is told from the end of a string only by that space.
  const files = mapTexts(sample, (text) => text.replaceAll("~ \n", "~.\n"));

  test.each([
    ["CR LF", (text) => text.replaceAll("\n", "\r\n")],
    ["LF CR", (text) => text.replaceAll("\n", "\n\r")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["Latin-1", (text) => Buffer.from(text, "latin1"), "latin1"],
    ["UTF-16 and LF CR", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\n\r")}`, "utf16le")],
    ["decomposed accents", (text) => text.normalize("NFD")],
    ["a byte-order mark", (text) => `\ufeff${text}`],
    ["trailing spaces", (text) => text.replaceAll("\n", " \t\n")],
    ["no last newline", (text) => text.trimEnd()],
    [
      "comments",
      (text, name) =>
        name.endsWith("hlp") ? text : text.replace(/^(?=#[\dA-Z]|[DMS]\b)(?!M.*~)/gm, "* a ~ note\n"),
    ],
  ])("reads the same with %s", (_, change, encoding) => {
    expect(imported(mapTexts(files, change), { encoding }).files).toEqual(imported(files).files);
  });

  test("every missing ~ is reported near where it belongs", () => {
    for (const [name, text] of Object.entries(files)) {
      for (const { index } of text.matchAll(/(?<!\$|#\d+)~$/gm)) {
        const { problems } = inMemory({ ...files, [name]: text.slice(0, index) + text.slice(index + 1) });
        const line = text.slice(0, index).split("\n").length;
        // A zone's heading is one line, so it runs on into nothing and is only warned of.
        const [error] = problems.filter((problem) =>
          name.endsWith("zon") ? problem.message.includes('"~" is missing') : isError(problem),
        );
        expect(error?.file, `${name}:${line}`).toBe(name);
        expect(Math.abs(error.line - line), `${name}:${line} ${error.message}`).toBeLessThan(8);
      }
    }
  });

  test("a file cut short at any line is an error", () => {
    for (const [name, text] of Object.entries(files).filter(([name]) => isRecords(name))) {
      const lines = text.split("\n").slice(0, name.endsWith("zon") ? -2 : -1);
      for (let kept = 1; kept < lines.length; kept++) {
        const { problems } = inMemory({ ...files, [name]: `${lines.slice(0, kept).join("\n")}\n` });
        expect(problems, `${name}:${kept}`).toMatchObject([{ severity: "error", file: name }]);
        expect(problems[0].line).toBeLessThanOrEqual(kept + 1);
      }
    }
  });

  test("any mutation gives a world that loads, or a located error", () => {
    const junk = [
      "",
      "~",
      "\n",
      "#",
      "$",
      "-1",
      "0",
      "7",
      "99999999999",
      " ",
      "{",
      "@",
      "\0",
      "é",
      "'",
      "*",
      ".",
      ": ",
      "__proto__",
      "all",
      "\t",
      "\n  ",
    ];
    const edit = fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 1, 2, 30), fc.constantFrom(...junk));
    const names = Object.keys(files).filter(isRecords);
    fc.assert(
      fc.property(
        fc.constantFrom(...names),
        fc.array(edit, { minLength: 1, maxLength: 3 }),
        (name, edits) => {
          let text = files[name];
          for (const [where, cut, put] of edits) {
            const at = where % (text.length + 1);
            text = text.slice(0, at) + put + text.slice(at + cut);
          }
          const result = inMemory({ ...files, [name]: text });
          if (!result.files) {
            expect(result.problems[0].file).toBe(name);
            expect(result.problems[0].line).toBeLessThanOrEqual(text.split("\n").length);
          } else if (!result.summary.includes("There are no rooms"))
            expect(loadAreas(folderOf(Object.fromEntries(result.files))).problems.filter(isError)).toEqual(
              [],
            );
        },
      ),
      { seed: 8, numRuns: 150 },
    );
  });
});

test("a missing ~ is blamed on the string that lacks it", () => {
  expect(imported(edited(CIRCLE, "wld/7.wld", "The Mill Yard~", "The Mill Yard")).said).toEqual([
    expect.stringMatching(
      /^wld\/7.wld:2 error: In room 700: The closing "~" seems to be missing from its title/,
    ),
  ]);
});

test("a missing ~ after a long description is not blamed on the description that follows", () => {
  expect(imported(edited(CIRCLE, "mob/7.mob", "his hands.\n~", "his hands.")).said).toEqual([
    expect.stringMatching(/^mob\/7.mob:4 error: .* missing from its long description/),
  ]);
});

test("a line that a run-on string has put out of place is not taken for a slip", () => {
  const files = edited(CIRCLE, "wld/7.wld", "+--------+\n~\nE\ngate~\nTarred", "+--------+\nE\ngate~\nSolid");
  expect(imported(files).said).toEqual([expect.stringMatching(/^wld\/7.wld:\d+ error: .*found "Solid oak/)]);
});

test("an index that names no file is an error, and a file that it leaves out is a warning", () => {
  expect(imported(edited(CIRCLE, "wld/index", "8.wld", "9.wld")).said).toEqual([
    "wld/index:2 error: 9.wld is listed here, but there is no such file.",
  ]);
  expect(imported({ ...ROM, ...MERC }).said[0]).toBe(
    "area.lst:1 warning: Not listed here, and so not imported: ferry.are.",
  );
});

test("containers nested past the engine's limit are left out with a warning", () => {
  const { files, said } = imported(edited(MERC, "ferry.are", "R 0 51 4\n", "P 0 50 0 50\n".repeat(120)));
  expect(said.join()).toContain("it nests too deep");
  expect(loadAreas(folderOf(files)).problems.filter(isError)).toEqual([]);
});

test("a folder of something else is refused", () => {
  expect(() => imported({ "notes.txt": "Nothing here." })).toThrow(UserError);
});

test.each(SAMPLES)("no part of a terminal's colour code is left in any text of %s", (_, sample) => {
  const coloured = mapTexts(sample, (text) =>
    text.replace(
      /\b(?:Greeting|Mind|Fare|Fetch|No|Lamplighters|keepers|Boatmen|crunch|Tarred)\b/g,
      "\x1b[32m$&\x1b[0m",
    ),
  );
  const { files, said } = imported(coloured);
  expect(said).toEqual(imported(sample).said);
  expect(
    Object.values(files)
      .join()
      .match(/.*\[\d+m.*/g),
  ).toBeNull();
});

test("a terminal's colour codes in a script become tbaMUD's", () => {
  const { areas } = imported(edited(TBA, "world/trg/0.trg", "Mind", "\x1b[1;31mMind\x1b[0m\x1b[K"));
  expect(Object.values(areas)[0].triggers[1].script).toContain("say @rMind@n ~");
});

test("a terminal's colour codes around a whole line of a script are dropped", () => {
  const line = "* Greets whoever climbs up.";
  expect(imported(edited(TBA, "world/trg/0.trg", line, `\x1b[32m${line}\x1b[0m`)).files).toEqual(
    imported(TBA).files,
  );
});
