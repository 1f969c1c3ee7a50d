import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { startServer } from "../../support/server.js";
import { folderOf } from "../../support/world.js";

const moduleOf = (verb, reply, rest = "") => `import { word } from "./word.js";
export default { ${rest} setup: (api) => api.verb({ verb: "${verb}", perform: (turn) => turn.tell(${reply}) }) };`;

test("--watch follows modules and what they import, and says what became of each", async () => {
  const areas = folderOf({
    "lab.yaml": "rooms: {hall: {title: Hall}}",
    "modules/ping.ts": moduleOf("ping", "word"),
    "modules/word.ts": 'export const word = "One.";',
  });
  const server = await startServer(["--areas", areas, "--scratch", "--watch"]);
  const ada = await server.login("guest ada");
  const saving = async (files, news) => {
    const from = server.stderr.length;
    for (const [file, text] of Object.entries(files)) {
      if (text) writeFileSync(join(areas, "modules", file), text);
      else rmSync(join(areas, "modules", file));
    }
    await vi.waitFor(() => expect(server.stderr.slice(from)).toMatch(news), { timeout: 20_000 });
    return ada.send("ping");
  };
  expect(await saving({ "word.ts": 'export const word = "Two.";' }, /ping is reloaded/)).toContain("Two.");
  expect(await saving({ "ping.ts": "export default {{" }, /ping.ts:1.*still is/s)).toContain("Two.");
  const needy = moduleOf("ping", '"Three."', 'requires: ["pong"],');
  expect(await saving({ "ping.ts": needy }, /requires \\?"pong/)).toContain("Two.");
  expect(await saving({ "pong.ts": moduleOf("pong", "word") }, /ping is reloaded/)).toContain("Three.");
  expect(await saving({ "ping.ts": undefined }, /ping is unloaded/)).not.toContain("Three.");
  expect(await saving({ "ping.ts": needy }, /ping is loaded/)).toContain("Three.");
  expect(server.stderr).not.toContain("module word");
}, 60_000);
