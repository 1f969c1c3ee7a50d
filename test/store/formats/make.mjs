// Plays a little in the built program, and keeps the result as the fixture of a new format version.
// Usage: node test/store/formats/make.mjs VERSION. The fixture of a released version is never made again.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "libsql";

const fixture = `test/store/formats/v${process.argv[2]}`;
const folder = mkdtempSync(join(tmpdir(), "ospec-mud-fixture-"));
const areas = join(folder, "areas");
cpSync("test/fixtures/yard", areas, { recursive: true });
cpSync("test/store/formats/zoo.yaml", join(areas, "zoo.yaml"));
const place = ["--areas", areas, "--data", join(folder, "data")];
const mud = (args, ...lines) =>
  console.log(
    String(
      execFileSync(process.execPath, ["bin/ospec-mud.js", ...args, ...place], { input: lines.join("\n") }),
    ),
  );
const play = (name, ...lines) => mud(["play", "--strict", "--name", name], ...lines);

mud(["account", "add", "ada", "--role", "admin", "--stdin"], "first password");
mud(["account", "add", "bob", "--stdin"], "second password");
play("bob", "get pear", "n", "get key", "unlock safe", "open safe", "open hatch", "drop key", "s", "e");
play(
  "ada",
  "n",
  "get satchel",
  "close purse",
  "s",
  "e",
  "alias peek look $1",
  "mail bob Mind the dog.",
  "ban mallory",
  "log store users.ada",
);
play(
  "ada",
  "goto /zoo/aviary",
  "search",
  "get feather",
  "use gong",
  "use gong",
  "open cage",
  "goto /yard/den",
);
play("ada", "play board against computer", "play c:1:1", "resign");
play("ada", "play board against me", "play c:1:1", "play c:0:0");
mud(["backup", `${fixture}.db`]);
rmSync(folder, { recursive: true });

const database = new Database(`${fixture}.db`);
database.exec("UPDATE meta SET value = 'yard' WHERE key = 'areas'; VACUUM");
const places = database.prepare(`
  WITH named AS (
    SELECT id, holder, (body ->> 'path') || iif(body ->> 'kind' = 'thing', '#' || id, '') AS path
      FROM entities JOIN versions ON hash = version
    UNION ALL SELECT id, room, path FROM characters)
  SELECT one.path || ' in ' || coalesce(other.path, 'nothing') FROM named one LEFT JOIN named other ON other.id = one.holder`);
writeFileSync(`${fixture}.txt`, `${places.raw().all().flat().sort().join("\n")}\n`);
