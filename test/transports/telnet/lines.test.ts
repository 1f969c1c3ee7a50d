import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LineReader } from "../../../src/transports/line-reader.js";
import { serveTelnet } from "../../../src/transports/telnet/server.js";
import { UserError } from "../../../src/user-error.js";
import { EchoHost } from "../echo-host.js";
import { DO, DONT, EOR, EOR_MARK, eventually, GA, GMCP, NAWS, Peer, serving, sub, TTYPE } from "./peer.js";

async function start() {
  const host = new EchoHost();
  const server = await serving(host);
  const peer = await Peer.greeted(server.port);
  return { host, server, peer, seat: host.seats[0] };
}

test("lines are the same whatever their endings and however the bytes are split", () => {
  const line = fc.tuple(
    fc.stringMatching(/^[a-zé漢😀 ]{1,8}$/u),
    fc.constantFrom("\n", "\r\n", "\r\0", "\r"),
  );
  const property = fc.property(fc.array(line), fc.integer({ min: 1, max: 9 }), (sent, size) => {
    const lines = [];
    const reader = new LineReader(100, (each) => lines.push(each));
    const bytes = Buffer.from(sent.flat().join(""));
    for (let at = 0; at < bytes.length; at += size) reader.push(bytes.subarray(at, at + size));
    expect(lines).toEqual(sent.map(([text]) => text));
  });
  fc.assert(property, { seed: 6 });
});

test.each([
  ["lp\book", "look"],
  ["a😀\x7fb", "ab"],
  ["ae\u0301\bb", "ab"],
  ["\b\ba", "a"],
])("erasing in %j leaves %j", (typed, line) => {
  const lines = [];
  new LineReader(100, (each) => lines.push(each)).push(Buffer.from(`${typed}\n`));
  expect(lines).toEqual([line]);
});

test.each(["\r\n", "\r\0"])(
  "a line that ends in %j brings prompt marks before any negotiation",
  async (end) => {
    const { peer } = await start();
    expect(await peer.ask(`look${end}`)).toBe(`[look]\r\nhere> ${GA}`);
    expect(await peer.ask(`${DO}${EOR}look${end}`)).toBe(`[look]\r\nhere> ${EOR_MARK}`);
  },
);

test("netcat, which negotiates nothing and ends lines in LF, gets text with no marks in it", async () => {
  const { peer } = await start();
  expect(peer.greeting).toMatch(/\r\nWelcome\.\r\nname: $/);
  expect(await peer.ask("look\n")).toBe("[look]\r\nhere> ");
  expect(await peer.ask("\n")).toBe("\r\nhere> ");
});

test("replies to lines typed ahead, and what others cause, start on a fresh line", async () => {
  const { peer, seat } = await start();
  expect(await peer.ask("a\nb\n", "[b]")).toBe("[a]\r\nhere> \r\n[b]\r\nhere> ");
  seat.client.deliver({ text: "One." });
  seat.client.deliver({ text: "Two." });
  expect(await peer.until("Two.")).toBe("\r\nOne.\r\nTwo.\r\n");
});

test("a line of 200 kB is refused, never cut short, and the next one runs", async () => {
  const { peer } = await start();
  expect(await peer.ask(`drop all${"\x01".repeat(200_000)}\nlook\n`, "[look]")).toMatch(/^Too long\./);
});

test("broken UTF-8 becomes U+FFFD", async () => {
  const { peer, seat } = await start();
  await peer.ask("a\xc3\nb\xff\xffc\xffd\n", "d]");
  expect(seat.lines).toEqual(["a\ufffd", "b\ufffdc\ufffdd"]);
});

test.each([
  ["a short window size", sub(NAWS, "\0")],
  ["a width of 255 that is not doubled", sub(NAWS, "\0\xff\0\x18")],
  ["a height of 255 that is not doubled", sub(NAWS, "\0\x50\0\xff")],
  ["GMCP with bad JSON", sub(GMCP, "Core.Hello {")],
  ["empty messages", `${sub(GMCP)}\xff\xfa\xff\xf0`],
  ["an oversized message", sub(GMCP, "x".repeat(200_000))],
  ["a message cut off by another command", `\xff\xfa${TTYPE}\0xt${DONT}${GMCP}`],
  ["a terminal type", sub(TTYPE, "\0xterm")],
])("the command after %s works", async (_, bytes) => {
  const { peer, seat } = await start();
  await peer.ask(`${bytes}look\r\n`);
  expect(seat.lines).toEqual(["look"]);
});

test.each([TTYPE, NAWS, GMCP, "\x63"])(
  "a message %j that never ends costs one line, and says so",
  async (option) => {
    const { peer } = await start();
    expect(await peer.ask(`\xff\xfa${option}\0look\r\n`)).toContain("Type it again.");
    expect(await peer.ask("look\r\n")).toContain("[look]");
  },
);

test("a client that closes its half still gets every answer", async () => {
  const { peer, seat } = await start();
  peer.socket.end("look\n".repeat(100));
  await peer.hungUp();
  expect(peer.received.match(/\[look\]/g)).toHaveLength(100);
  expect(seat.gone).toBe(true);
});

test("a lost link reaches the engine", async () => {
  const { peer, seat } = await start();
  peer.socket.resetAndDestroy();
  await eventually(() => expect(seat.gone).toBe(true));
});

test("a port in use is one plain line", async () => {
  const { server, host } = await start();
  const second = serveTelnet(host, { port: server.port, address: "127.0.0.1" });
  await expect(second).rejects.toThrow(UserError);
  await expect(second).rejects.toThrow(/^Port \d+ is already in use.*$/);
});

test("random bytes in random chunks harm no one else", async () => {
  const { peer: bystander, server } = await start();
  const telling = fc.constantFrom(
    255,
    255,
    255,
    250,
    240,
    251,
    252,
    253,
    254,
    1,
    24,
    25,
    31,
    42,
    70,
    86,
    201,
    10,
    13,
    0,
  );
  const chunk = fc.array(fc.oneof({ arbitrary: telling, weight: 4 }, fc.nat(255)), {
    maxLength: 300,
    size: "max",
  });
  for (const chunks of fc.sample(fc.array(chunk, { minLength: 20, maxLength: 20 }), {
    seed: 6,
    numRuns: 25,
  })) {
    const noisy = await Peer.greeted(server.port);
    for (const bytes of chunks) {
      noisy.socket.write(Buffer.from(bytes));
      await sleep(0);
    }
    noisy.socket.end();
    expect(await bystander.ask("look\n")).toBe("[look]\r\nhere> ");
    await noisy.hungUp();
  }
});
