// What the owner and the veterans of a tbaMUD meet on their first day here.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { programOf } from "../../src/cli/main.js";
import { updateAccount } from "../../src/engine/login/accounts.js";
import { hashPassword } from "../../src/engine/login/passwords.js";
import { BANS } from "../../src/features/staff/admin/index.js";
import { importPlayers } from "../../src/importers/players/index.js";
import { readLib } from "../../src/importers/players/read/lib.js";
import { plain } from "../../src/text/markup.js";
import { connect, folderOf, openWorld } from "../support/world.js";
import { edited, imported } from "./helpers.js";
import { character, playersIn, WORLD } from "./old-lib.js";

const letter = (text) =>
  `#65535\nName: mail paper\nShrt: a piece of mail\nADes:\n${text}\n~\nType: 16\nWear: 1 0 0 0\n\n`;
const ADA = {
  "plrfiles/A-E/ada.plr": character("Ada", 1, 5, "x", "Clas: 3\nQstp: 25\n"),
  "plrobjs/A-E/ada.objs": `1 0 0 0 0 0\n${letter("Dear Ada.")}#3004\nLoc : 1\n\n#3006\nLoc : 18\n\n#3001\nLoc : 17\n\n$~\n`,
};

async function harbour(lib = ADA, source = WORLD) {
  const game = openWorld(imported(source).files);
  const { world } = game;
  const bring = () => {
    let lines = [];
    world.journal.transact(() => {
      lines = importPlayers(world, readLib(folderOf(lib))).lines;
    });
    return lines.join("\n");
  };
  const report = bring();
  return {
    ...game,
    report,
    bring,
    boss: await game.admin("Boss"),
    bans: () => [...world.records.all(BANS).keys()],
  };
}

test("looking at something twice shows it twice, by whatever name", async () => {
  const game = openWorld({
    "hall.yaml": `start: hall
rooms:
  hall: { title: Hall, description: Bare., contents: [panel, { thing: sack, contents: [pouch] }] }
things:
  panel: { name: a cork board, ids: [boards], description: Cork., details: { board: A splinter. } }
  sack: { name: a sack, ids: [bag], description: Hessian., container: { closable: false } }
  pouch: { name: a pouch, ids: [bag], description: Velvet. }
`,
  });
  const ada = await game.guest("Ada");
  for (const line of ["look board", "look board", "read board", "exa board", "look board"])
    expect(await ada.send(line)).toContain("Cork.");
  expect(await ada.send("look boards.board")).toBe("A splinter.");
  expect(await ada.send("look", "look bag", "look bag")).toContain("Hessian.");
  expect(await ada.send("get bag")).toContain("pouch");
});

test("a board loses the description that its own code always hid", async () => {
  const source = edited(WORLD, "world/obj/30.obj", "\nboard~", "\nboards bulletin~");
  source["world/obj/30.obj"] = source["world/obj/30.obj"].replace(
    "$~",
    "E\nbulletin~\nCork.\n~\nE\nboard~\nBroken.\n~\n$~",
  );
  const { boss } = await harbour(ADA, source);
  expect(await boss.send("look bulletin", "look board")).toContain("Cork.");
});

test("the editor takes tbaMUD's commands", async () => {
  const { boss } = await harbour();
  const typed = [
    "write Sale",
    "one",
    "two",
    "/d1",
    "/i1 zero",
    "/e 2 a/b",
    "/r 'a/b' 'last'",
    "/town/square",
    "/fi",
  ];
  expect(await boss.send(...typed, "/l")).toBe("1| zero\n2| last\n3| /town/square");
  expect(await boss.send("/h")).toContain("/s or @ saves");
  expect(await boss.send("/s", "read 1")).toMatch(/zero.*last/s);
  expect(await boss.send("write Secret", "oops", "/a")).toBe("Nothing was saved.");
  expect(await boss.send("write Again", "oops", "/c", "fine", "@", "read 2")).toMatch(
    /Again(?!.*oops).*fine/s,
  );
});

test("a veteran reads old mail, and sees quest points and what is held", async () => {
  const { boss, world, engine } = await harbour();
  expect(await boss.send("read mail")).toBe("You have no mail.");
  const password = await hashPassword("longenough");
  world.journal.transact(() => updateAccount(world, "ada", { password }));
  const ada = await connect(engine, "connect ada longenough");
  expect(await ada.send("read mail")).toBe("Dear Ada.");
  expect(await ada.send("look mail")).toContain("Dear Ada.");
  expect(await ada.send("score")).toContain("You have 25 quest points.");
  expect(await ada.send("inventory")).toMatch(/candle.*\(held\).*wand \(held\).*cutlass \(wielded\)/s);
});

