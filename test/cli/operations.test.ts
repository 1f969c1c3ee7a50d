import { spawnSync } from "node:child_process";
import {
  chmodSync,
  chownSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../src/transports/sockets/listen.js";
import { expectLoggedError } from "../support/logged-errors.js";
import { run, startServer } from "../support/server.js";
import { folderOf, YARD } from "../support/world.js";

function place(name = "data") {
  const [areas, data] = [folderOf(), join(folderOf(), name)];
  cpSync(YARD, areas, { recursive: true });
  const flags = ["--areas", areas, "--data", data];
  return { areas, data, flags, mud: (line, input) => run([...line.split(" "), ...flags], { input }) };
}

test("play saves by default, in a private folder for each areas folder", async () => {
  const home = folderOf();
  const play = async (areas, input) =>
    (await run(["play", "--areas", areas], { input, env: { ...process.env, XDG_DATA_HOME: home } })).stdout;
  await play(YARD, "get pear");
  expect(await play(`${YARD}/../yard/`, "i")).toContain("carrying:\n  a pear");
  expect(await play(place().areas, "i")).not.toContain("carrying:");
  const folders = readdirSync(join(home, "ospec-mud"));
  expect(folders.map((name) => statSync(join(home, "ospec-mud", name)).mode & 0o777)).toEqual([0o700, 0o700]);
});

test("a second process is refused and told what to do, but a killed one leaves no lock", async () => {
  const { flags, mud } = place();
  const server = await startServer(flags);
  const gus = await server.login("guest gus");
  for (const line of ["serve --port 0", "play"])
    expect(await mud(line)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(`in use.*process ${server.child.pid}.*--scratch`),
    });
  expect(await gus.send("get pear")).toContain("You take");
  await server.stop("SIGKILL");
  expect((await mud("play", "look")).stdout).toMatch(/You see a basket \(open\) and a pear/);
});

test("a serve or a play that is refused removes the world that it made, and no other", async () => {
  const { data, mud } = place();
  const busy = createServer();
  onTestFinished(() => void busy.close());
  const refused = [`serve --port ${await listen(busy, 0, "127.0.0.1")}`, "play --name north"];
  for (const line of refused)
    expect([line, (await mud(line)).code, existsSync(data)]).toEqual([line, 1, false]);
  await mud("account invite");
  for (const line of refused)
    expect([line, (await mud(line)).code, existsSync(join(data, "world.db"))]).toEqual([line, 1, true]);
});

test("the operator is told where bans are made", async () => {
  expect(await run(["account", "ban", "ada"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('an admin who types "ban NAME"'),
  });
});

test("the operator manages accounts with or without a server, however odd the folder's name", async () => {
  const { flags, mud } = place("it's 100% #odd? ".repeat(7));
  expect((await mud("account list")).stderr).toContain("No world is saved");
  const password = /password is: (\S+)/.exec((await mud("account add ada")).stdout)[1];
  await mud("account role ADA builder");
  const server = await startServer([...flags, "--registration", "invite"]);
  const ada = await server.login(`connect ada ${password}`);
  expect(await ada.send("goto /yard/shed")).toContain("The Shed");
  expect((await mud("account role ada player")).stdout).toBe("Ada is now a player.\n");
  await ada.until(/You are now a player/);
  expect(await ada.send("goto /yard/den")).toContain("Only builders");
  expect(await mud("account role aad admin")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Did you mean Ada?"),
  });

  const [code, spare] = (await mud("account invite --count 2 --days 1")).stdout.split("\n");
  expect((await mud(`account uninvite ${spare}`)).stdout).toBe("Withdrew 1 invitation.\n");
  expect((await mud("account invitations")).stdout).toMatch(new RegExp(`^${code} until .* UTC\n$`));
  await server.login(`create bob hunter22 ${code}`);
  await mud("account password ada --stdin", "a new one\r\n");
  await ada.until(/reset your password/);
  expect((await mud("account list")).stdout).toBe("Ada\tplayer\nBob\tplayer\tconnected\n");
  await server.stop("SIGKILL");
  const restarted = await startServer(flags);
  expect((await restarted.login("connect ada a new one")).arrival).toContain("The Shed");
  await restarted.stop();
});

