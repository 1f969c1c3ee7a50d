import { get } from "node:http";
import { describe, expect, test } from "vitest";
import { SESSIONS } from "../../../src/actions/services.js";
import { plain } from "../../../src/text/markup.js";
import { allowsOrigin, readOrigin } from "../../../src/transports/web/origins.js";
import { Proxies } from "../../../src/transports/web/proxies.js";
import { eventually, Peer } from "../telnet/peer.js";
import { dial, dialAs, openSite } from "./site.js";

describe("the page's files", () => {
  test("come with a strict policy, and are not sent twice", async () => {
    const { url } = await openSite();
    const { headers } = await fetch(url);
    expect(headers.get("content-type")).toBe("text/html; charset=utf-8");
    expect(headers.get("content-security-policy")).toContain("default-src 'none'");
    expect(headers.get("content-security-policy")).not.toMatch(/unsafe|\*|data:|https?:/);
    expect((await fetch(url, { headers: { "if-none-match": headers.get("etag") } })).status).toBe(304);
    expect((await fetch(url, { method: "POST" })).status).toBe(405);
  });

  test.each(["/../cli.js", "/%2e%2e/cli.js", "//", "/__proto__", "/socket"])(
    "do not include %s",
    async (path) => {
      const { port } = await openSite();
      const response = await new Promise((resolve) => get({ host: "127.0.0.1", port, path }, resolve));
      expect(response.resume().statusCode).toBe(404);
    },
  );
});

describe("origins", () => {
  test("only our own page and the listed ones may open the socket", async () => {
    const { port } = await openSite({ allowedOrigins: ["https://mud.example/play/"] });
    for (const origin of [`http://127.0.0.1:${port}`, "https://mud.example"])
      expect((await (await dial(port, { origin })).next("welcome")).title).toBe("The Games Hall");
    for (const origin of ["https://other.example", "http://mud.example", "http://127.0.0.1:1", "null"])
      await expect(dial(port, { origin })).rejects.toThrow("403");
  });

  test.each([
    ["localhost:4001", "127.0.0.1", [], true],
    ["[::1]:4001", "::1", [], true],
    ["rebound.example:4001", "127.0.0.1", [], false],
    ["mud.example", "192.0.2.1", [], true],
    ["rebound.example", "192.0.2.1", ["https://mud.example"], false],
  ])("a page from %s, on a socket at %s, with %j listed: %s", (host, localAddress, listed, allowed) => {
    const request = { headers: { host, origin: `http://${host}` }, socket: { localAddress } };
    expect(allowsOrigin(request, listed)).toBe(allowed);
  });

  test.each(["mud.example", "*", "https://*.example", "ws://mud.example"])("%s is not one", (text) => {
    expect(() => readOrigin(text)).toThrow("is not an origin");
  });
});

describe("proxies", () => {
  test.each([
    [[], "203.0.113.9", "127.0.0.1"],
    [["127.0.0.1"], "198.51.100.1, 203.0.113.9", "203.0.113.9"],
    [["127.0.0.1", "10.0.0.0/8"], "203.0.113.9:5511, 10.1.2.3", "203.0.113.9"],
    [["127.0.0.0/8"], "[2001:db8::1]:443", "2001:db8::1"],
    [["127.0.0.1"], "203.0.113.9, unknown", "127.0.0.1"],
  ])("trusting %j, a client forwarded for %s is at %s", async (trustedProxies, forwarded, address) => {
    const { port, world } = await openSite({ trustedProxies });
    await dialAs(port, "guest ada", { headers: { "x-forwarded-for": forwarded } });
    expect(world.registry(SESSIONS).all()[0].addressOf(world.find("/players/ada"))).toBe(address);
  });

  test.each(["proxy.example", "10.0.0.0/33", "10.0.0.0/", ""])("%j is not one", (range) => {
    expect(() => new Proxies([range])).toThrow("is not a proxy's address");
  });
});

