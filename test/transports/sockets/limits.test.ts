import { EventEmitter } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { Gate } from "../../../src/transports/sockets/gate.js";
import { EchoHost } from "../echo-host.js";
import { DO, eventually, GMCP, MCCP2, Peer, serving, sub } from "../telnet/peer.js";

async function start(limits) {
  const [host, gate] = [new EchoHost(), new Gate(limits)];
  const { port } = await serving(host, { gate });
  return { host, gate, port, peer: await Peer.greeted(port), seat: host.seats[0] };
}

test.each([
  [{ connections: 1 }, "The server is full."],
  [{ connectionsPerAddress: 1 }, "too many connections from your address"],
])("%j holds across listeners, until a link closes", async (limits, refusal) => {
  const { host, gate, peer, seat } = await start(limits);
  const other = await serving(host, { gate });
  await (await Peer.greeted(other.port, refusal)).hungUp();
  expect(host.seats).toHaveLength(1);
  peer.socket.resetAndDestroy();
  await eventually(() => expect(seat.gone).toBe(true));
  await Peer.greeted(other.port);
});

test("an IPv6 /64 counts as one address", () => {
  const gate = new Gate({ connectionsPerAddress: 1 });
  const admitted = (address) => gate.admit(address, new EventEmitter()) === undefined;
  const addresses = ["2001:db8::1", "2001:0db8:0:0:9::2", "2001:db8:0:1::1", "192.0.2.1", "192.0.2.2"];
  expect(addresses.map(admitted)).toEqual([true, false, true, true, true]);
  expect(["fe80:0:0:0:1:2:3:4%eth0:1", "fe80::5%eth0"].map(admitted)).toEqual([true, false]);
});

test("a flood is read only as fast as it is answered, and none of it is lost", async () => {
  const { peer, seat } = await start({});
  const lines = Array.from({ length: 5000 }, (_, index) => `say ${index}`);
  await peer.ask(`${lines.join("\n")}\n`, "[say 4999]");
  expect(seat.lines).toEqual(lines);
  expect(seat.highestBacklog).toBeLessThanOrEqual(16);
});

test.each(["", DO + MCCP2])("a client that stops reading is dropped, and others play on", async (answer) => {
  const { port, peer, seat } = await start({ waitingOutput: 50_000 });
  peer.send(`${answer}a\n`);
  await eventually(() => expect(seat.lines).toEqual(["a"]));
  peer.socket.pause();
  for (let sent = 0; !seat.gone && sent < 1000; sent++) {
    seat.client.deliver({ text: Array.from({ length: 10_000 }, Math.random).join(" ") });
    await nextTurn();
  }
  expect(seat.gone).toBe(true);
  expect(await (await Peer.greeted(port)).ask("look\n")).toContain("[look]");
});

test("one reply longer than the limit on waiting output arrives whole", async () => {
  const { peer, seat } = await start({ waitingOutput: 1000 });
  seat.client.deliver({ text: `${"x".repeat(500_000)}end` });
  expect(await peer.until("end\r\n")).toHaveLength(500_007);
  expect(seat.gone).toBe(false);
});

test.each([
  ["options", `${DO}\x63`.repeat(5000)],
  ["one message", `\xff\xfa${GMCP}${"x".repeat(20_000)}`],
])("endless negotiation by %s is cut off with a reason", async (_, bytes) => {
  const { peer, seat } = await start({ negotiation: 10_000 });
  await peer.ask(bytes, "keeps negotiating");
  await peer.hungUp();
  expect(seat.gone).toBe(true);
});

test("asking for the feeds again and again counts as endless negotiation", async () => {
  const { peer, seat } = await start({ negotiation: 10_000 });
  peer.send(DO + GMCP);
  await eventually(() => {
    peer.send(sub(GMCP, "Char.Items.Inv"));
    expect(seat.gone).toBe(true);
  });
  expect(seat.refreshes).toBeLessThan(6);
});