// Root may write to anything.
test.skipIf(!process.getuid?.()).each(["", "lock", "world.db"])(
  "a data folder is refused if /%s is read-only",
  async (name) => {
    const { data, mud } = place();
    await mud("play", "look");
    chmodSync(join(data, name), 0o500);
    const outcome = await mud("play", "look");
    chmodSync(join(data, name), 0o700);
    expect(outcome).toMatchObject({ code: 1, stderr: expect.stringContaining("may not write there") });
  },
);

test.skipIf(process.getuid?.() !== 0)("root puts no files in another user's data folder", async () => {
  const { data, mud } = place();
  await mud("play", "look");
  chownSync(join(data, "world.db"), 1234, 1234);
  const backup = (await mud(`backup ${folderOf()}`)).stdout.trim();
  for (const line of ["backup", `restore ${backup}`])
    expect(await mud(line)).toMatchObject({ code: 1, stderr: expect.stringContaining("sudo -u '#1234'") });
  expect([existsSync(join(data, "backups")), statSync(join(data, "world.db")).uid]).toEqual([false, 1234]);
});

test("an order needs the secret that only the server's own user can read", async () => {
  const { data, flags, mud } = place();
  const server = await startServer(flags);
  await server.login("create ada hunter22");
  const note = join(data, "running.json");
  expect(statSync(note).mode & 0o777).toBe(0o600);
  const holder = readFileSync(note, "utf8");
  writeFileSync(note, JSON.stringify({ ...JSON.parse(holder), secret: undefined }));
  expect(await mud("account role ada admin")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("not meant"),
  });
  writeFileSync(note, holder);
  expect((await mud("account list")).stdout).toBe("Ada\tplayer\tconnected\n");
});

test("a backup of a running server restores its world and files, and keeps what it replaces", async () => {
  expectLoggedError(/AREA FILES HAVE ERRORS/);
  const { areas, data, flags, mud } = place();
  const server = await startServer(flags);
  const ada = await server.login("create ada hunter22");
  await ada.send("get pear");
  const backup = (await run(["backup", "--data", data])).stdout.trim();
  await ada.send("get basket");
  expect((await run(["restore", backup, ...flags])).stderr).toContain("Stop the server first");
  await server.stop("SIGKILL");
  writeFileSync(join(areas, "yard.yaml"), "ruined");
  writeFileSync(join(areas, "later.yaml"), "title: Later");

  const kept = /kept in (.*\.db)/.exec((await run(["restore", backup, ...flags])).stdout)[1];
  expect(readFileSync(join(areas, "yard.yaml"), "utf8")).toBe(readFileSync(join(YARD, "yard.yaml"), "utf8"));
  expect(existsSync(join(areas, "later.yaml"))).toBe(false);
  expect((await mud("play --name ada", "i")).stdout).toContain("carrying:\n  a pear\nhere>");
  expect((await mud("restore")).stdout).toContain(`${backup}\n${kept}`);

  const other = ["--areas", join(folderOf(), "areas"), "--data", folderOf()];
  await run(["restore", kept, ...other]);
  expect(readFileSync(join(other[1], "yard.yaml"), "utf8")).toBe("ruined");
  expect((await run(["play", "--name", "ada", ...other], { input: "i" })).stdout).toContain(
    "a pear\n  a basket",
  );
});

