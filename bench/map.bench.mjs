// A step on the web page's map, for a player who has seen every room of a large world and of a small one.
import { launchChromium } from "../scripts/browsers.mjs";
import { compare, connectAll, median } from "./support/load.mjs";
import { startMud, using } from "./support/servers.mjs";
import { ROOMS_IN_A_ZONE, room, writeWorld } from "./support/worlds.mjs";

const STEPS = 20;

/** One grid, so that the map is as full as it can be. */
function writeGrid(rows) {
  const at = (x, y) => (x >= 0 && x < ROOMS_IN_A_ZONE && y >= 0 && y < rows ? `/z${y}/r${x}` : undefined);
  const zone = (y) => {
    const rooms = Array.from({ length: ROOMS_IN_A_ZONE }, (_, x) => {
      const exits = { east: at(x + 1, y), west: at(x - 1, y), north: at(x, y - 1), south: at(x, y + 1) };
      return [`r${x}`, room(`Room ${x} of row ${y}`, [], JSON.parse(JSON.stringify(exits)))];
    });
    return { title: `Row ${y}`, ...(y ? {} : { start: "r0" }), rooms: Object.fromEntries(rooms) };
  };
  return writeWorld(Object.fromEntries(Array.from({ length: rows }, (_, y) => [`z${y}`, zone(y)])));
}

/** Runs in the page: from a click on the compass until the map has been drawn again and laid out. */
async function timeSteps(count) {
  const view = document.getElementById("map-view");
  const times = [];
  for (let n = 0; n < count; n++) {
    const drawn = new Promise((resolve) =>
      new MutationObserver(resolve).observe(view, { childList: true, subtree: true }),
    );
    const start = performance.now();
    document.querySelector(`#compass [aria-label="${n % 2 ? "west" : "east"}"]`).click();
    await drawn;
    view.getBoundingClientRect();
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  return times;
}

const explored = (browser, rows, work) =>
  using(startMud("--scratch", "--no-rate-limit", "--areas", writeGrid(rows)), async (mud) => {
    const [ada] = await connectAll(mud.port, 1, () => ["builder ada"]);
    for (let n = 0; n < rows * ROOMS_IN_A_ZONE; n++)
      await ada.send(`goto /z${n % rows}/r${Math.floor(n / rows)}`);
    await ada.send(`goto /z${rows >> 1}/r50`);
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(mud.log().match(/web client is at (\S+\/)\n/)[1]);
    await page.fill("#name", "Ada");
    await page.getByRole("button", { name: "Enter as builder" }).click();
    await page.locator("#map-sheet button").nth(249).waitFor({ state: "attached" });
    return work(() => page.evaluate(timeSteps, STEPS), page);
  });

/** The page's own CPU time for a step, when it is new and when its scrollback is full. */
async function scrollbackRow(walk, page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const cpuMs = async () => {
    await walk();
    const before = await spent();
    await walk();
    return (((await spent()) - before) * 1000) / STEPS;
  };
  const fresh = await cpuMs();
  for (let times = 0; times < 2; times++) {
    await page.fill("#line", "repeat 900 look");
    await page.press("#line", "Enter");
    await page.locator("#log .pending").waitFor({ state: "detached" });
  }
  const full = await cpuMs();
  return {
    work: "the page's CPU for that step with a full scrollback, against a new page",
    figure: `${(full / fresh).toFixed(2)}× (${full.toFixed(1)} ms against ${fresh.toFixed(1)})`,
    target: "within 1.5×",
    met: full / fresh <= 1.5,
  };
}

export default async function measure() {
  const browser = await launchChromium();
  try {
    const { a, b, ratio } = await explored(browser, 127, (large) =>
      explored(browser, 4, (small) => compare(large, small, median, 5)),
    );
    const figure = `${ratio.toFixed(2)}× the time (${a.toFixed(1)} ms against ${b.toFixed(1)})`;
    return [
      {
        work: "a step with the web map open, having seen 12,700 rooms against 400",
        figure,
        target: "within 1.5×",
        met: ratio <= 1.5,
      },
      await explored(browser, 4, scrollbackRow),
    ];
  } finally {
    await browser.close();
  }
}
