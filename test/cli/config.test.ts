import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { expect, test } from "vitest";
import { registerPlay } from "../../src/cli/play.js";
import { registerServe } from "../../src/cli/serve.js";
import { dashed } from "../../src/cli/settings/config.js";
import { LIMIT_NAMES } from "../../src/cli/settings/flags.js";
import { startServer } from "../support/server.js";
import { folderOf, YARD } from "../support/world.js";

/** The flags that `serve` would run with. */
async function settings(config, ...flags) {
  const folder = folderOf({ "my.yaml": config });
  const program = new Command();
  registerPlay(program);
  registerServe(program);
  const serve = program.commands[1].action(() => {});
  await program.parseAsync(["serve", "--config", join(folder, "my.yaml"), ...flags], { from: "user" });
  return { ...serve.opts(), folder };
}

test("a config file in the current folder runs a server", async () => {
  const config = `areas: ${YARD}\ndata: saved\nguests: no\nlimits: { line-length: 30 }\nlog-route: { accounts: users.devo }\nlog-file: mud.log`;
  const cwd = folderOf({ "ospec-mud.config.yaml": config });
  const server = await startServer([], { cwd });
  expect((await server.login("guest gus")).arrival).toContain("not logged in");
  const devo = await server.login("create devo hunter22");
  expect(await devo.send(`say ${"a".repeat(30)}`)).toContain("limit is 30");
  await server.login("create bob hunter22");
  await devo.until(/\[accounts\] Bob made an account/);
  expect(["saved/world.db", "mud.log"].map((name) => existsSync(join(cwd, name)))).toEqual([true, true]);
});

test("flags beat the file, pairs are joined, and paths start at the file", async () => {
  const config =
    "port: 5000\nhost: 127.0.0.2\ndata: d\nname: ada\nlimit: { mail: 1, aliases: 2 }\nlog-route: [all=users.a, all=users.b]";
  const found = await settings(config, "--port", "6000", "--limit", "mail=3");
  expect(found).toMatchObject({
    port: 6000,
    host: "127.0.0.2",
    data: join(found.folder, "d"),
    limit: { mail: 3, aliases: 2 },
  });
  expect(found.logRoute.map(({ ospec }) => ospec)).toEqual(["users.a", "users.b"]);
  expect((await settings(config, "--scratch")).data).toBeUndefined();
});

test("every limit is a setting", async () => {
  const keys = LIMIT_NAMES;
  expect(keys).toEqual(expect.arrayContaining(["lineLength", "scriptSteps", "aliases", "mail"]));
  const { limit } = await settings(`limits:\n${keys.map((key) => `  ${dashed(key)}: 7\n`).join("")}`);
  expect(limit).toEqual(Object.fromEntries(keys.map((key) => [key, 7])));
});

test.each([
  "\ufeffweb-port: 81\r\nguests: false\r\n",
  Buffer.from('\ufeffwebPort: "81"\nno-guests: Yes', "utf16le"),
  "---\nWeb_Port: 81 # the page\nGuests: off",
])("a file as people save it reads the same: %#", async (config) => {
  expect(await settings(config)).toMatchObject({ webPort: 81, guests: false });
});

test.each([
  ["port: 1\nprot: 2", /my.yaml:2: "prot".*Did you mean "port"/],
  ["port: many", /:1: "port": It takes a whole number/],
  ["port: [1, 2]", /takes one value/],
  ["port:", /no value/],
  ["guests: maybe", /true or false/],
  ["guests: true\nno-guests: true", /set twice/],
  ["registration: shut", /open, invite, closed/],
  ["limits: { mial: 1 }", /Did you mean mail/],
  ["limits: { __proto__: 1 }", /no such limit/],
  ["log-route: { login: users.( }", /column/],
  ["limits:\n\tmail: 1", /my.yaml:2:1: .* a tab/],
  ["port:\u00a04000\nguests: no", /my.yaml:1:1: .* no-break/],
  ["```yaml\nport: 4000\n```", /Markdown code fence/],
  ["port:4000\nguests: no", /space is needed after the colon/],
  ["port = 4000", /one setting a line/],
  ["scratch: true\ndata: d", /does not go with --data/],
])("%j is refused with its cause", async (config, message) => {
  await expect(settings(config)).rejects.toThrow(message);
});