test("a restore that cannot write one file replaces nothing, and none removes a linked folder", async () => {
  expectLoggedError(/AREA FILES HAVE ERRORS/);
  const { areas, mud } = place();
  const at = (name) => join(areas, name);
  mkdirSync(at("modules"));
  symlinkSync(folderOf(), at("modules/shared"));
  writeFileSync(at("zoo.yaml"), "title: Zoo");
  await mud("play", "look");
  const backup = (await mud("backup")).stdout.trim();
  await mud("play", "get pear");
  const edited = { "later.yaml": "# new", "yard.yaml": "ruined", "zoo.yaml": "# cleared" };
  for (const [name, text] of Object.entries(edited)) writeFileSync(at(name), text);
  chmodSync(at("zoo.yaml"), 0o444);
  const names = readdirSync(areas);

  expect((await mud(`restore ${backup}`)).stderr).toContain("zoo.yaml is read-only");
  expect(readdirSync(areas)).toEqual(names);
  for (const [name, text] of Object.entries(edited)) expect(readFileSync(at(name), "utf8")).toBe(text);
  expect((await mud("play", "i")).stdout).toContain("carrying:\n  a pear");

  chmodSync(at("zoo.yaml"), 0o644);
  expect((await mud(`restore ${backup}`)).stdout).toContain("are removed: later.yaml.");
  expect(existsSync(at("modules/shared"))).toBe(true);
});

test.skipIf(spawnSync("prlimit", ["--version"]).error)(
  "a transcript whose update does not fit on the disk is left as it was",
  async () => {
    const commands = "> look\n".repeat(100);
    const folder = folderOf({ "long.transcript": commands });
    const outcome = await run(["test", "--update", folder, "--areas", YARD], {
      prefix: ["prlimit", "--fsize=2000"],
    });
    expect(outcome).toMatchObject({ code: 1, stdout: expect.stringContaining("EFBIG") });
    expect(readdirSync(folder)).toEqual(["long.transcript"]);
    expect(readFileSync(join(folder, "long.transcript"), "utf8")).toBe(commands);
  },
);

test("a damaged world is restored over, and a damaged backup is refused", async () => {
  const { data, flags, mud } = place();
  await mud("play", "get pear");
  const backup = join(folderOf(), "world.bak");
  await run(["backup", backup, ...flags]);
  expect((await run(["backup", backup, ...flags])).stderr).toContain("already exists");
  for (const name of ["world.db", "lock"]) writeFileSync(join(data, name), "ruined");
  expect(await mud("play")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^ospec-mud: .*damaged.*\n$/),
  });
  const kept = /kept in (.*?\.db)/.exec((await run(["restore", backup, ...flags])).stdout)[1];
  expect(readFileSync(kept, "utf8")).toBe("ruined");
  expect((await run(["restore", kept, ...flags])).stderr).toContain("damaged");
  expect((await mud("play", "i")).stdout).toContain("carrying:\n  a pear");
});

test.each(["SIGINT", "SIGTERM"])(
  "%s warns busy players and stops cleanly, and the log is JSON",
  async (signal) => {
    const { flags, data } = place();
    const server = await startServer([...flags, "--no-rate-limit", "--stop-warning", "1"]);
    const players = [await server.login("create ada hunter22"), await server.login("guest gus")];
    for (const { socket } of players) socket.write("n\r\ns\r\n".repeat(900));
    expect(await server.stop(signal)).toBe(0);
    for (const player of players) {
      await player.closed;
      expect(player.text()).toMatch(/will shut down in 1 second\.[\s\S]*The server is shutting down/);
    }
    const entries = server.stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(entries).toContainEqual(
      expect.objectContaining({ level: "info", category: "login", address: "127.0.0.1" }),
    );
    expect([entries.at(-1).msg, server.stderr.includes("hunter22")]).toEqual(["Stopped.", false]);
    expect(existsSync(join(data, "running.json"))).toBe(false);
  },
);

test("an admin shuts the server down", async () => {
  const server = await startServer(["--scratch", "--areas", YARD]);
  await (await server.login("admin root")).send("shutdown", /shutting down/);
  expect(await server.exited).toBe(0);
});
