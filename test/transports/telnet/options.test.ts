import { createHook } from "node:async_hooks";
import { constants, inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { styled } from "../../../src/text/markup.js";
import { EchoHost } from "../echo-host.js";
import {
  CHARSET,
  DO,
  DONT,
  ECHO,
  EOR,
  EOR_MARK,
  eventually,
  GA,
  GMCP,
  MCCP2,
  MSSP,
  NAWS,
  Peer,
  serving,
  sub,
  TTYPE,
  WILL,
  WONT,
} from "./peer.js";

const SENTENCE = "one two three four five six seven eight nine ten";
const REPLIES = {
  password: { text: "", prompt: { text: "Password: ", secret: true } },
  title: { text: styled("title", "Hall") },
  long: { text: SENTENCE },
  accents: { text: "café ÿ “漢”" },
  list: { text: "1\n2\n3\n4\n5" },
  waiting: { text: "1\n2\ncafé" },
  data: { data: [["Room.Info", { name: 'a "é"\x1b' }]] },
};

async function start() {
  const host = new EchoHost((line) => REPLIES[line]);
  const peer = await Peer.greeted((await serving(host)).port);
  return { peer, seat: host.seats[0] };
}

test("the greeting comes with every offer but echo and character mode", async () => {
  const { peer } = await start();
  const offers = [
    DO + TTYPE,
    DO + NAWS,
    `${DO}\0`,
    ...[EOR, CHARSET, MSSP, MCCP2, GMCP].map((option) => WILL + option),
  ];
  expect(peer.greeting.match(/\xff../gs)).toEqual(offers);
});

test("what was not offered is refused, and a repeated agreement gets no answer", async () => {
  const { peer } = await start();
  const reply = await peer.ask(`${DO}\x03${DO}${ECHO}${WILL}\x22${WILL}${NAWS}${WILL}${NAWS}a\n`);
  expect(reply).toBe(`${WONT}\x03${WONT}${ECHO}${DONT}\x22[a]\r\nhere> ${GA}`);
});

test.each([
  ["agrees", DO + ECHO, DONT + ECHO],
  ["obeys in silence", "", ""],
])("input is hidden for each password alone, from a client that %s", async (_, yes, no) => {
  const { peer } = await start();
  for (let round = 0; round < 2; round++) {
    expect(await peer.ask("password\n", "Password: ")).toContain(`${WILL}${ECHO}\r\nPassword: `);
    expect(await peer.ask(`${yes}secret\n`)).toContain(`${WONT}${ECHO}\r\n[secret]`);
    expect(await peer.ask(`${no}a\n`)).not.toContain(ECHO);
  }
});

test("late answers about earlier passwords do not uncover the one being asked for", async () => {
  const { peer } = await start();
  await peer.ask("password\nwrong\npassword\n", `[wrong]\r\nhere> ${WILL}${ECHO}\r\nPassword: `);
  const answers = [DO, DONT, DO].map((verb) => verb + ECHO).join("");
  expect(await peer.ask(answers + DO + EOR, EOR_MARK)).toBe(EOR_MARK);
  expect(await peer.ask("secret\n")).toContain(`${WONT}${ECHO}\r\n[secret]`);
});

test("a hang-up at a password prompt gives the echo back", async () => {
  const { peer, seat } = await start();
  await peer.ask("password\n", "Password: ");
  seat.client.close("removed");
  await peer.hungUp();
  expect(peer.received).toBe(WONT + ECHO);
});

test.each([
  [DO, EOR_MARK],
  [DONT, GA],
])("prompts are marked, the first one too, and finished lines never are", async (answer, mark) => {
  const { peer, seat } = await start();
  expect(await peer.ask(answer + EOR, mark)).toBe(mark);
  expect(await peer.ask("a\n")).toBe(`[a]\r\nhere> ${mark}`);
  seat.client.deliver({ text: "News." });
  expect(await peer.until("News.")).toBe("\r\nNews.\r\n");
  seat.settings = { promptMarks: false };
  expect(await peer.ask("a\n")).toBe("[a]\r\nhere> ");
});

test.each([
  ["MTTS 0", "Hall\r\n"],
  ["MTTS 1", "\x1b[36m"],
  ["MTTS 9", "\x1b[38;5;"],
  ["MTTS 265", "\x1b[38;2;"],
  ["MTTS 329", "Hall\r\n"],
  ["xterm-256color", "\x1b[38;5;"],
  ["XTERM", "\x1b[36m"],
  ["dumb", "Hall\r\n"],
])("the terminal type is asked for three times, and %s sets the colours", async (last, opening) => {
  const { peer, seat } = await start();
  const question = sub(TTYPE, "\x01");
  await peer.ask(WILL + TTYPE, question);
  await peer.ask(sub(TTYPE, "\0CLIENT"), question);
  await peer.ask(sub(TTYPE, "\0ANSI"), question);
  const reply = await peer.ask(`${sub(TTYPE, `\0${last}`)}title\n`);
  expect(reply.slice(0, opening.length)).toBe(opening);
  expect(seat.client.screenReader).toBe(last === "MTTS 329");
});

test("a client whose first terminal type is ANSI is not asked for another", async () => {
  const { peer } = await start();
  await peer.ask(WILL + TTYPE, sub(TTYPE, "\x01"));
  expect((await peer.ask(`${sub(TTYPE, "\0ANSI")}title\n`)).slice(0, 5)).toBe("\x1b[36m");
});

test("text is wrapped to each size that the client gives, or to the player's own", async () => {
  const { peer, seat } = await start();
  const firstRow = async (bytes) => (await peer.ask(`${bytes}long\n`)).split("\r\n")[0];
  expect(await firstRow("")).toBe(SENTENCE);
  expect(await firstRow(WILL + NAWS + sub(NAWS, "\0\x14\0\x18"))).toBe("one two three four");
  expect(await firstRow(sub(NAWS, "\x80\x14\0\x18"))).toBe(SENTENCE);
  expect(await firstRow(sub(NAWS, "\0\x01\0\x18"))).toBe("one two three four");
  expect(await firstRow(sub(NAWS, "\0\0\0\0"))).toBe(SENTENCE);
  seat.settings = { width: 27 };
  expect(await firstRow("")).toBe("one two three four five six");
});

test.each([
  ["\x02UTF-8", Buffer.from("café ÿ “漢”").toString("latin1")],
  ["\x03", Buffer.from("café ÿ “漢”").toString("latin1")],
  ["\x02ISO-8859-1", 'caf\xe9 \xff\xff "?"'],
  ["\x02us-ascii", 'cafe y "?"'],
])("after the charset answer %j, text goes out in it", async (answer, bytes) => {
  const { peer } = await start();
  await peer.ask(DO + CHARSET, sub(CHARSET, "\x01;UTF-8;ISO-8859-1;US-ASCII"));
  expect(await peer.ask(`${sub(CHARSET, answer)}accents\n`)).toContain(`${bytes}\r\n`);
});

test("a client may name the charset itself, and types in it", async () => {
  const { peer, seat } = await start();
  await peer.ask(WILL + CHARSET + sub(CHARSET, "\x01 KOI8-R"), sub(CHARSET, "\x03"));
  await peer.ask(sub(CHARSET, "\x01 KOI8-R latin1"), sub(CHARSET, "\x02latin1"));
  await peer.ask("\xe9\xff\xff\n");
  expect(seat.lines).toEqual(["éÿ"]);
});

test("MSSP gives the name, the players and the start", async () => {
  const { peer } = await start();
  const status = await peer.ask(DO + MSSP, "\xff\xf0");
  expect(status).toContain(
    `\xff\xfa${MSSP}\x01NAME\x02\xc3\x89cho\x01PLAYERS\x023\x01UPTIME\x021700000000\x01`,
  );
});

test("MCCP2 is one stream, flushed after each reply, which ends cleanly when switched off", async () => {
  const { peer } = await start();
  peer.send(`${DO}${MCCP2}a\n`);
  const stream = () => Buffer.from(peer.received.split(sub(MCCP2))[1], "latin1");
  const inflated = () => inflateSync(stream(), { finishFlush: constants.Z_SYNC_FLUSH }).toString("latin1");
  await eventually(() => expect(inflated()).toContain("[a]\r\nhere> "));
  peer.send("b\n");
  await eventually(() => expect(inflated()).toContain("[b]\r\nhere> "));
  peer.send(`${DONT}${MCCP2}${DO}${MCCP2}c\n`);
  await eventually(() => expect(peer.received).toContain("[c]\r\nhere> "));
  expect(inflateSync(stream()).toString("latin1")).toContain(WONT + MCCP2);
  expect(peer.received.split(sub(MCCP2))).toHaveLength(2);
});

test("last words reach a compressed link", async () => {
  const { peer, seat } = await start();
  peer.send(DO + MCCP2);
  await eventually(() => expect(peer.received).toContain(sub(MCCP2)));
  seat.client.deliver({ text: "Goodbye." });
  seat.client.close("quit");
  await peer.hungUp();
  expect(inflateSync(Buffer.from(peer.received.slice(5), "latin1")).toString()).toContain("Goodbye.");
});

test("only a link that agrees to MCCP2 gets zlib state", async () => {
  let made = 0;
  const hook = createHook({ init: (_, type) => (made += Number(type === "ZLIB")) }).enable();
  const [plain, compressed] = [await start(), await start()];
  await plain.peer.ask(`${DONT}${MCCP2}a\n`);
  expect(made).toBe(0);
  await compressed.peer.ask(DO + MCCP2, sub(MCCP2));
  hook.disable();
  expect(made).toBe(1);
});

test("GMCP is sent only once agreed, keeps its capitals, and follows Core.Supports", async () => {
  const { peer, seat } = await start();
  expect(await peer.ask("data\n")).not.toContain("Room.Info");
  expect(seat.client.feeds).toBeUndefined();
  expect(await peer.ask(`${DO}${GMCP}data\n`)).toContain(
    sub(GMCP, 'Room.Info {"name":"a \\"\xc3\xa9\\"\\u001b"}'),
  );
  const feedsAfter = (message) => peer.ask(`${sub(GMCP, message)}\n`).then(() => [...seat.client.feeds]);
  expect(await feedsAfter('Core.Hello {"client":"x"}')).toEqual(["Room", "Char", "Comm", "Game"]);
  expect(await feedsAfter('core.supports.set ["room 1", "CHAR.items 1", 7]')).toEqual(["Room", "Char.Items"]);
  expect(await feedsAfter('Core.Supports.Add ["Game 1"]')).toEqual(["Room", "Char.Items", "Game"]);
  expect(await feedsAfter('Core.Supports.Remove ["Room"]')).toEqual(["Char.Items", "Game"]);
  expect(await feedsAfter("Core.Supports.Set null")).toEqual(["Char.Items", "Game"]);
  expect(seat.refreshes).toBe(4);
  await peer.ask(sub(GMCP, "Core.Ping"), sub(GMCP, "Core.Ping"));
});

test("a long reply is paged: Enter goes on, q stops, and a command runs", async () => {
  const { peer, seat } = await start();
  seat.settings = { paging: 2 };
  expect(await peer.ask("list\n")).toBe("1\r\n2\r\n3 more lines: Enter goes on, q stops> ");
  expect(await peer.ask("\n")).toBe("3\r\n4\r\n1 more line: Enter goes on, q stops> ");
  expect(await peer.ask("\n")).toBe("5\r\nhere> ");
  await peer.ask("list\n");
  expect(await peer.ask("q\n")).toBe("\r\nhere> ");
  await peer.ask("list\n");
  expect(await peer.ask("a\n")).toBe("[a]\r\nhere> ");
  expect(await peer.ask("list\nb\n", "[b]")).toContain("3\r\n4\r\n5\r\n[b]");
  expect(seat.lines).toEqual(["list", "list", "list", "a", "list", "b"]);
});

test("paging can follow the height of the window", async () => {
  const { peer, seat } = await start();
  seat.settings = { paging: true };
  expect(await peer.ask(`${WILL}${NAWS}${sub(NAWS, "\0\x50\0\x04")}list\n`)).toContain("3\r\n2 more lines");
});

test("text that waits in the pager goes out in the charset agreed meanwhile", async () => {
  const { peer, seat } = await start();
  seat.settings = { paging: 2 };
  await peer.ask(`${DO}${CHARSET}waiting\n`);
  expect(await peer.ask(`${sub(CHARSET, "\x02ISO-8859-1")}\n`)).toContain("caf\xe9\r\n");
});
