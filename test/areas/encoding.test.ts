import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, encode } from "../../src/areas/yaml/encoding.js";

const bytesOf = (spelt) => Buffer.from(spelt, "latin1");

test.each([
  ["UTF-8", "a: \xc3\xa9\n", "a: é\n"],
  ["UTF-8 with two marks", "\xef\xbb\xbf\xef\xbb\xbfa\r\n", "a\n"],
  ["UTF-8 with a NUL further in", "ab\0c", "ab\0c"],
  ["UTF-16 LE", "\xff\xfe\xe5\x65\n\0", "日\n"],
  ["UTF-16 BE", "\xfe\xff\x65\xe5\0\n", "日\n"],
  ["UTF-16 LE with no mark", "a\0\r\0\n\0", "a\n"],
  ["UTF-16 BE with no mark", "\0a\0\xe9", "aé"],
  ["Windows-1252", "\x93caf\xe9\x94 \x80", "“café” €"],
  ["the bytes that Windows-1252 leaves unused", "\x81\x8d\x8f\x90\x9d", "\x81\x8d\x8f\x90\x9d"],
  ["Windows-1252 after a UTF-8 mark", "\xef\xbb\xbfcaf\xe9", "café"],
  ["nothing", "", ""],
])("%s is read, and written back as it was", (_, spelt, text) => {
  const decoded = decode(bytesOf(spelt));
  expect(decoded.text).toBe(text);
  expect(encode(decoded)).toEqual(bytesOf(spelt));
});

test("one stray byte counts however far into a file it is", () => {
  expect(decode(bytesOf(`${"a".repeat(1_000_000)}\x92`)).text.at(-1)).toBe("’");
});

test("no byte above ASCII is lost by reading and writing", () => {
  const property = fc.property(fc.uint8Array({ min: 0x80 }), (high) => {
    const bytes = Buffer.concat([bytesOf("a: "), high]);
    expect(encode(decode(bytes))).toEqual(bytes);
  });
  fc.assert(property, { seed: 1 });
});

test("text that Windows-1252 cannot hold makes the file UTF-8, mark and all", () => {
  const decoded = decode(bytesOf("\xef\xbb\xbfcaf\xe9\r\n"));
  expect(encode({ ...decoded, text: "café Ω\n" }).toString()).toBe("\ufeffcafé Ω\r\n");
});
