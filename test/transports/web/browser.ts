import axe from "axe-core";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { chromiumPath, launchChromium } from "../../../scripts/chromium.mjs";
import { eventually } from "../telnet/peer.js";

let browser: Browser;

/** Skipped where there is no Chromium, except in CI, where that is a failure. */
export function describeInChromium(name, tests) {
  const isSkipped = !chromiumPath && process.env.CI !== "true";
  if (isSkipped) console.warn(`Skipping "${name}": put chromium on the PATH, or set CHROMIUM.`);
  describe.skipIf(isSkipped)(`${name} (needs Chromium)`, () => {
    beforeAll(async () => {
      browser = await launchChromium();
    });
    afterAll(() => browser?.close());
    tests();
  });
}

export const PHONE = { viewport: { width: 360, height: 680 }, isMobile: true, hasTouch: true };

/** Opens the page. The test fails if the page throws, breaks its own policy or asks another site for anything. */
export async function visit(url, login, options) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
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
    async violations() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
  };
  await page.goto(url);
  await page.locator("#login").waitFor();
  if (login) await tab.enter(login, "The Porch");
  return tab;
}
