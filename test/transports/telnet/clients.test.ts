import { expect, test } from "vitest";
import { openWorld } from "../../support/world.js";
import { EchoHost } from "../echo-host.js";
import { DO, NAWS, Peer, serving, sub, WILL } from "./peer.js";

const BINARY = "\x00";
const WORDS = Array.from({ length: 60 }, (_, n) => `word${n}`);
const size = (width) => sub(NAWS, `\0${String.fromCharCode(width)}\0\x18`);

async function start(settings = {}) {
  const host = new EchoHost((line) => (line === "long" ? { text: WORDS.join(" ") } : undefined));
  const peer = await Peer.greeted((await serving(host)).port);
  const [seat] = host.seats;
  seat.settings = settings;
  return { peer, seat };
}

test("BINARY is asked for, and then a line of UTF-8 may end in a bare LF", async () => {
  const { peer, seat } = await start();
  expect(peer.greeting).toContain(DO + BINARY);
  const line = Buffer.from("say Нет уф\n").toString("latin1");
  expect(await peer.ask(WILL + BINARY + DO + BINARY + line)).toContain(WILL + BINARY);
  expect(seat.lines).toEqual(["say Нет уф"]);
});

test("Erase Line drops what was typed, and Are You There is answered without spoiling a line", async () => {
  const { peer, seat } = await start();
  await peer.ask("junk\xff\xf8lo\xff\xf6", "[Yes");
  await peer.ask("ok\r\n");
  expect(seat.lines).toEqual(["look"]);
});

test("quit at the pager stops the pager, and is no command", async () => {
  const { peer, seat } = await start({ paging: 2, width: 40 });
  await peer.ask("long\r\n", "q stops> ");
  await peer.ask("quit\r\n", "here> ");
  expect(seat.lines).toEqual(["long"]);
});

test("the next page fits a window that has shrunk, and no word is skipped", async () => {
  const { peer } = await start({ paging: 3 });
  const first = await peer.ask(`${WILL}${NAWS}${size(70)}long\r\n`, "q stops> ");
  let rest = await peer.ask(`${size(25)}\r\n`);
  while (!rest.includes("here> ")) rest += await peer.ask("\r\n");
  const lines = rest.match(/word[ \w]*/g);
  expect(lines.filter((line) => line.length > 25)).toEqual([]);
  expect([...new Set((first + rest).match(/word\d+/g))]).toEqual(WORDS);
});

test.each([
  [{}, "\r\nNews.\r\n"],
  [{ repeatPrompt: true }, "\r\nNews.\r\nname: "],
])("the prompt follows news only for those who ask (%o)", async (settings, expected) => {
  const { peer, seat } = await start(settings);
  seat.client.deliver({ text: "News." });
  expect(await peer.until(expected)).toBe(expected);
});

test("Mudlet's mapper knows every failed move, and takes no line of a room for one", async () => {
  const failedMove = /^(?:You can't go .*|The .+ is closed\.)$/m;
  const ada = await openWorld({
    "lab.yaml": `
start: hall
rooms:
  hall: { title: Hall, exits: { north: loft, east: loft, down: { to: loft, door: { name: a trapdoor } } } }
  loft: { title: Loft }`,
  }).guest("Ada");
  for (const way of ["ne", "up", "in", "out", "down", "go nowhere"])
    expect(await ada.send(way)).toMatch(failedMove);
  expect(await ada.send("look")).toContain("The trapdoor is closed (down).");
  expect(await ada.send("look")).not.toMatch(failedMove);
});
