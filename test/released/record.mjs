// Made the records that the tests in this folder compare with, from a built checkout of release b251d7e.
// Usage: node test/released/record.mjs CHECKOUT. Run it again only to record more of that same release.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import Database from "libsql";
import { commandsOf, factsOf, liveObjects, membersOf, runProgram } from "./inspect.mjs";

const HERE = "test/released";
const root = resolve(process.argv[2]);
const api = await import(pathToFileURL(join(root, "dist/index.js")));
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));
const write = (name, value) => writeFileSync(join(HERE, name), `${JSON.stringify(value)}\n`);

const folder = mkdtempSync(join(tmpdir(), "ospec-mud-record-"));
const areas = join(folder, "areas");
cpSync(join(HERE, "world"), areas, { recursive: true });

const objects = await liveObjects(api, areas);
// The object behind a Turn also has members that its type does not declare.
const TURN = "actor afterCommit as attempt defer emit excuse next now random reads run tell use world".split(
  " ",
);
const members = { ...mapValues(objects, membersOf), Turn: TURN };
write("exports.json", { exports: mapValues(api, factsOf), members });
write("commands.json", { commands: commandsOf(root), limits: Object.keys(objects.World.limits) });

const place = ["--areas", areas, "--data", join(folder, "data")];
const lines = [
  "get hat",
  "wear hat",
  "get purse",
  "search rug",
  "use bell",
  "clone pear",
  "play noughts against me",
];
runProgram(root, ["play", "--strict", "--builder", "--name", "ada", ...place], [...lines, "play c:1:1"]);
const saved = join(HERE, "world.db");
rmSync(saved, { force: true });
runProgram(root, ["backup", saved, ...place]);
new Database(saved).exec("UPDATE meta SET value = 'world' WHERE key = 'areas'; DELETE FROM files; VACUUM");
rmSync(folder, { recursive: true });
