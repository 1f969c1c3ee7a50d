import { expect, test } from "vitest";
import { describeInChromium, eventually, visit } from "./browser.js";
import { dial, dialAs, openSite, relayTo } from "./site.js";

test("a flood that is cut off and sent again from `received` is run once, in order", async () => {
  const { port, guest } = await openSite();
  const bo = await guest("bo");
  const lines = Array.from({ length: 200 }, (_, n) => ({ type: "line", id: n + 1, text: `say ${n + 1}` }));
  const first = await dialAs(port, "guest ada", { hello: { tab: "t" } });
  bo.heard();
  for (const line of lines) first.send(line);
  await first.next(({ answers }) => answers === 1);
  const second = await dial(port, { hello: { tab: "t", resume: first.token, seen: 1 } });
  const { received } = await second.next("welcome");
  // Some that had arrived go too, and must be dropped.
  for (const line of lines.slice(Math.max(0, received - 5))) second.send(line);
  expect((await second.next(({ answers }) => answers === 200)).text).toContain('"200"');
  expect(bo.heard().match(/\d+/g).map(Number)).toEqual(lines.map(({ id }) => id));
});

describeInChromium("a line, across a broken link", () => {
  async function linked(options) {
    const site = await openSite(options);
    const network = await relayTo(site.port);
    return { ...site, network, ada: await visit(network.url, "guest ada"), bo: await site.guest("bo") };
  }

  test.each(["server", "page"])("is delivered once, when the %s had stopped hearing", async (end) => {
    const { network, ada, bo } = await linked();
    network.deafen(end);
    await ada.enter("say once");
    await bo.send("tell ada meanwhile");
    network.cut();
    network.mend();
    await ada.reads('You say, "once"');
    await ada.enter("say done", '"done"');
    await bo.send("look");
    expect(JSON.stringify(bo.outputs).match(/once/g)).toHaveLength(1);
    expect(await ada.page.locator(".pending, .unsent").count()).toBe(0);
    await ada.open("talk");
    await ada.press(/^Tells/);
    await ada.holds("#talk-lines", "meanwhile");
  });

  test("is shown as not sent if the link is down, and can be sent again", async () => {
    const { network, ada } = await linked();
    network.cut();
    await ada.holds("#status", "Reconnecting");
    await ada.enter("say hello");
    await ada.holds("#candidates", "Not sent");
    await ada.press("north", "#room");
    await ada.holds(".unsent", "walk north Not sent.");
    expect(await ada.violations()).toEqual([]);
    network.mend();
    await ada.holds("#status", "Ada");
    await ada.press("Send again");
    await ada.holds("#room-name", "Blue");
    await ada.field("say hello");
  });

  test("is marked if its session did not last", async () => {
    const { network, ada, engine } = await linked({ holdSeconds: 0 });
    network.deafen("server");
    await ada.enter("say lost");
    network.cut();
    await eventually(() => expect(engine.playerCount).toBe(1));
    network.mend();
    await ada.holds(".unsent", "say lost No answer");
  });

  test("a reload draws no board for past moves", async () => {
    const { ada } = await linked();
    for (const line of ["play board against me", "play c:0", "play c:4"]) await ada.enter(line);
    await ada.enter("look board", "---+---");
    await ada.page.reload();
    await ada.cell("c:1:1", '[data-mark="O"]').waitFor();
    expect(await ada.page.locator("#log pre").count()).toBe(1);
  });
});