describe("limits", () => {
  test("the web and telnet share one count of connections", async () => {
    const { port, telnet, telnetPort } = await openSite({ limits: { connectionsPerAddress: 2 } });
    await telnet("guest bo");
    const ada = await dialAs(port, "guest ada");
    expect((await (await dial(port)).next("goodbye")).text).toContain("too many connections");
    await Peer.greeted(telnetPort, "too many connections");
    ada.send({ type: "line", text: "quit" });
    expect((await ada.next("goodbye")).reason).toBe("quit");
    expect((await (await dial(port)).next("welcome")).resumed).toBe(false);
  });

  test("a long line is refused, and a huge message ends only its own link", async () => {
    const { port, engine } = await openSite();
    const [ada, bo] = [await dialAs(port, "guest ada"), await dialAs(port, "guest bo")];
    expect(await ada.ask("\x01".repeat(engine.lineLength + 1))).toMatch(/long/);
    ada.send({ type: "line", text: "x".repeat(engine.lineLength * 7) });
    expect(await ada.closed).toBe(1009);
    expect(await bo.ask("look")).toContain("The Porch");
  });

  test.each([
    "",
    "null",
    "[]",
    '{"type":"line"}',
    '{"type":"line","text":7}',
    '{"type":"hello"}',
    Buffer.from("{}"),
  ])("the message %j is refused", async (message) => {
    const { port, errors } = await openSite();
    const client = await dial(port);
    client.socket.send(message);
    expect((await client.next("goodbye")).reason).toBe("refused");
    expect([await client.closed, errors]).toEqual([1008, []]);
  });

  test("a flood of lines is answered in order, and a flood of requests is cut off", async () => {
    const ada = await dialAs((await openSite()).port, "guest ada");
    for (let n = 0; n < 400; n++) ada.send({ type: "line", text: `say ${n}` });
    for (let n = 0; n < 400; n++) expect(await ada.reply()).toContain(`"${n}"`);
    for (let n = 0; n < 2000; n++) ada.send({ type: "complete", text: "look " });
    expect((await ada.next("goodbye")).text).toContain("too many requests");
  });

  test("a client that stops reading is dropped", async () => {
    const { port, guest, engine } = await openSite({ limits: { waitingOutput: 1000 }, holdSeconds: 0 });
    const [ada, bo] = [await dialAs(port, "guest ada"), await guest("bo")];
    ada.socket.pause();
    for (let n = 0; n < 100_000 && engine.playerCount > 1; n++) await bo.send(`say ${"x".repeat(900)}`);
    expect(engine.playerCount).toBe(1);
  });

  test("a link that answers no probe is closed", async () => {
    const { port } = await openSite({ limits: { keepaliveSeconds: 0.05 } });
    expect(await (await dial(port, { autoPong: false })).closed).toBe(1006);
  });
});

describe("a broken link", () => {
  test("is taken up with what was missed, once, and with every feed", async () => {
    const { port, guest } = await openSite();
    const [ada, bo] = [await dialAs(port, "guest ada", { hello: { tab: "a" } }), await guest("bo")];
    ada.send({ type: "line", text: "get bag" });
    const { n } = await ada.next(({ prompt }) => prompt);
    ada.socket.terminate();
    await bo.send("say still there?");
    const again = await dial(port, { hello: { tab: "a", resume: ada.token, seen: n } });
    expect((await again.next("welcome")).resumed).toBe(true);
    const { data } = await again.next((message) => message.data);
    expect(new Map(data).get("Char.Inventory.Tree").items[0].ospec).toBe("me.bag");
    expect(again.messages.map(({ text }) => plain(text))).toEqual(['Bo says, "still there?"']);
  });

  test("is given up after the hold", async () => {
    const { port, engine } = await openSite({ holdSeconds: 0.02 });
    const ada = await dialAs(port, "guest ada");
    ada.socket.terminate();
    await eventually(() => expect(engine.playerCount).toBe(0));
    expect((await (await dial(port, { hello: { resume: ada.token } })).next("welcome")).resumed).toBe(false);
  });

  test("does not win the session back from a copy of its tab", async () => {
    const { port } = await openSite();
    const first = await dialAs(port, "guest ada", { hello: { tab: "a" } });
    const copy = await dial(port, { hello: { tab: "b", resume: first.token } });
    expect((await first.next("goodbye")).reason).toBe("replaced");
    const late = await dial(port, { hello: { tab: "a", resume: first.token, seen: 2 } });
    expect((await late.next("goodbye")).reason).toBe("replaced");
    copy.send({ type: "ping" });
    expect(await copy.next("pong")).toEqual({ type: "pong" });
  });
});

test("an automatic login displaces nobody, but the player's own does", async () => {
  const { port, builder } = await openSite();
  const elsewhere = await builder("ada");
  const page = await dial(port);
  await page.reply();
  expect(await page.ask("builder ada", { automatic: true })).toBe(
    "Ada is being played from another connection.",
  );
  expect(elsewhere.closed).toBeUndefined();
  expect(await page.ask("builder ada")).toContain("The Porch");
  expect(elsewhere.closed).toBe("replaced");
});
