import { stripVTControlCharacters as strip } from "node:util";
import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { authored, link, styled, verbatim } from "../../../src/text/markup.js";
import { toAnsi } from "../../../src/transports/display/ansi.js";
import { encodeLines } from "../../../src/transports/telnet/charset.js";
import { encodedLines } from "../../../src/transports/telnet/encoded-lines.js";

const piece = fc.stringMatching(/^(?:[a-z]{1,30}| {1,3}|漢字|😀|e\u0301|\n){1,4}$/u);
const paragraph = fc.array(fc.tuple(piece, fc.constantFrom("red", "title", undefined)), { maxLength: 30 });

test("wrapping ignores colour, fits the width, and loses only spaces", () => {
  const property = fc.property(paragraph, fc.integer({ min: 20, max: 60 }), (runs, width) => {
    const bare = runs.map(([text]) => text).join("");
    const coloured = runs.map(([text, style]) => (style ? styled(style, text) : text)).join("");
    const wrapped = toAnsi(bare, "off", width);
    expect(strip(toAnsi(coloured, "true", width))).toBe(wrapped);
    expect(wrapped.replace(/\s/g, "")).toBe(bare.replace(/\s/g, ""));
    for (const row of wrapped.split("\n")) expect(stringWidth(row.trimEnd())).toBeLessThanOrEqual(width);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test.each([
  ["The only obvious exit is north.", "The only obvious\nexit is north."],
  ["  a bag of very many apples", "  a bag of very many\n  apples"],
  ["漢".repeat(12), `${"漢".repeat(10)}\n漢漢`],
  ["👩‍👩‍👧".repeat(41), `${`${"👩‍👩‍👧".repeat(10)}\n`.repeat(4)}👩‍👩‍👧`],
  [
    `${verbatim("| a | b | c | d | e | f |")}\n${"x".repeat(21)}`,
    `| a | b | c | d | e | f |\n${"x".repeat(20)}\nx`,
  ],
])("%j at 20 columns", (text, wrapped) => {
  expect(toAnsi(text, "off", 20)).toBe(wrapped);
});

test("no colour outlasts its line", () => {
  expect(toAnsi(authored("{red}one\ntwo"), "16", 0)).toBe("\x1b[31mone\x1b[39m\n\x1b[31mtwo\x1b[39m");
});

test("text that is encoded a paragraph at a time comes out as it would whole", () => {
  const depths = fc.constantFrom("off", "16");
  const property = fc.property(paragraph, depths, fc.constantFrom(0, 24), (runs, depth, width) => {
    const text = runs.map(([each, style]) => (style ? styled(style, link(each, "look")) : each)).join("");
    const whole = encodeLines(`${toAnsi(text, depth, width)}\n`, "UTF-8");
    expect(encodedLines(text, depth, width, "UTF-8")).toBe(whole);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});
