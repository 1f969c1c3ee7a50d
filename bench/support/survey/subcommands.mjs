// A line that works for each subcommand of the program.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { childrenCpuMs } from "../cpu.mjs";
import { nameFor } from "../load.mjs";
import { BIN } from "../servers.mjs";
import { temporaryFolder } from "../worlds.mjs";

export const PASSWORD = "a long enough secret";

function writePlayers(count) {
  const lib = temporaryFolder();
  mkdirSync(join(lib, "plrfiles", "U-Z"), { recursive: true });
  for (let index = 0; index < count; index++) {
    const name = `y${nameFor(index)}`;
    writeFileSync(
      join(lib, "plrfiles", "U-Z", `${name}.plr`),
      `Name: ${name}\nClas: 3\nLevl: 12\nHit : 9/9\nStr : 9/0\nCha : 9\nId  : ${index + 1}\n`,
    );
  }
  return lib;
}

const listedBy = (...command) =>
  [
    ...execFileSync(process.execPath, [BIN, ...command, "--help"], { encoding: "utf8" })
      .split("Commands:")[1]
      .matchAll(/^ {2}([a-z-]+)/gm),
  ]
    .map(([, name]) => [...command, name].join(" "))
    .filter((name) => !name.endsWith("help"));

/**
 * Milliseconds of CPU for each subcommand, on a saved world in which Ada has played. Afterwards Ada and Bo have passwords.
 * `serve` is timed by whoever starts the server.
 */
export function timeSubcommands({ many }, areas, data) {
  const times = new Map();
  const out = temporaryFolder();
  const world = ["--areas", areas, "--data", data];
  const run = (name, args, { input = "", mayFail = false, label = name } = {}) => {
    const began = childrenCpuMs();
    const options = { input, encoding: "utf8", maxBuffer: 2 ** 28 };
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [BIN, ...name.split(" "), ...args],
      options,
    );
    times.set(label, childrenCpuMs() - began);
    if (status !== 0 && !mayFail) throw new Error(`"${name}" failed: ${stderr}${stdout.slice(-500)}`);
    return stdout;
  };
  const account = (order, args, options) => run(`account ${order}`, [...args, ...world], options);
  const secret = { input: `${PASSWORD}\n` };
  run("--version", []);
  run("play", world);
  run("check", [areas]);
  run("map", [areas]);
  run("query", ["/*/*[room and count(exits) = 2]", "--areas", areas]);
  run("query", ["/*/*[living]", "--data", data], { label: "query --data" });
  run("schema", [areas]);
  run("messages", [areas]);
  run("init", [join(out, "new")]);
  run("ruleset", [join(out, "new")], { mayFail: true });
  run("record", [join(out, "tour.txt"), "--areas", areas], { input: "look\nnorth\n" });
  run("test", [join(out, "tour.txt"), "--areas", areas]);
  run("import", [join(areas, "..", "source"), join(out, "imported")]);
  run("import-players", [writePlayers(many), ...world]);
  account("add", ["bo", "--stdin"], secret);
  account("password", ["ada", "--stdin"], secret);
  account("list", []);
  account("role", ["zza", "builder"]);
  account("rename", ["zzb", "renamed"]);
  account("export", ["ada"]);
  account("delete", ["zzc", "--force"]);
  const [code] = account("invite", []).match(/\S+-\S+/);
  account("invitations", []);
  account("uninvite", [code]);
  // There is nothing for these to mend, but they open the world to find that out.
  for (const order of ["pardon", "unban", "repair"]) account(order, ["cy"], { mayFail: true });
  run("backup", [join(out, "backup.db"), ...world]);
  run("restore", [join(out, "backup.db"), "--keep-areas", ...world]);
  const missed = [...listedBy(), ...listedBy("account")].filter(
    (name) => !times.has(name) && !["serve", "account"].includes(name),
  );
  if (missed.length) throw new Error(`The survey has no line for: ${missed.join(", ")}.`);
  return times;
}
