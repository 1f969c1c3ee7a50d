import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser"];
const folders = (process.env.PATH ?? "").split(delimiter);

/** The browser that $CHROMIUM names, or else the first on the PATH, if there is one. */
export const chromiumPath =
  process.env.CHROMIUM ||
  NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

export async function launchChromium(...args) {
  if (!chromiumPath) throw new Error("Chromium is needed. Install it, or set CHROMIUM to its path.");
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: chromiumPath, args });
}
