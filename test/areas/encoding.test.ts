import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, encode } from "../../src/areas/yaml/encoding.js";
import { convertToUtf8 } from "../../src/cli/to-utf8.js";
import { expectLoggedError } from "../support/logged-errors.js";
import { run } from "../support/server.js";
import { folderOf } from "../support/world.js";

const bytesOf = (spelt) => Buffer.from(spelt, "latin1");

test.each([
  ["UTF-8", "a: \xc3\xa9\n", "a: é\n"],
  ["UTF-8 with two marks", "\xef\xbb\xbf\xef\xbb\xbfa\r\n", "a\n"],
  ["UTF-8 with a NUL further in", "ab\0c", "ab\0c"],
  ["UTF-16 LE", "\xff\xfe\xe5\x65\n\0", "日\n"],
  ["UTF-16 BE", "\xfe\xff\x65\xe5\0\n", "日\n"],
  ["nothing", "", ""],
])("%s is read, and written back as it was", (_, spelt, text) => {
  const decoded = decode(bytesOf(spelt));
  expect(decoded.text).toBe(text);
  expect(encode(decoded)).toEqual(bytesOf(spelt));
});

test.each([
  ["one stray byte", "a: caf\xc3\xa9\nb: \xef\xbf\xbd\nc: it\x92s\n", 3],
  ["a stray byte after a mark, with CRLF", "\xef\xbb\xbfa\r\n\r\ncaf\xe9\r\n", 3],
  ["a character that is cut short", "a\rb\xc3", 2],
  ["half a surrogate pair", "\xff\xfea\0\n\0\0\xd8a\0", 2],
  ["a stray byte far in", `${"a\n".repeat(100_000)}\x92`, 100_001],
])("%s is refused by its line", (_, spelt, line) => {
  expect(() => decode(bytesOf(spelt))).toThrow(expect.objectContaining({ line }));
});

test("whatever is read is written back byte for byte", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), fc.boolean(), (text, isWide) => {
    const bytes = isWide ? Buffer.from(`\ufeff${text}`, "utf16le") : Buffer.from(text);
    expect(encode(decode(bytes))).toEqual(bytes);
  });
  fc.assert(property, { seed: 1 });
});

const HALL = "rooms:\n  hall:\n    title: Hall\n";

test.each([
  ["check", "lab.yaml", `${HALL}# caf\xe9`, /lab.yaml:4:6: error: This is not UTF-8.*--fix --encoding/],
  ["check", "modules/a.ts", "\n// caf\xe9", /a.ts:2: This is not UTF-8.*--fix --encoding/],
  ["test", "a.transcript", "here> look\ncaf\xe9", /a.transcript:2: This is not UTF-8. Save/],
  [
    "play --scratch --areas",
    "socials.json",
    '{\n"caf\xe9": {}}',
    /socials.json was left out: Line 2: .* not UTF-8/,
  ],
  [
    "play --scratch --areas",
    "ospec-mud.config.yaml",
    "\n# caf\xe9",
    /config.yaml:2: This is not UTF-8. Save/,
  ],
])("%s refuses %s by file and line", async (command, file, spelt, said) => {
  const dir = folderOf({ "lab.yaml": HALL, [file]: bytesOf(spelt) });
  if (file === "socials.json") expectLoggedError(/socials.json/);
  const { stdout, stderr } = await run([...command.split(" "), dir]);
  expect(stdout + stderr).toMatch(said);
});

test.each([
  ["windows-1252", bytesOf("# \x93caf\xe9\x94 \x81\r\n\x1a"), "# “café” \x81\r\n\x1a"],
  ["latin1", bytesOf("\xef\xbb\xbf# caf\xe9\n"), "# café\n"],
  ["KOI8-R", bytesOf("# \xec\xc5\xd3\n"), "# Лес\n"],
  ["gbk", bytesOf("# \xc9\xad\xc1\xd6\n"), "# 森林\n"],
  ["utf-16le", Buffer.from("# plain\n", "utf16le"), "# plain\n"],
  ["utf-16be", Buffer.from("# café\n", "utf16le").swap16(), "# café\n"],
])("%s is converted once, and its original is kept", (encoding, bytes, text) => {
  const dir = folderOf({
    "a.yaml": bytes,
    "a.yaml.orig": "older",
    "b.yaml": "# café",
    "modules/m.ts": bytes,
  });
  expect(convertToUtf8(dir, encoding).map(({ original }) => original)).toEqual([
    "a.yaml.2.orig",
    "modules/m.ts.orig",
  ]);
  expect(convertToUtf8(dir, encoding)).toEqual([]);
  const texts = ["a.yaml", "modules/m.ts", "b.yaml", "a.yaml.orig"].map((file) =>
    readFileSync(join(dir, file), "utf8"),
  );
  expect(texts).toEqual([text, text, "# café", "older"]);
  expect(readFileSync(join(dir, "a.yaml.2.orig"))).toEqual(bytes);
});

test.each([
  ["gbk", "\n# \xff", "b.yaml:2: This is not GBK. No file was changed."],
  ["windows-1252", "#\0\xe9\0", "b.yaml:1: This is not WINDOWS-1252."],
  ["utf-16le", "# caf\xe9", "b.yaml:1: This is not UTF-16LE."],
  ["klingon", "", 'There is no encoding "klingon"'],
])("no file is converted from %s if one is not in it", (encoding, spelt, said) => {
  const dir = folderOf({ "a.yaml": bytesOf("# \xc9\xad"), "b.yaml": bytesOf(spelt) });
  expect(() => convertToUtf8(dir, encoding)).toThrow(said);
  expect(readdirSync(dir)).toEqual(["a.yaml", "b.yaml"]);
});

// Release 0.2.0 saved this world. Zoe, an admin, took the crêpe and changed the title from "Le Café".
test("a world that was saved from Windows-1252 files carries on, with its history, once they are converted", async () => {
  expectLoggedError(/last good definitions/);
  const folder = folderOf();
  cpSync(fileURLToPath(new URL("../fixtures/windows-1252", import.meta.url)), folder, { recursive: true });
  const [areas, data] = [join(folder, "areas"), join(folder, "data")];
  const play = async (input) =>
    (await run(["play", "--areas", areas, "--data", data, "--name", "zoe", "--builder"], { input })).stdout;
  expect(await play("i\nreload\n")).toMatch(/a crêpe.*lab.yaml:3:.*not UTF-8.*--fix --encoding/s);

  const fixed = await run(["check", areas, "--fix", "--encoding", "windows-1252"]);
  expect(fixed).toMatchObject({ code: 0, stderr: expect.stringContaining("It now reads: café:") });
  expect(await play("look\ni\nedits 1\nrevert 1\nlook\n")).toMatch(
    /L’Été.*a crêpe.*Le Café.*You revert edit 1.*Le Café/s,
  );
  expect(readFileSync(join(areas, "lab.yaml"), "utf8")).toContain("title: Le Café");
});
