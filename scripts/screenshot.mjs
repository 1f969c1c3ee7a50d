// Plays a short scene in the shipped world and writes docs/web-client.png. Build first.
// It relies only on a tic-tac-toe board and the primer, in the first room.
import { launchChromium } from "./browsers.mjs";
import { startServe } from "./serve-web.mjs";

const [file = "docs/web-client.png", colorScheme = "dark"] = process.argv.slice(2);
const server = await startServe("--scratch", "--port", "0");
if (!server.url) throw new Error(server.printed);
let browser;

async function join(name) {
  const viewport = { width: 1280, height: 800 };
  const page = await browser.newPage({ viewport, colorScheme, reducedMotion: "reduce" });
  await page.goto(server.url);
  await page.waitForSelector("#login");
  const enter = async (line) => {
    await page.fill("#line", line);
    await page.press("#line", "Enter");
    await page.waitForSelector("#log > :last-child > :last-child:not(.echo)");
  };
  await enter(`guest ${name}`);
  return { page, enter, cell: (key) => page.locator(`[data-cell="${key}"][data-command]`) };
}

try {
  browser = await launchChromium("--disable-lcd-text");
  const [ada, bram] = [await join("ada"), await join("bram")];
  await ada.enter("get backpack");
  if (!(await ada.page.locator("#inventory li").count())) await ada.enter("get all");
  await ada.cell("c:1:1").click();
  await bram.cell("c:0:0").click();
  await ada.cell("c:2:0").click();
  await bram.cell("c:0:2").waitFor();
  await ada.enter("look");
  await bram.enter("say Did you think I would miss that?");
  await bram.cell("c:0:2").click();
  await ada.cell("c:0:1").waitFor();
  await ada.enter("say Never. Watch the left edge.");
  await ada.page.locator('#log [data-thing="here.primer"]').last().click();
  await ada.page.waitForSelector("#menu[open]");
  await ada.page.screenshot({ path: file, animations: "disabled" });
  console.log(`Wrote ${file}.`);
} finally {
  await browser?.close();
  await server.stop();
}
