// Building in the page, in an area of 1,000 rooms in a world of 12,700. It needs Chromium.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromiumPath, launchChromium } from "../scripts/browsers.mjs";
import { startServe } from "../scripts/serve-web.mjs";

const ACROSS = 40;

function grid(count) {
  const room = (n) => {
    const ways = {
      north: n - ACROSS,
      south: n + ACROSS,
      west: n % ACROSS ? n - 1 : -1,
      east: (n + 1) % ACROSS ? n + 1 : -1,
    };
    const exits = Object.entries(ways).filter(([, to]) => to >= 0 && to < count);
    return `  r${n}:
    title: Room ${n}
    description: ${"A plain room, much like the last. ".repeat(8)}
    exits: { ${exits.map(([name, to]) => `${name}: r${to}`).join(", ")} }`;
  };
  return `rooms:\n${Array.from({ length: count }, (_, n) => room(n)).join("\n")}\n`;
}

async function measure(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const field = (name) => page.locator(`[aria-label="${name}"]`);
  const rows = [];
  const note = (work, ms, most) =>
    rows.push({ work, figure: `${Math.round(ms)} ms`, target: `under ${most} ms`, met: ms < most });
  const time = async (what, work) => {
    const began = performance.now();
    await work();
    note(what, performance.now() - began, 1000);
  };
  await page.waitForSelector("#login");
  await page.fill("#line", "builder ada");
  await page.press("#line", "Enter");
  await button("Build").waitFor();
  await time("from Build to the map", () =>
    button("Build")
      .click()
      .then(() => page.waitForSelector(".b-room")),
  );
  await field("description").waitFor();
  await page.waitForSelector("nav .badge", { state: "attached" });
  for (const turn of ["the first", "another"]) {
    await field("description").fill(`Changed for ${turn} time.`);
    await time(`saving a form, ${turn} time`, async () => {
      await page.keyboard.press("Control+s");
      await page.waitForSelector(`.b-notice :text("for ${turn} time")`);
    });
  }
  await time("choosing a room, to its form", async () => {
    await page.click('.b-room[title="Room 1"]');
    await page.waitForSelector('.b-preview :text-is("Room 1")');
  });
  const frames = await page.evaluate(async () => {
    const times = [];
    for (let step = 0; step < 60; step++) {
      document.querySelector(".b-map").scrollBy(40, 20);
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((at, index) => at - times[index]);
  });
  note("the median frame while scrolling the map", frames.sort((a, b) => a - b)[29], 20);
  await field("Query").fill("/*/*[room and count(exits) = 2]");
  await time("a query of the whole world", () =>
    page.keyboard.press("Enter").then(() => page.waitForSelector(".b-matches")),
  );
  await time("opening the file as text", () =>
    page.click(':text-is("As text")').then(() => page.waitForSelector(".cm-line")),
  );
  await page.keyboard.press("End");
  await time("from typing to its problem", () =>
    page.keyboard.type("x").then(() => page.waitForSelector(".b-findings .s-red")),
  );
  return rows;
}

export default async function () {
  if (!chromiumPath) return [];
  const folder = mkdtempSync(join(tmpdir(), "ospec-mud-bench-"));
  writeFileSync(join(folder, "large.yaml"), `start: r0\n${grid(1000)}`);
  for (let n = 0; n < 117; n++) writeFileSync(join(folder, `small-${n}.yaml`), grid(100));
  const server = await startServe("--scratch", "--port", "0", "--areas", folder);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(server.url);
    return await measure(page);
  } finally {
    await browser.close();
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
