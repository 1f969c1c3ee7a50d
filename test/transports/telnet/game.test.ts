import { expect, test } from "vitest";
import { openWorld } from "../../support/world.js";
import { DO, GA, GMCP, NAWS, Peer, serving, sub, TTYPE, WILL } from "./peer.js";

async function start() {
  const { port } = await serving(openWorld().engine);
  return async (name, negotiation = "") => {
    const peer = await Peer.greeted(port, "");
    return Object.assign(peer, { arrival: await peer.ask(`guest ${name}\r\n${negotiation}`, "\nhere> ") });
  };
}

test("a login sent before any negotiation runs, and feeds agreed later catch up", async () => {
  const ann = await (await start())("ann");
  expect(ann.arrival).toContain("A Porch");
  expect(await ann.ask(DO + GMCP, "Char.Items.List")).toContain('"name":"A Porch"');
});

test("Room.Info comes again with a look at the room, and with no other look", async () => {
  const ann = await (await start())("ann", DO + GMCP);
  await ann.ask("say ready\n", "ready");
  expect((await ann.ask("look\n")).match(/Room\.Info/g)).toHaveLength(1);
  for (const what of ["quilt", "pear", "north"])
    expect(await ann.ask(`look ${what}\n`)).not.toContain("Room.Info");
});

test("what a player says reaches others as text, in their terminal and in GMCP", async () => {
  const join = await start();
  const bob = await join("bob", DO + GMCP + WILL + TTYPE + sub(TTYPE, "\0xterm"));
  const ann = await join("ann");
  await ann.ask('say \x1b[31m{red}\xc2\x9b\x01stitle\x02"\xff\xff\xf0!\r\n');
  const heard = await bob.until('!"\r\n');
  const text = 'Ann says, "[31m{red}stitle"\ufffd\ufffd!"';
  const message = JSON.stringify({ channel: "say", talker: "Ann", text });
  const bytes = (sent) => Buffer.from(sent).toString("latin1");
  expect(heard).toContain(sub(GMCP, bytes(`Comm.Channel.Text ${message}`)));
  expect(heard).toContain(bytes(`${text}\r\n`));
});

test("settings change the very next output", async () => {
  const ann = await (await start())("ann", WILL + NAWS + sub(NAWS, "\0\x50\0\x18"));
  await ann.ask("settings colour on\n");
  expect(await ann.ask("look\n")).toContain("\x1b[36m");
  await ann.ask("settings colour off\n");
  await ann.ask("settings width 20\n");
  expect(await ann.ask("look\n")).toContain("Boards creak\r\nunderfoot. A quilt\r\n");
  expect(await ann.ask("settings prompt-marks off\n")).not.toContain(GA);
  await ann.ask("settings paging 2\n");
  expect(await ann.ask("look\n")).toMatch(/^A Porch\r\nBoards creak\r\n\d+ more lines/);
});

test("a script pasted all at once is answered line by line, past the engine's limit on its queue", async () => {
  const ann = await (await start())("ann");
  const replies = await ann.ask(`${"get pear\ndrop pear\n".repeat(1000)}say done\n`, "done");
  expect(replies.match(/You drop/g)).toHaveLength(1000);
});

test("a listener in a busy room hears every line in order, the last without typing anything", async () => {
  const join = await start();
  const [bob, ann] = [await join("bob"), await join("ann")];
  const numbers = Array.from({ length: 30 }, (_, number) => String(number));
  await ann.ask(numbers.map((number) => `say ${number}\n`).join(""), '"29"');
  expect((await bob.until('"29"')).match(/(?<=Ann says, ")\d+/g)).toEqual(numbers);
});
