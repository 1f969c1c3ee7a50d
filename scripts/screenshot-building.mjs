// Builds a little in the shipped world's town, and writes docs/web-building.png. Build first.
import { launchChromium } from "./browsers.mjs";
import { startServe } from "./serve-web.mjs";

const [file = "docs/web-building.png", colorScheme = "light"] = process.argv.slice(2);
const server = await startServe("--scratch", "--port", "0");
if (!server.url) throw new Error(server.printed);
let browser;

try {
  browser = await launchChromium("--disable-lcd-text");
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 }, colorScheme });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const field = (name) => page.getByLabel(name, { exact: true });
  await page.goto(server.url);
  await page.waitForSelector("#login");
  for (const [line, room] of [
    ["builder ada", "Taproom"],
    ["goto /town/bakery", "Bakery"],
  ]) {
    await page.fill("#line", line);
    await page.press("#line", "Enter");
    await page.waitForSelector(`#log h2:has-text("${room}")`);
  }
  await press("Build");
  await press("Dig…");
  await field("Exit").fill("south");
  await field("Title").fill("The Flour Store");
  await field("With a door").check();
  await press("Do it");
  await page.waitForSelector(".b-dialog", { state: "detached" });
  await field("Query").fill("/town/*[room and count(exits) > 3]");
  await press("Find");
  await page.waitForSelector(".b-found");
  await field("description").fill(
    "Sacks to the ceiling, and {yellow}small white footprints{/} between them.",
  );
  await page.screenshot({ path: file, animations: "disabled" });
  console.log(`Wrote ${file}.`);
} finally {
  await browser?.close();
  await server.stop();
}
