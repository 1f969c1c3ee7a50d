import { expect, test } from "vitest";
import { describeInChromium, eventually, visit } from "./browser.js";
import { openSite } from "./site.js";

const MORRIS_OPENING = "0:0 3:0 6:0 1:1 3:1 5:1 2:2 3:2 4:2 0:3 1:3 2:3 4:3 5:3 6:3 2:4 3:4 4:4".split(" ");

describeInChromium("the page", () => {
  test("a browser and a telnet player play a game to its end", async () => {
    const { url, telnet } = await openSite();
    const [ada, bo] = [await visit(url, "guest ada"), await telnet("guest bo")];
    for (const x of [0, 1]) {
      await ada.cell(`c:${x}:0`, "[data-command]").click();
      await bo.until(`c:${x}:0`);
      await ada.cell(`c:${x}:0`, '[data-mark="X"]').waitFor();
      expect(await ada.page.locator("#board [data-command]").count()).toBe(0);
      bo.send(`play c:${x}:1\r\n`);
      await ada.cell(`c:${x}:1`, '[data-mark="O"]').waitFor();
    }
    expect(await ada.page.locator("#board [data-command]").count()).toBe(5);
    await ada.cell("c:2:0").click();
    expect(await bo.until("row:0")).toContain("Ada");
    await ada.holds("#game-status", "win");
    expect(await ada.page.locator("#board .winning").count()).toBe(3);
    await ada.holds("#game-actions", "Rematch");
    expect(await ada.page.locator("#log pre").count()).toBe(0);
    await ada.enter("look board", "---+---");
  });

  test("the other games are played by clicks, Morris moves by two", async () => {
    const ada = await visit((await openSite()).url, "guest ada");
    const press = (name) => ada.page.locator("#panels").getByRole("button", { name, exact: true }).click();
    await press("north");
    await ada.holds("#room-name", "Blue");
    await ada.press("More…");
    await ada.choose("Play both sides");
    await ada.cell("c:3:0").click();
    await ada.cell("c:3:5", '[data-mark="X"]').waitFor();
    await ada.press("More…");
    await ada.choose("Resign", "Yes");
    await press("south");
    await press("east");
    await ada.holds("#room-name", "Green");
    expect(await ada.page.locator("#board [data-command]").count()).toBe(4);
    await ada.cell("c:3:2").click();
    await ada.cell("c:3:3", '[data-mark="X"]').waitFor();
    for (const line of ["w", "w", "play board against me", ...MORRIS_OPENING.map((cell) => `play c:${cell}`)])
      await ada.enter(line);
    await ada.holds("#game-hint", "Choose a piece");
    await ada.cell("c:1:3").click();
    expect(await ada.page.locator("#board [data-command]").count()).toBe(1);
    await ada.cell("c:1:5").click();
    await ada.cell("c:1:5", '[data-mark="X"]').waitFor();
    await ada.cell("c:1:3", ":not([data-mark])").waitFor();
  });

  test("a thing shows its ospec, and the inventory is a tree", async () => {
    const ada = await visit((await openSite()).url, "guest ada");
    const bag = ada.page.locator("#log a", { hasText: "a bag" });
    await bag.hover();
    await ada.holds("#tip", "here.bag");
    await bag.click();
    await ada.choose("Look");
    await ada.reads("here> look here.bag");
    await ada.holds("#prompt", "here.bag>");
    await ada.page.keyboard.type("get");
    await bag.first().click({ modifiers: ["Shift"] });
    await ada.field("get here.bag");
    await ada.page.keyboard.press("Enter");
    await ada.holds("#inventory li li li", "me.bag.pouch.coin");
    await ada.page.click("#inventory li li li button");
    await ada.choose("Look");
    await ada.reads("A heron");
    await ada.enter("close bag");
    await ada.holds("#inventory", "closed");
    expect(await ada.page.innerText("#inventory")).not.toContain("coin");
  });

  test("the keyboard alone logs in, completes, recalls, follows a link and moves", async () => {
    const ada = await visit((await openSite()).url);
    const { keyboard } = ada.page;
    const press = async (...keys) => {
      for (const key of keys) await keyboard.press(key);
    };
    await keyboard.type("ada\n");
    await ada.reads("The Porch");
    await press("Shift+Tab", "ArrowLeft");
    await ada.holds("#tip", "here.bell");
    await press("Enter");
    await ada.holds("#menu", "look here.bell");
    await press("ArrowDown", "ArrowUp", "Enter");
    await ada.reads("Brass.");
    await ada.page.locator("#log:focus").waitFor();
    await keyboard.type("look bag.po");
    await press("Tab");
    await ada.field("look bag.pouch");
    await press("Enter");
    await ada.reads("Felt.");
    await keyboard.type("look here.b");
    await press("Tab");
    await ada.holds("#candidates", "here.bell");
    await press("Tab", "Tab");
    await ada.field("look here.bell");
    await press("Control+a", "Delete", "ArrowUp");
    await ada.field("look bag.pouch");
    await press("ArrowDown");
    await ada.field("");
    await press("Tab");
    await ada.page.locator("#panels :focus").waitFor();
    while (!(await ada.page.locator("#board :focus").count())) await press("Tab");
    await press("ArrowRight", "ArrowDown", "Enter");
    await ada.cell("c:1:1", '[data-mark="X"]:focus').waitFor();
    await press("Escape");
    await ada.page.locator("#line:focus").waitFor();
  });

  test("each whole line of a paste is a command, and the rest waits in the field", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const ada = await visit((await openSite()).url, "guest ada", { permissions });
    await ada.page.evaluate(() => navigator.clipboard.writeText("one\r\nsay two\nsay thr"));
    await ada.page.keyboard.type("say ");
    await ada.page.keyboard.press("Control+v");
    await ada.reads('You say, "two"');
    await ada.reads('You say, "one"');
    await ada.field("say thr");
    for (const key of ["Control+a", "Delete", "ArrowUp"]) await ada.page.keyboard.press(key);
    await ada.field("say two");
  });

  test("the turn clock counts down by the server's time, and goes when the game ends", async () => {
    const ada = await visit((await openSite({ engineOptions: { clock: undefined } })).url);
    await ada.page.clock.install({ time: Date.now() + 3_600_000 });
    await ada.page.reload();
    await ada.page.locator("#login").waitFor();
    await ada.enter("guest ada", "The Porch");
    await ada.enter("play board against me --time 10m");
    const clock = ada.page.locator("#game-clock");
    await eventually(async () => expect(await clock.innerText()).toMatch(/^9:[0-5]\d left$/));
    await ada.enter("resign");
    await clock.waitFor({ state: "hidden" });
  });

  test("reading back is not disturbed by new text", async () => {
    const { url, guest } = await openSite();
    const [ada, bo] = [await visit(url, "guest ada"), await guest("bo")];
    const top = () => ada.page.evaluate(() => document.getElementById("log").scrollTop);
    await bo.send(...Array.from({ length: 60 }, (_, n) => `say ${n}`));
    await ada.reads('"59"');
    await eventually(async () => expect(await top()).toBeGreaterThan(1000));
    await ada.page.evaluate(() => {
      document.getElementById("log").scrollTop = 0;
      return new Promise(requestAnimationFrame);
    });
    await bo.send("say more");
    await ada.reads('"more"');
    expect(await top()).toBe(0);
    await ada.page.click("#latest");
    await eventually(async () => expect(await top()).toBeGreaterThan(1000));
  });

  test("the newest text stays in view as the window changes shape, and as the oldest is dropped", async () => {
    const { url, guest } = await openSite();
    const [ada, bo] = [await visit(url, "guest ada"), await guest("bo")];
    const hidden = (log) => log.scrollHeight - log.scrollTop - log.clientHeight;
    const showsNewest = () =>
      eventually(async () => expect(await ada.page.$eval("#log", hidden)).toBeLessThan(2));
    await bo.send(...Array.from({ length: 60 }, (_, n) => `say ${n}`));
    await ada.reads('"59"');
    for (const [width, height] of [
      [450, 700],
      [700, 450],
      [1280, 720],
    ]) {
      await showsNewest();
      await ada.page.setViewportSize({ width, height });
    }
    await ada.page.$eval("#log", (log) => {
      for (let n = 0; n < 5000; n++)
        log.prepend(Object.assign(document.createElement("p"), { innerText: n }));
    });
    for (const word of ["one", "two", "three"]) {
      await bo.send(`say ${`${word} `.repeat(100)}`);
      await ada.reads(word);
      await showsNewest();
    }
  });

  test("what players and builders write stays text", async () => {
    const { url, telnet } = await openSite();
    const [ada, bo] = [await visit(url, "guest ada"), await telnet("guest bo")];
    const tag = "<img src=x onerror=alert(1)>";
    bo.send(`say ${tag} \x01lquit\x02here\x03 {red}\r\n`);
    await ada.reads(`${tag} lquithere {red}`);
    await ada.enter("get bell");
    await ada.holds("#inventory", "<b>bold</b>");
    expect(await ada.page.locator('img[src="x"], [data-command="quit"]').count()).toBe(0);
  });

  test("the player's settings reach the page", async () => {
    const ada = await visit((await openSite()).url, "guest ada");
    const colour = (selector) => ada.page.$eval(selector, (element) => getComputedStyle(element).color);
    expect(await colour(".s-red")).not.toBe(await colour("body"));
    await ada.enter("settings colour off");
    await eventually(async () => expect(await colour(".s-red")).toBe(await colour("body")));
    await ada.page.getByRole("button", { name: "Screen reader" }).click();
    await ada.page.locator("#board").waitFor({ state: "hidden" });
    await ada.enter("look board", "Row 1: c:0:1 empty");
    expect(await ada.page.locator("#log pre").count()).toBe(0);
    expect(await ada.violations()).toEqual([]);
  });
});
