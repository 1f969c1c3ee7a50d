import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { defineModule, FEEDS, link, textPanel } from "../../../src/index.js";
import { describeInChromium, eventually, PHONE, SCREENS, visit } from "./browser.js";
import { openSite } from "./site.js";

const SHIPPED = fileURLToPath(new URL("../../../areas", import.meta.url));
const areas = {
  "inn.yaml": `
start: porch
rooms:
  porch:
    title: The Porch
    description: Try "{cyan}read note{/}", or "tell NAME hello".
    exits: { north: { to: hall, door: gate }, up: loft, down: cellar }
    contents: [note, bag, keeper, red, blue]
  hall: { title: The Hall, exits: { south: { to: porch, door: gate }, east: loft }, contents: [slate, felt, large] }
  loft: { title: The Loft, exits: { down: porch } }
  cellar: { title: The Cellar, dark: true, exits: { up: porch }, contents: [ruby] }
doors:
  gate: { name: a gate }
things:
  note: { name: a note, text: Mind the gate. }
  ruby: { name: a ruby }
  red: { name: a red ball, ids: [ball] }
  blue: { name: a blue ball, ids: [ball] }
  bag: { name: a bag, ids: [extraordinarily capacious bag, bag], container: { open: true }, contents: [pouch, coin] }
  pouch: { name: a pouch, container: { open: true }, contents: [coin] }
  coin: { name: a coin }
  keeper: { name: a keeper, living: true, topics: { weather: Wet. } }
  slate: { name: a slate, fixed: true, game: { type: tictactoe } }
  felt: { name: a felt, fixed: true, game: { type: reversi } }
  large: { name: a large board, fixed: true, game: { type: tictactoe, size: 15, run: 5 } }
`,
};
const follow = (tab, text) => tab.touch(tab.page.locator("#log a", { hasText: text }).last());

const isSound = async (tab) => {
  await tab.fits();
  // The two tall screens have all the same parts between them, in dark and in light. Axe is slow.
  if (tab.page.viewportSize().height > 700) expect(await tab.violations()).toEqual([]);
};

