import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const folders = (process.env.PATH ?? "").split(delimiter);
const onPath = (...names) =>
  names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

/** The browser that $CHROMIUM names, or else the first on the PATH, if there is one. */
export const chromiumPath = process.env.CHROMIUM || onPath("chromium", "chromium-browser");
export const firefoxPath = process.env.FIREFOX || onPath("firefox-esr");

// Chromium preloads two pages for the address bar of each new window, which takes more CPU than most tests do. It obeys
// only one list of disabled features, so this one also needs those of Playwright's that keep it off the network.
const DISABLED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "AimEnabled",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

export async function launchChromium(...args) {
  if (!chromiumPath) throw new Error("Chromium is needed. Install it, or set CHROMIUM to its path.");
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: chromiumPath,
    args: [`--disable-features=${DISABLED_FEATURES}`, ...args],
  });
}

/** Playwright drives only its own build of Firefox, so an installed one needs Puppeteer. */
export async function launchFirefox() {
  if (!firefoxPath) throw new Error("Firefox is needed. Install firefox-esr, or set FIREFOX to its path.");
  const { launch } = await import("puppeteer-core");
  return launch({ browser: "firefox", executablePath: firefoxPath, timeout: 80_000 });
}
