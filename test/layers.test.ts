import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { FEATURES } from "../src/host/features.js";

/** Lowest first. A file may import its own layer and those before it. */
const LAYERS =
  "text world ospec validation store areas actions parser commands panel-kit engine sdk import-kit features api host importers transports cli".split(
    " ",
  );
const LOOSE_FILES = { sdk: "sdk", index: "cli", unstable: "cli" };

const partsOf = (file) => file.replace(/\.[jt]s$/, "").split("/");
const layerOf = (file) => (file.includes("/") ? partsOf(file)[0] : (LOOSE_FILES[partsOf(file)[0]] ?? "text"));
/** A feature's folder is within that of its group, but for `games`, which is a group by itself. */
const folderOf = (file) => file.match(/^features\/(?:games|[^/]+\/[^/]+)(?=\/)/)?.[0];
const featureOf = (file) => folderOf(file)?.split("/").at(-1);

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
const isPanel = (file) => featureOf(file) && file.startsWith(`${folderOf(file)}/panel`);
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
    (["sdk.js", "import-kit/index.js"].includes(to) && !isPanel(from)) ||
    featureOf(to) === featureOf(from) ||
    (to === `${folderOf(to)}/index.js` && required(featureOf(from)).includes(featureOf(to)));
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
    spelt(IMPORTS.filter((each) => isOutside(each) && each.to !== `${folderOf(each.to)}/index.js`)),
  ).toEqual([]);
});

test("each folder is one feature of that name, with a README", () => {
  const folders = [...new Set(IMPORTS.flatMap(({ from }) => folderOf(from) ?? []))];
  expect(FEATURES.map(({ name }) => name).sort()).toEqual(folders.map((each) => posix.basename(each)).sort());
  expect(folders.filter((folder) => !existsSync(`src/${folder}/README.md`))).toEqual([]);
});