test("the vitals are shown once at a login that sets scripts off", async () => {
  const source = {
    ...edited(WORLD, "world/wld/30.wld", "S\n", "S\nT 3000\n"),
    "world/trg/30.trg": "#3000\nGreet~\n2 s 100\n~\n%send% %actor% Hello.\n~\n$~\n",
  };
  const { boss } = await harbour(ADA, source);
  const text = boss.outputs.map((output) => plain(output.text)).join("\n");
  expect(text.match(/Hello\.|\d+H /g)).toEqual(["Hello.", expect.stringMatching(/H $/)]);
});

test("ban, mute and bug list mean what they did", async () => {
  const { boss, bans, guest } = await harbour();
  for (const line of [
    "ban new badsite.example",
    "ban select 192.0.2.7",
    "ban all badsite.example",
    "ban new",
    "ban all",
  ])
    expect(await boss.send(line), line).toContain("No one was banned.");
  await boss.send("ban all 192.0.2.", "ban ada rude");
  expect(bans()).toEqual(["192.0.2.0/24", "ada"]);
  const bob = await guest("Bob");
  await bob.send("bug The tide is out.", "idea More boats.");
  expect(await bob.send("bug list")).toContain("Only the staff");
  expect(await boss.send("bug list")).toMatch(/^1\. Bug from Bob.*The tide is out\.$/);
  expect(await boss.send("mute bob")).toContain("Bob is silenced");
  expect(await boss.send("mute bob")).toBe("Bob is no longer silenced.");
});

test("banned addresses are carried over once, and what is left behind is named", async () => {
  const { report, bring, boss, bans } = await harbour({
    ...ADA,
    "etc/badsites": "all 198.51.100 1700000000 Zeus\nnew 192.0.2.7 1 Zeus\nall badsite.example 1 Zeus\n",
    "misc/bugs": "Text fido~\n",
    "misc/ideas": "",
    "text/motd": "Hello.\n",
  });
  expect(bans()).toEqual(["198.51.100.0/24"]);
  expect(report).toMatch(/banned 198.51.100.0\/24.*"new" ban on 192.0.2.7.*"all" ban on badsite.example/s);
  expect(report).toMatch(/Other files:\n {2}Not carried over: misc\/bugs, [^\n]*$/);
  await boss.send("unban 198.51.100.0/24");
  bring();
  expect(bans()).toEqual([]);
});

test("a refused command leaves no world, and a second import says what it did not bring", async () => {
  const { "plrfiles/A-E/brenna.plr": brenna } = playersIn();
  const lib = folderOf({ "plrfiles/A-E/brenna.plr": brenna });
  const areas = folderOf(imported(WORLD).files);
  const broken = folderOf({ "a.yaml": "rooms: 3\n" });
  const data = join(lib, "data");
  const said = vi.spyOn(console, "log").mockImplementation(() => {});
  vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => vi.restoreAllMocks());
  const run = (...args) => programOf().parseAsync([...args, "--data", data], { from: "user" });
  for (const [args, reason] of [
    [["import-players", join(lib, "nowhere")], "There is no file or folder"],
    [["import-players", lib], "--areas is missing"],
    [["import-players", lib, "--areas", broken], "have errors"],
    [["account", "add", "north"], /./],
  ]) {
    await expect(run(...args)).rejects.toThrow(reason);
    expect([args, existsSync(data) && readdirSync(data)]).toEqual([args, false]);
  }
  // A folder that holds only an account must not be given the wrong areas either, nor be removed.
  await run("account", "add", "zed");
  await expect(run("import-players", lib)).rejects.toThrow("--areas is missing");
  await run("import-players", lib, "--areas", areas);
  expect(said.mock.lastCall[0]).toContain("Imported 1 player");
  await run("import-players", lib, "--areas", areas);
  expect(said.mock.lastCall[0]).toMatch(/NOT brought.*new data folder/);
  await run("account", "list");
  expect(said.mock.lastCall[0]).toMatch(/Brenna.*Zed/s);
});
