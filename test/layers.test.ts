import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { ACTIONS } from "../src/actions/action.js";
import { COMPONENTS } from "../src/areas/component.js";
import { FEEDS } from "../src/commands/feed.js";
import { FEATURES } from "../src/host/features.js";
import { DEFAULT_LIMITS } from "../src/world/limits.js";
import { openWorld } from "./support/world.js";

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
  .filter((file) => /\.tsx?$/.test(file))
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

/** `areas/yaml` for any file within it. A file that lies directly in its layer is in no subfolder. */
const subfolderOf = (file) => file.match(/^[^/]+\/[^/]+(?=\/)/)?.[0];

test("a layer's subfolders form no cycle", () => {
  const importsOf = new Map();
  for (const [from, to] of IMPORTS.map(({ from, to }) => [subfolderOf(from), subfolderOf(to)]))
    if (from && to && from !== to) importsOf.set(from, new Set(importsOf.get(from)).add(to));
  const reachesItself = (start) => {
    const reached = new Set(importsOf.get(start));
    for (const folder of reached) for (const next of importsOf.get(folder) ?? []) reached.add(next);
    return reached.has(start);
  };
  expect(importsOf.get("transports/telnet")).toContain("transports/display");
  expect([...importsOf.keys()].filter(reachesItself)).toEqual([]);
});

test("a feature imports only its own files, the SDK, and the index of a feature that it lists in `requires`", () => {
  const required = (name) => FEATURES.find((each) => each.name === name)?.requires ?? [];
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
  const folderFor = ({ group, name }) => (group === name ? `features/${name}` : `features/${group}/${name}`);
  expect(FEATURES.map(folderFor).sort()).toEqual(folders.sort());
  expect(folders.filter((folder) => !existsSync(`src/${folder}/README.md`))).toEqual([]);
});

/** The files that must work whichever features there are. */
const NEUTRAL = [...new Set(IMPORTS.flatMap(({ from, to }) => [from, to.replace(/\.js$/, ".ts")]))].filter(
  (file) =>
    LAYERS.indexOf(layerOf(file)) <= LAYERS.indexOf("sdk") || ["host", "transports"].includes(layerOf(file)),
);

/** Each match of a pattern in their code, leaving out comments, as "world/limits.ts: mail". */
const mentionsOf = (pattern) =>
  NEUTRAL.flatMap((file) => {
    const code = readFileSync(`src/${file}`, "utf8").replace(/^\s*(?:\/\*[\s\S]*?\*\/|\/\/.*)/gm, "");
    return [...new Set(Array.from(code.matchAll(pattern), ([, word]) => word))].map(
      (word) => `${file}: ${word}`,
    );
  });

test("the kernel, the host and the transports import no feature, but only the list of them", () => {
  const others = NEUTRAL.filter((file) => file !== "host/features.ts");
  expect(spelt(IMPORTS.filter(({ from, to }) => others.includes(from) && featureOf(to)))).toEqual([]);
});

test("the kernel, the host and the transports hold no feature's name", () => {
  // Each of these also means something else there, such as the role `admin`, a YAML `map` or the `light` theme.
  const alsoOtherwise =
    "admin building characters equipment feeds following history light map notices prompts";
  const names = FEATURES.map(({ name }) => name).filter((name) => !alsoOtherwise.split(" ").includes(name));
  expect(mentionsOf(new RegExp(`["'](${names.join("|")})["'.]`, "gi"))).toEqual([]);
});

test("the kernel, the host and the transports hold no feature's action, feed or limit", () => {
  const { world } = openWorld();
  const core = "enter leave look take drop open close lock unlock put give say walk".split(" ");
  // These are also a step of an ospec, a theme, an edit of an area file and an option of `help`.
  const alsoOtherwise = ["group", "light", "remove", "search"];
  const words = [
    ...world
      .registry(ACTIONS)
      .names()
      .filter((name) => !core.includes(name) && !alsoOtherwise.includes(name)),
    // The page clears its log's links when the room changes, so it follows this feed itself.
    ...world
      .registry(FEEDS)
      .names()
      .filter((name) => name !== "Room.Info"),
  ];
  expect(words).toEqual(expect.arrayContaining(["wear", "Game.State"]));
  expect(mentionsOf(new RegExp(`"(${words.join("|")})"`, "g"))).toEqual([]);
  const limits = FEATURES.flatMap(({ limits = [] }) => limits.map(({ name }) => name));
  expect(limits).toContain("mail");
  expect(limits.filter((name) => name in DEFAULT_LIMITS)).toEqual([]);
});

test("the kernel, the host and the transports read no feature's key of a blueprint", () => {
  const { world } = openWorld();
  // The kernel defines what these mean, and leaves it to a feature to say how a file writes them.
  const kernels = ["authors", "enterable", "gender", "language", "pronouns", "trusted", "without"];
  const keys = world
    .registry(COMPONENTS)
    .all()
    .map(({ property }) => property)
    .filter((key) => !kernels.includes(key));
  expect(keys).toContain("wearable");
  expect(
    mentionsOf(new RegExp(`\\b(?:blueprint|area|exit|placement)\\??\\.(${keys.join("|")})\\b`, "g")),
  ).toEqual([]);
  const declared = readFileSync("src/world/blueprint.ts", "utf8");
  expect(keys.filter((key) => new RegExp(`readonly ${key}\\b`).test(declared))).toEqual([]);
});

test("test/ has the same shape as src/", () => {
  const folders = readdirSync("test", { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".test.ts") && !file.startsWith("released/"))
    .map((file) => posix.dirname(file));
  expect([...new Set(folders)].filter((folder) => !existsSync(`src/${folder}`))).toEqual([]);
});
