import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { FEATURES } from "../src/host/features.js";

/** Lowest first. A file may import its own layer and those before it. */
const LAYERS =
  "text world ospec validation store areas commands panel-kit engine sdk features host importers transports cli".split(
    " ",
  );
const LOOSE_FILES = { sdk: "sdk", deprecated: "sdk", index: "cli" };

const partsOf = (file) => file.replace(/\.[jt]s$/, "").split("/");
const layerOf = (file) => (file.includes("/") ? partsOf(file)[0] : (LOOSE_FILES[partsOf(file)[0]] ?? "text"));
const featureOf = (file) =>
  layerOf(file) === "features" && partsOf(file).length > 2 ? partsOf(file)[1] : undefined;

/** Every import between source files, of types too. */
const IMPORTS = readdirSync("src", { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts"))
  .flatMap((from) =>
    [
      ...readFileSync(`src/${from}`, "utf8").matchAll(/(?:from |import\(?\s?|declare module )"(\.[^"]+)"/g),
    ].map(([, path]) => ({
      from,
      to: posix.join(posix.dirname(from), path),
    })),
  );
const isPanel = (file) => featureOf(file) && partsOf(file)[2] === "panel";
const spelt = (imports) => imports.map(({ from, to }) => `${from} imports ${to}`);

test("imports point one way, so no layers form a cycle", () => {
  expect(IMPORTS.length).toBeGreaterThan(1000);
  expect(IMPORTS.filter(({ from }) => !LAYERS.includes(layerOf(from)))).toEqual([]);
  expect(
    spelt(IMPORTS.filter(({ from, to }) => LAYERS.indexOf(layerOf(to)) > LAYERS.indexOf(layerOf(from)))),
  ).toEqual([]);
});

test("a feature imports only its own files, the SDK, and the index of a feature that it requires", () => {
  const required = (name) =>
    (FEATURES.find((each) => each.name === name)?.requires ?? []).flatMap((other) => [
      other,
      ...required(other),
    ]);
  const isAllowed = ({ from, to }) =>
    (to === "sdk.js" && !isPanel(from)) ||
    featureOf(to) === featureOf(from) ||
    (to === `features/${featureOf(to)}/index.js` && required(featureOf(from)).includes(featureOf(to)));
  expect(spelt(IMPORTS.filter((each) => featureOf(each.from) && !isAllowed(each)))).toEqual([]);
});

test("code for the browser stays out of the server", () => {
  const isForBrowser = (file) => isPanel(file) || /^(?:panel-kit|transports\/web\/page)\//.test(file);
  expect(spelt(IMPORTS.filter(({ from, to }) => isForBrowser(to) && !isForBrowser(from)))).toEqual([]);
});

test("each feature comes after those that it requires, so they form no cycle", () => {
  const names = FEATURES.map(({ name }) => name);
  for (const [index, { requires = [] }] of FEATURES.entries())
    expect(names.slice(0, index)).toEqual(expect.arrayContaining([...requires]));
});

test("the rest of the program reaches a feature by its index alone", () => {
  const isOutside = ({ from, to }) => !featureOf(from) && featureOf(to);
  expect(
    spelt(IMPORTS.filter((each) => isOutside(each) && each.to !== `features/${featureOf(each.to)}/index.js`)),
  ).toEqual([]);
});

test("each folder is one feature of that name, with a README", () => {
  const folders = readdirSync("src/features").filter((name) => name !== "index.ts");
  expect(FEATURES.map(({ name }) => name).sort()).toEqual(folders.sort());
  expect(folders.filter((name) => !existsSync(`src/features/${name}/README.md`))).toEqual([]);
});
