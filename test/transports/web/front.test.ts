import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { watchModule } from "../../../src/cli/watch.js";
import { assembleEngine } from "../../../src/host/engine.js";
import { loaderOf } from "../../../src/host/modules/loader.js";
import { checkAreas } from "../../../src/host/read-areas.js";
import { startWorld } from "../../../src/host/start.js";
import { serveWeb } from "../../../src/transports/web/server.js";
import { World } from "../../../src/world/world.js";
import { folderOf } from "../../support/world.js";
import { describeInChromium, eventually, visit } from "./browser.js";

const HUT = "rooms: { hut: { title: The Hut } }\n";

async function serve(areas) {
  const log = { info() {}, warn() {}, error() {} };
  const engine = assembleEngine({ world: new World(), areas, scratch: true, log });
  await startWorld(engine);
  engine.install(watchModule(areas, loaderOf(engine)));
  const web = await serveWeb(engine, { port: 0, address: "127.0.0.1", holdSeconds: 60 });
  onTestFinished(() => web.close().then(() => engine.stop()));
  /** The path is sent as it is written, which `fetch` would not do. */
  const statusOf = (path) =>
    new Promise((resolve) =>
      get({ host: "127.0.0.1", port: web.port, path }, (reply) => resolve(reply.resume().statusCode)),
    );
  return { url: `http://127.0.0.1:${web.port}/`, statusOf };
}

const faults = async (areas) =>
  (await checkAreas(areas, true)).problems.map(({ file, line, message }) => `${file}:${line} ${message}`);

test("only the files that the look uses are served, and only from within the folder", async () => {
  const outer = folderOf({
    "outside.png": "outside",
    "world/hut.yaml": `${HUT}page: { title: "</title><b>%icon%", icon: link.png, stylesheet: look/own.css, fonts: { text: look/my face.woff2 } }`,
    "world/look/own.css":
      "a { background: url(sky.png), url('../hut.yaml'), url(../../outside.png), url(.hidden.png) }",
    "world/look/sky.png": "sky",
    "world/look/.hidden.png": "hidden",
    "world/look/unused.png": "unused",
    "world/look/my face.woff2": "font",
  });
  const areas = join(outer, "world");
  symlinkSync(join(outer, "outside.png"), join(areas, "link.png"));
  const { url, statusOf } = await serve(areas);
  for (const name of ["own.css", "sky.png", "my%20face.woff2"])
    expect(await statusOf(`/world/look/${name}`), name).toBe(200);
  for (const name of [
    "hut.yaml",
    "link.png",
    "../outside.png",
    "%2e%2e/outside.png",
    "look/unused.png",
    "look/.hidden.png",
    "%",
  ])
    expect(await statusOf(`/world/${name}`), name).toBe(404);
  const html = await (await fetch(url)).text();
  expect(html).toContain("<title>&#60;/title&#62;&#60;b&#62;%icon%</title>");
  expect(html).not.toContain("<b>");
  expect(await faults(areas)).toEqual([
    `hut.yaml:2 "link.png" is outside the world's folder, so it is not served.`,
    'hut.yaml:2 "hut.yaml" is not a picture, a font or a stylesheet, so it is not served.',
    `hut.yaml:2 "../outside.png" is outside the world's folder, so it is not served.`,
    expect.stringContaining('"look/.hidden.png" is hidden'),
  ]);
});

test("a colour or a font cannot hold other CSS, and a panel cannot import the server's code", async () => {
  const page = 'page: { colours: { ink: "red; } body { display: none" }, fonts: { text: \'a"; }\' } }';
  expect(await faults(folderOf({ "hut.yaml": HUT + page }))).toEqual([
    expect.stringContaining("must be a colour"),
    expect.stringContaining("must be a list of families"),
  ]);
  const areas = folderOf({
    "hut.yaml": HUT,
    "modules/safe/index.ts": 'export const CODE = "1234"; export default { setup() {} };',
    "modules/safe/panel.ts": '\nimport { CODE } from "./index.js";\nconsole.log(CODE);',
  });
  expect(await faults(areas)).toEqual([
    expect.stringMatching(/^modules\/safe\/panel.ts:2 .*cannot import ".\/index.js"/),
  ]);
});

describeInChromium("a world's own page", () => {
  test("has its look and its module's panel, and follows edits without a reload", async () => {
    const areas = folderOf();
    cpSync("templates/station", areas, { recursive: true });
    const tab = await visit((await serve(areas)).url);
    const { page } = tab;
    const styleOf = (selector, name) =>
      page.$eval(selector, (element, name) => getComputedStyle(element)[name], name);
    expect(await page.title()).toBe("Kestrel Station");
    expect(await styleOf("#log h2", "color")).toBe("rgb(95, 224, 255)");
    expect(await page.isVisible("#theme")).toBe(false);
    await tab.enter("guest Ada", "Frost furs");
    await tab.enter("north");
    await tab.holds("#oxygen", "Oxygen 41%");
    expect(await tab.violations()).toEqual([]);
    await tab.press("Go back", "#oxygen");
    await tab.holds("#oxygen", "Oxygen 96%");

    await page.fill("#line", "half typed");
    const panel = join(areas, "modules/oxygen");
    mkdirSync(join(panel, "panel"));
    writeFileSync(join(panel, "panel/words.ts"), "export const air = (n: number): string => 'Air at ' + n;");
    writeFileSync(
      join(panel, "panel.ts"),
      `import { addPanel } from "ospec-mud/panel";
      import { air } from "./panel/words.js";
      addPanel({ id: "oxygen", title: "Air", order: -5, place: "pinned", open: (frame) => ({
        feeds: { "Station.Oxygen"(n: number) { frame.body.textContent = air(n); frame.show(true); } } }) });`,
    );
    writeFileSync(join(areas, "look/station.css"), "#oxygen { color: rgb(1, 2, 3) }");
    writeFileSync(
      join(areas, "words.yaml"),
      "messages: { page.send: <i>Transmit, things-panel.exit: 'to {name}' }",
    );
    await tab.holds("#oxygen", "Air at 96");
    await tab.holds("#send", "<i>Transmit");
    await page.getByRole("button", { name: "to north" }).waitFor();
    await eventually(async () => expect(await styleOf("#oxygen", "color")).toBe("rgb(1, 2, 3)"));
    await tab.field("half typed");
  });
});
