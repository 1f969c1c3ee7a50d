// Has a built checkout of release 2eb7dff play the world in 2eb7dff/areas, and keeps what it saved as 2eb7dff/world.db.
// Usage: node test/released/record.mjs CHECKOUT. Run it again only to record more of that same release.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import Database from "libsql";

const FIXTURE = "test/released/2eb7dff";
const folder = mkdtempSync(join(tmpdir(), "ospec-mud-record-"));
const areas = join(folder, "areas");
cpSync(join(FIXTURE, "areas"), areas, { recursive: true });

function run(args, input) {
  const program = resolve(process.argv[2], "bin/ospec-mud.js");
  const place = ["--areas", areas, "--data", join(folder, "data")];
  const { status } = spawnSync(process.execPath, [program, ...args, ...place], {
    input,
    stdio: ["pipe", "inherit", "inherit"],
  });
  if (status !== 0) throw new Error(`"${args.join(" ")}" exited with ${status}.`);
}

const play = (name, ...lines) => run(["play", "--strict", "--echo", "--name", name], lines.join("\n"));

for (const [name, role] of Object.entries({ ada: "player", bo: "author", cy: "admin" }))
  run(["account", "add", name, "--role", role, "--stdin"], "open sesame\n");

play("ada", "look");
// An author's edit goes into the history. The admin takes it back, so that the files end as they began.
play("bo", "south", "describe here Reeds, and mud.", "north", "play table against computer");
play(
  "cy",
  "revert",
  "news add The mill is open.",
  "motd set Mind the ox.",
  "ban mallory",
  "silence bo",
  "mail ada The bell is slow.",
  "post Lost cat: Grey.",
  "chat Good morning.",
  "play noughts against me",
  "play c:1:1",
);
play(
  "ada",
  "title the Bold",
  "pronouns she",
  "describe me Tall.",
  "friend bo",
  "alias inv2 inventory",
  "bug The ox is too big.",
  "class cleric",
  "practice armour",
  "buy sword",
  "buy helmet",
  "wield sword; wear helmet",
  "get ring; sell ring; deposit 30",
  "open chest; get loaf from chest",
  "get torch; light torch; get flask; drink flask",
  "get wand; zap wand at me",
  "search",
  "south; north",
  "quest join 2",
  "buy loaf",
  "quest join 1",
  "east",
  "kill mouse",
  "wait 5",
  "west",
  "buy dog",
  "ring bell",
  "say rhubarb",
);

const saved = resolve(FIXTURE, "world.db");
rmSync(saved, { force: true });
run(["backup", saved]);
new Database(saved).exec("UPDATE meta SET value = 'areas' WHERE key = 'areas'; DELETE FROM files; VACUUM");
rmSync(folder, { recursive: true });
