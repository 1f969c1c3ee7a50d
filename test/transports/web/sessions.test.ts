import { expect, onTestFinished, test } from "vitest";
import { startServe } from "../../../scripts/serve-web.mjs";
import { folderOf } from "../../support/world.js";
import { describeInChromium, eventually, visit } from "./browser.js";
import { HALL, openSite, relayTo } from "./site.js";

const PASSWORD = "correct horse battery";

/** All that the page shows, holds in a field or has stored. */
const traces = (page) =>
  page.evaluate(() =>
    JSON.stringify([
      document.documentElement.outerHTML,
      Array.from(document.querySelectorAll("input"), ({ value }) => value),
      { ...localStorage },
      { ...sessionStorage },
      document.cookie,
      location.href,
    ]),
  );

describeInChromium("the page's session", () => {
  test("outlasts a broken link and a reload, with nothing lost or shown twice", async () => {
    const { port, guest } = await openSite();
    const network = await relayTo(port);
    const [ada, bo] = [await visit(network.url, "guest ada"), await guest("bo")];
    await ada.enter("get bag", "You take");
    network.cut();
    await ada.holds("#status", "Reconnecting");
    await ada.enter("say back again");
    await bo.send("say while you were out", "play c:1:1");
    network.mend();
    await ada.reads("while you were out");
    await ada.cell("c:1:1", '[data-mark="X"]').waitFor();
    await ada.field("say back again");
    expect((await ada.page.innerText("#log")).match(/You take/g)).toHaveLength(1);
    await ada.page.reload();
    await ada.reads("while you were out");
    await ada.holds("#inventory", "a coin");
    expect(bo.heard()).not.toContain("Ada");
  });

  test.each([
    ["while it is held", 60, "taken over"],
    ["after it is given up", 0, "being played from another connection"],
  ])("does not take back a character that was taken %s", async (_, holdSeconds, told) => {
    const { port, builder, engine } = await openSite({ holdSeconds });
    const network = await relayTo(port);
    const tab = await visit(network.url, "builder ada");
    network.cut();
    await tab.holds("#status", "Reconnecting");
    await eventually(() => expect(engine.playerCount).toBe(holdSeconds ? 1 : 0));
    const elsewhere = await builder("ada");
    network.mend();
    await tab.reads(told);
    expect(await elsewhere.send("look")).toContain("The Porch");
    expect(elsewhere.closed).toBeUndefined();
  });

  test("stays out after quit, and starts afresh when asked", async () => {
    const { url, engine } = await openSite();
    const ada = await visit(url, "guest ada");
    let dialled = 0;
    ada.page.on("websocket", () => dialled++);
    await ada.page.clock.install();
    await ada.enter("quit");
    await ada.holds("#status", "Disconnected");
    await ada.page.clock.runFor("01:00");
    expect([dialled, engine.sessions.size]).toEqual([0, 0]);
    await ada.page.getByRole("button", { name: "Reconnect" }).click();
    await ada.holds("#status", "Connected");
    expect([dialled, engine.playerCount]).toEqual([1, 0]);
  });

  test("hides a password however it is typed", async () => {
    const ada = await visit((await openSite()).url);
    const { page } = ada;
    await page.focus("#line");
    await page.keyboard.type(`conect ada ${PASSWORD}`);
    expect(await page.getAttribute("#line", "type")).toBe("password");
    await ada.field(`conect ada ${PASSWORD}`);
    await page.keyboard.press("Enter");
    await ada.enter("horse");
    await ada.enter("create ada");
    await page.locator("#line[type=password]").waitFor();
    await ada.enter(PASSWORD);
    await ada.holds("#prompt", "Password again:");
    await ada.enter(PASSWORD, "The Porch");
    await ada.enter("password wrong-horse another-horse");
    await ada.enter("say done", '"done"');
    expect(await traces(page)).not.toContain("horse");
    for (let n = 0; n < 5; n++) await page.keyboard.press("ArrowUp");
    await ada.field("say done");
  });

  test("comes back with a password that was asked for twice, or after a name alone", async () => {
    const flags = ["--areas", HALL, "--data", folderOf(), "--port", "0", "--web-port"];
    let server = await startServe(...flags, "0");
    onTestFinished(() => server.stop());
    for (const [line, ...prompts] of [
      ["create ada", "Password:", "Password again:"],
      ["ada", "Password:"],
    ]) {
      const ada = await visit(server.url);
      await ada.enter(line);
      for (const prompt of prompts) {
        await ada.holds("#prompt", prompt);
        await ada.enter(PASSWORD);
      }
      await ada.reads("The Porch");
      await server.stop();
      await ada.holds("#status", "Reconnecting");
      server = await startServe(...flags, new URL(server.url).port);
      await ada.holds("#status", "Ada");
      await ada.enter("say back", '"back"');
      await ada.page.close();
    }
  });

  test("comes back after the server stops, and after it is killed", async () => {
    const flags = ["--areas", HALL, "--data", folderOf(), "--port", "0", "--web-port"];
    let server = await startServe(...flags, "0");
    onTestFinished(() => server.stop());
    const ada = await visit(server.url);
    await ada.page.fill("#name", "Ada");
    await ada.page.fill("#password", PASSWORD);
    await ada.page.getByRole("button", { name: "Create an account" }).click();
    await ada.reads("The Porch");
    await ada.enter("get bag", "You take");
    for (const signal of ["SIGTERM", "SIGKILL"]) {
      await server.stop(signal);
      await ada.holds("#status", "Reconnecting");
      server = await startServe(...flags, new URL(server.url).port);
      await ada.holds("#status", "Ada");
      await ada.enter(`say after ${signal}`, `"after ${signal}"`);
    }
    await ada.enter("drop bag.pouch.coin", "You drop");
    expect(await traces(ada.page)).not.toContain("horse");
  });
});