describeInChromium("the page, by touch", () => {
  describe.each(SCREENS)("at %s", (size, screen) => {
    const colorScheme = ["1280×800", "390×400"].includes(size) ? "dark" : "light";

    test("a guest reads, asks, takes, opens and travels, and every panel and menu fits", async () => {
      const { url, guest } = await openSite({ areas });
      const ada = await visit(url, undefined, { colorScheme, ...screen });
      await isSound(ada);
      await ada.page.fill("#name", "Ada");
      await ada.press("Visit as a guest");
      await follow(ada, "read note");
      await ada.reads("Mind the gate.");
      await follow(ada, "a keeper");
      await ada.choose("Talk");
      await follow(ada, "weather");
      await ada.reads("Wet.");
      await ada.open("room");
      await isSound(ada);
      await ada.press("a note", "#room");
      await ada.holds("#menu", "get here.note");
      await isSound(ada);
      await ada.choose("Put in", "A pouch");
      await ada.reads("You put a note in");
      await ada.press("a bag", "#room");
      await ada.choose("Take");
      await ada.press("a gate (north, closed)", "#room");
      await ada.choose("Open");
      await ada.open("inventory");
      await ada.press(/^a pouch/, "#inventory");
      await ada.choose("Look");
      await ada.holds("#prompt", "pouch>");
      await isSound(ada);
      await ada.open("map");
      await ada.press("Explore north", "#map");
      await ada.page.locator('[aria-label="The Hall"][aria-current]').waitFor();
      await isSound(ada);
      await ada.press("The Porch", "#map");
      await ada.page.locator('[aria-label="The Porch"][aria-current]').waitFor();
      await (await guest("bo")).send("tell ada psst", "chat hello all");
      await ada.holds('[aria-controls="talk"]', "2");
      await ada.open("talk");
      await ada.holds("#talk-lines", "hello all");
      await isSound(ada);
      await ada.press(/^Tells/, "#talk");
      expect(await ada.page.innerText('[aria-controls="talk"]')).toBe("Talk");
      await ada.press("Answer");
      await ada.field("tell bo ");
    });

    test("games are chosen, offered and played, with the newest text in view", async () => {
      const { url, guest } = await openSite({ areas });
      const [ada, bo] = [await visit(url, "guest ada", { colorScheme, ...screen }), await guest("bo")];
      await bo.send("open gate", "north");
      for (const line of ["north", "look felt", "play slate against me"]) await ada.enter(line);
      await ada.holds("#seats", "You");
      await bo.send("play felt against ada");
      await ada.holds("#invitations", "Bo invites you to a game of Reversi.");
      expect(await ada.page.getAttribute("#game", "data-game")).toBe("tictactoe");
      await isSound(ada);
      await ada.press("Decline");
      for (const cell of ["0:0", "0:1", "1:0", "1:1", "2:0"])
        await ada.touch(ada.cell(`c:${cell}`, "[data-command]"));
      await ada.page.locator("#board .winning").first().waitFor();
      await ada.fits();
      await ada.press("Games…");
      await ada.choose(".*a large board");
      await ada.cell("c:14:14").waitFor();
      await ada.fits();
      await ada.press("Invite…");
      await ada.choose("Bo");
      await eventually(async () => expect(await ada.page.textContent("#seats")).toContain("Bo (invited)"));
      await bo.send("accept");
      await ada.press("Zoom");
      expect((await ada.cell("c:7:7").boundingBox()).width).toBeGreaterThan(screen.hasTouch ? 43.5 : 23.5);
      await ada.fits();
    });
  });

  test.each(SCREENS)("a shop, a fight and a card game are played at %s", async (size, screen) => {
    const { url } = await openSite({ areas: SHIPPED });
    const ada = await visit(url, undefined, {
      colorScheme: size === "740×340" ? "dark" : "light",
      ...screen,
    });
    await ada.enter("builder ada", "Taproom");
    for (const line of ["goto /gone/ferry", "north", "west"]) await ada.enter(line);
    await ada.open("shop");
    await isSound(ada);
    await ada.press(/^a boathook/, "#shop");
    await ada.choose("Buy");
    await ada.holds("#shop", "You have 10 coins");
    for (const line of ["east", "north"]) await ada.enter(line);
    await ada.reads("crabs");
    await follow(ada, "crabs");
    await ada.choose("Attack");
    await ada.holds("#vitals", "A crab");
    await ada.open("sheet");
    await isSound(ada);
    for (const line of ["goto /games/card-room", "play table against computer"]) await ada.enter(line);
    for (const n of [0, 5, 12]) await ada.touch(ada.page.locator("#table button").nth(n));
    await isSound(ada);
    await ada.press("Pass");
    await ada.reads("You pass the");
  });

  test("Send leaves the focus in the field, and a quoted command with a blank is only begun", async () => {
    const ada = await visit((await openSite({ areas })).url, "guest ada", PHONE);
    await follow(ada, "tell NAME");
    await ada.field("tell ");
    await ada.page.fill("#line", "say hi");
    await ada.press("Send");
    await ada.reads('"hi"');
    expect(await ada.page.evaluate(() => document.activeElement.id)).toBe("line");
  });

  test("a double click acts once, and resigning asks", async () => {
    const ada = await visit((await openSite()).url, "guest ada");
    await ada.page.locator("#compass").getByRole("button", { name: "north" }).dblclick();
    await ada.enter("play board against me", "begins");
    await ada.press("More…");
    await ada.page.getByRole("button", { name: "Resign…" }).dblclick();
    await ada.holds("#menu", "Yes, give up");
    await ada.choose("Yes");
    await ada.page.getByRole("button", { name: "Rematch" }).dblclick();
    await ada.enter("say done", '"done"');
    expect(
      (await ada.page.locator(".echo").allInnerTexts()).slice(1).map((line) => line.split(" ")[1]),
    ).toEqual(["walk", "play", "resign", "rematch", "say"]);
  });

  test("links go stale with their room or their question, and the dark shows nothing", async () => {
    const ada = await visit((await openSite({ areas })).url, "guest ada");
    const links = () => ada.page.locator("#log a").allInnerTexts();
    await ada.enter("get ball", "Which do you mean");
    await follow(ada, "1)");
    await ada.reads("You take a red ball");
    expect((await links()).filter((text) => /^\d/.test(text))).toEqual([]);
    await ada.enter("down", "too dark");
    expect(await links()).toEqual(["read note", "tell NAME hello"]);
    await ada.holds("#map", "You cannot see");
    expect(await ada.page.content()).not.toMatch(/ruby|cellar/i);
    await ada.press("up", "#room");
    await ada.holds("#room-name", "The Porch");
    await ada.enter("open gate; north; south; up", "The Loft");
    expect((await links()).filter((text) => !/note|tell/.test(text))).toEqual(["down"]);
  });

  test("the map has levels, and the panel orders what is carried as the text does", async () => {
    const ada = await visit((await openSite({ areas })).url, "guest ada");
    for (const line of ["get bag", "up", "down"]) await ada.enter(line);
    await ada.enter("inventory", "holding");
    await ada.press("Show the level above");
    await ada.holds("#map", "1 LEVEL ABOVE YOU");
    expect(await ada.page.locator("#map-sheet button").allInnerTexts()).toEqual(["Loft"]);
    const names = (text) => text.match(/an? (?:bag|pouch|coin)\b/g);
    expect(names(await ada.page.innerText("#inventory"))).toEqual(
      names((await ada.page.innerText("#log")).split("carrying")[1]),
    );
  });

  test("a world's module shows a panel of text", async () => {
    const { url, engine } = await openSite({ areas });
    const read = (who) =>
      who.contents.size ? { title: "<b>Quest</b>", text: link("Drop it", "drop all") } : undefined;
    engine.install(defineModule({ name: "quest", setup: (api) => api.add(FEEDS, textPanel("Quest", read)) }));
    const ada = await visit(url, "guest ada");
    await ada.enter("get note");
    await ada.open("panel-Quest");
    expect(await ada.page.textContent("#panel-Quest h2")).toBe("<b>Quest</b>");
    expect(await ada.violations()).toEqual([]);
    await ada.press("Drop it");
    await ada.page.locator('[aria-controls="panel-Quest"]').waitFor({ state: "hidden" });
  });
});
