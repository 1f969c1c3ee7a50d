import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, vi } from "vitest";
import { chromiumPath, firefoxPath, launchChromium, launchFirefox } from "../../../scripts/browsers.mjs";

let browser: Browser;

/** Chromium counts two taps in one place as a double tap for 400 ms, which is longer than the page does. */
const DOUBLE_TAP_MS = 420;

/** Each look at a page takes several milliseconds of CPU, which the page and the server need more. */
export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 30 });

/** Skipped where the browser is missing, except in CI, where that is a failure. */
const describeIn = (program, path, launch) => (name, tests) => {
  const isSkipped = !path && process.env.CI !== "true";
  if (isSkipped) console.warn(`Skipping "${name}": put ${program} on the PATH.`);
  describe.skipIf(isSkipped)(`${name} (needs ${program})`, () => {
    beforeAll(async () => {
      browser = await launch();
    });
    afterAll(() => browser?.close());
    tests(() => browser);
  });
};

export const describeInChromium = describeIn("chromium", chromiumPath, launchChromium);
export const describeInFirefox = describeIn("firefox-esr", firefoxPath, launchFirefox);

const phone = (width, height) => ({ viewport: { width, height }, isMobile: true, hasTouch: true });
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = phone(390, 720);
export const SCREENS = [
  ["1280×800", DESKTOP],
  ["390×720", PHONE],
  ["390×400", phone(390, 400)],
  ["740×340", phone(740, 340)],
];

/** Runs in the page: all that makes a layout unusable. A control may be scrolled out of its panel, but not be lost. */
export function layoutFaults() {
  const faults = [];
  const { documentElement: root, body } = document;
  const [log, field] = ["log", "line"].map((id) => document.getElementById(id));
  const isWithin = ({ left, top, right, bottom }) =>
    left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
  if (root.scrollWidth > root.clientWidth || root.scrollHeight > root.clientHeight)
    faults.push("the page scrolls");
  if (log.scrollWidth > log.clientWidth) faults.push("the text scrolls sideways");
  if (!isWithin(field.getBoundingClientRect()) || field.offsetWidth < 160)
    faults.push("the field is cramped");
  if (document.getElementById("login").hidden) {
    if (log.clientHeight < 100) faults.push(`the text is ${log.clientHeight} px high`);
    if (log.scrollHeight - log.scrollTop - log.clientHeight > 2) faults.push("the newest text is hidden");
  }
  const least = body.dataset.layout === "wide" ? 24 : 44;
  for (const control of (document.querySelector("dialog[open]") ?? body).querySelectorAll("button, input")) {
    const isClipped = (element) =>
      element && (getComputedStyle(element).clipPath !== "none" || isClipped(element.parentElement));
    if (
      !control.checkVisibility({ visibilityProperty: true }) ||
      isClipped(control) ||
      control.closest("#log")
    )
      continue;
    const name = control.ariaLabel ?? control.textContent;
    const mayBeSmall = control.dataset.cell && document.getElementById("board-zoom").checkVisibility();
    const box = control.getBoundingClientRect();
    if (!mayBeSmall && Math.min(box.width, box.height) < least - 0.6)
      faults.push(`${name} is ${box.width}×${box.height}`);
    if (control.closest("#map-view")) continue;
    // A board and its buttons must be seen whole, without scrolling.
    if (!control.closest("#game[data-cells]"))
      control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { left, width, top, bottom } = control.getBoundingClientRect();
    const isHit = (y) => control.contains(document.elementFromPoint(left + width / 2, y));
    if (!control.closest(".enlarged") && !(isHit(top + 2) && isHit(bottom - 2)))
      faults.push(`${name} is cut off`);
  }
  return faults;
}

/** Opens the page. The test fails if the page throws, breaks its own policy or asks another site for anything. */
export async function visit(url, login, options) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...DESKTOP, ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => /Security Policy|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const holds = (selector, text) =>
    eventually(async () => expect(await page.innerText(selector)).toContain(text));
  let lastTap = { y: 0, at: 0 };
  const tab = {
    page,
    holds,
    reads: (text) => holds("#log", text),
    field: (value) => eventually(async () => expect(await page.inputValue("#line")).toBe(value)),
    cell: (key, state = "") => page.locator(`[data-cell="${key}"]${state}`),
    async enter(line, reply) {
      await page.fill("#line", line);
      await page.press("#line", "Enter");
      if (reply) await tab.reads(reply);
    },
    /** By finger, where there is one. Two taps in one place need a pause, or they are a double tap. */
    async touch(locator) {
      if (!options?.hasTouch) return locator.click();
      // It has no box if its panel is drawn again just then.
      const box = await eventually(
        async () => (await locator.boundingBox()) ?? expect.fail("It has no box."),
      );
      const y = box.y + box.height / 2;
      if (Math.abs(y - lastTap.y) < 20)
        await sleep(Math.max(0, lastTap.at + DOUBLE_TAP_MS - performance.now()));
      await locator.tap();
      lastTap = { y, at: performance.now() };
    },
    press: (name, within = "body") =>
      tab.touch(page.locator(within).getByRole("button", { name, exact: typeof name === "string" })),
    async open(panel) {
      await page
        .locator(`#${panel}:not([hidden]), [aria-controls="${panel}"]:not([hidden])`)
        .first()
        .waitFor();
      if (!(await page.isVisible(`#${panel}`))) await tab.touch(page.locator(`[aria-controls="${panel}"]`));
    },
    /** Goes through the open menu, by the start of each label. */
    async choose(...labels) {
      for (const label of labels) await tab.press(new RegExp(`^${label}`), "#menu-items");
    },
    fits: () => eventually(async () => expect(await page.evaluate(layoutFaults)).toEqual([])),
    async violations() {
      if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
  };
  await page.goto(url);
  await page.locator("#login").waitFor();
  if (login) await tab.enter(login, "The Porch");
  return tab;
}
