import { expect, test } from "vitest";
import { describeInFirefox, eventually, layoutFaults } from "./browser.js";
import { openSite } from "./site.js";

describeInFirefox("the page", (browser) => {
  test("logs in, acts through a menu, plays and maps, wide and narrow", async () => {
    const page = await browser().newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const click = (selector) => page.locator(selector).click();
    const holds = (selector, text) =>
      eventually(async () =>
        expect(await page.$eval(selector, (element) => element.textContent)).toContain(text),
      );
    const fits = () => eventually(async () => expect(await page.evaluate(layoutFaults)).toEqual([]));
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto((await openSite()).url);
    await page.waitForSelector("#name:focus");
    await page.keyboard.type("Ada\n");
    await click('#log [data-thing="here.bag"]');
    await click('#menu [data-command="get here.bag"]');
    await holds("#inventory", "me.bag.pouch.coin");
    await click('[data-cell="c:1:1"]');
    await page.waitForSelector('[data-cell="c:1:1"][data-mark="X"]');
    await fits();
    await page.setViewport({ width: 390, height: 720 });
    await page.waitForSelector('[data-layout="upright"] #game:not([hidden])');
    await fits();
    await click('[aria-controls="map"]');
    await click('[aria-label="Explore north"]');
    await holds("#map [aria-current]", "Blue Room");
    await fits();
    expect(faults).toEqual([]);
  });
});
