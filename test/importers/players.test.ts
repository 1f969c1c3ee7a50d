import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { effectsOn } from "../../src/features/adventure/effects/index.js";
import { coinsOf } from "../../src/features/adventure/money/index.js";
import { completedBy } from "../../src/features/adventure/quests/index.js";
import { levelOf, maximumOf, numberOf, vitalOf } from "../../src/features/adventure/vitals/index.js";
import { slotOf } from "../../src/features/basics/equipment/index.js";
import { liquidIn } from "../../src/features/basics/food/index.js";
import { attributeOf, characterOf } from "../../src/features/diku/circle/index.js";
import { hasToggle } from "../../src/features/diku/mortals/index.js";
import { Globals } from "../../src/features/diku/triggers/state.js";
import { hashPasswords, importPlayers } from "../../src/importers/players/index.js";
import { readLib } from "../../src/importers/players/read/lib.js";
import { findAccount } from "../../src/world/accounts.js";
import { findPlayer } from "../../src/world/players.js";
import { run } from "../support/server.js";
import { connect, folderOf, openWorld } from "../support/world.js";
import { edited, imported } from "./helpers.js";
import { BRENNA, character, playersIn, WORLD } from "./old-lib.js";

function harbour() {
  const opened = openWorld(imported(WORLD).files, { scratch: false });
  const { world, engine } = opened;
  const bring = async (files = playersIn(), { withPasswords = false, ...options } = {}) => {
    const lib = readLib(folderOf(files));
    const hashes = withPasswords ? await hashPasswords(world, lib) : undefined;
    const reports = [];
    world.journal.transact(() => reports.push(importPlayers(world, lib, { hashes, ...options })));
    const [report] = reports;
    return [...lib.damage, ...report.lines, report.totals].join("\n");
  };
  const logIn = (name, password) => connect(engine, `connect ${name} ${password}`);
  return { ...opened, bring, logIn, player: (name) => findPlayer(world, name) };
}

const tree = (holder) =>
  [...holder.contents].map((thing) => (thing.contents.size ? { [thing.name]: tree(thing) } : thing.name));

test("a character arrives with its numbers, and its things as they were", async () => {
  const { bring, player, world } = harbour();
  const said = await bring();
  const who = player("brenna");
  expect([levelOf(who), vitalOf(who, "hp"), maximumOf(who, "hp"), coinsOf(who)]).toEqual([
    12, 120, 165, 4321,
  ]);
  expect(characterOf(who)).toMatchObject({
    practices: 7,
    skills: { kick: 63 },
    saves: { spell: -2 },
    conditions: { hunger: 20, thirst: 11 },
  });
  expect(who.saved).toMatchObject({
    class: "warrior",
    banked: 90000,
    questPoints: 17,
    wimpy: 15,
    alignment: 400,
    title: "the Unbowed",
  });
  expect(completedBy(who)).toEqual([expect.stringContaining("quest-3000")]);
  expect(["autoloot", "autogold"].map((name) => hasToggle(who, name))).toEqual([true, false]);
  expect(new Globals(world, who).find("favour")[1]).toBe("high indeed");
  expect(new Globals(world, player("tik")).find("debt")[1]).toBe("12");
  expect(tree(who)).toEqual([
    "a candle",
    "a ring",
    "the Tidecutter",
    "a flask",
    "a creased letter",
    { "a sack": ["a wand", { "a sack": ["a biscuit"] }] },
    "a biscuit",
  ]);
  const [candle, ring, cutlass, flask, , sack] = who.contents;
  const [wand, inner] = sack.contents;
  expect([candle, ring, cutlass].map(slotOf)).toEqual(["light", "finger", "wield"]);
  expect([candle.blueprint.light.burns, wand.blueprint.magic.charges, liquidIn(flask)]).toEqual([
    225,
    1,
    { of: "wine", drinks: 2 },
  ]);
  expect([sack.isClosed, inner.isClosed, attributeOf(who, "dex")]).toEqual([false, true, 15]);
  expect([numberOf(who, "hit"), numberOf(who, "damage")]).toEqual([2, 3]);
  expect(said).toContain("Brenna: level 12 warrior, 10 things.\n  Not carried over: skill 190 at 5%");
  expect(said).toContain("Not carried over: object 4242, which is not in this world.");
  expect(said).toContain("a letter to player 9, who is not here");
  expect(["zeus", "brenna"].map((name) => findAccount(world, name).role)).toEqual(["admin", "player"]);
});

test.each([32, 64])(
  "veterans log in to their effects, mail, board and house, from a %i-bit server",
  async (bits) => {
    const { bring, logIn, player, wait } = harbour();
    await bring(playersIn(bits), { withPasswords: true });
    await wait(3_600_000);
    const brenna = await logIn("brenna", "abc");
    expect(await brenna.send("mail 1")).toMatch(/Zeus.*Mind the ~ tide\.\n.*Z\./s);
    expect(effectsOn(player("brenna"))).toContain("sanctified");
    expect(attributeOf(player("brenna"), "str")).toBe(18);
    expect(await brenna.send("look board")).toMatch(
      /Regatta.*Zeus.*Wordless.*Gone|Wordless.*Gone.*Regatta.*Zeus/s,
    );
    expect(await brenna.send("read 1")).toMatch(/At noon\.\n.*Bring oars\./);
    expect(await brenna.send("read letter")).toContain("Come {red}home.");
    expect(await brenna.send("** the sea")).toMatch(/the sea is mine.*truly/is);
    expect(await brenna.send("north")).toContain("The Loft");
    expect(tree(player("brenna").env).filter((name) => name.startsWith?.("a "))).toEqual([
      "a stool",
      "a stool",
      "a biscuit",
    ]);
    expect(await brenna.send("house")).toContain("Your guests: Zeus.");
    const tik = await logIn("tik", "sneaky1");
    expect(await tik.send("north")).toContain("private house");
    expect(await tik.send("say hello")).toContain("silenced");
    expect(await brenna.send("house tik")).toContain("Tik is now your guest.");
    expect(await tik.send("north")).toContain("The Loft");
  },
);

test("eight characters of an old password count until all of it has been typed alike twice", async () => {
  const { bring, logIn, world, engine } = harbour();
  await bring(playersIn(), { withPasswords: true });
  expect((await logIn("zeus", "thunder")).arrival).toContain("wrong");
  const tickets = [];
  const page = await connect(engine, "connect zeus thunderbird", {
    remember: (login) => tickets.push(login),
  });
  expect(page.arrival).toContain("The Quay");
  // A page that logs in again by its ticket must not confirm the slip.
  const [{ way, values }] = tickets;
  expect((await connect(engine, `${way} ${values.join(" ")}`)).arrival).toContain("The Quay");
  expect((await logIn("zeus", "thunderbolt99")).arrival).toContain("The Quay");
  const zeus = await logIn("zeus", "thunderbolt99");
  await logIn("brenna", "abc");
  for (const name of ["zeus", "brenna"]) expect(findAccount(world, name).password).toMatch(/^scrypt\$/);
  expect((await logIn("zeus", "thunderbird")).arrival).toContain("wrong");
  expect(await zeus.send("hcontrol")).toContain("The Loft: Brenna, with Zeus");
  expect(await zeus.send("hcontrol destroy 3002", "hcontrol build 3002 south tik")).toContain("house of Tik");
});

test("a damaged file is named by its line, and once it is mended only what was missing comes", async () => {
  const { bring, player } = harbour();
  const whole = playersIn();
  const damaged = {
    ...edited(whole, "plrobjs/A-E/brenna.objs", "Vals: 8 2 2 0", "Vals: 8 two"),
    "plrfiles/U-Z/zeus.plr": character("Zeus", 1, "many", "x"),
    "etc/plrmail": `### who\nLost.\n~\n${whole["etc/plrmail"]}`,
    "etc/board.mortal": whole["etc/board.mortal"].subarray(0, -5),
  };
  const said = await bring(damaged);
  expect(said).toContain('plrobjs/A-E/brenna.objs:19: Expected four numbers for "Vals", not "8 two".');
  expect(said).toContain('plrfiles/U-Z/zeus.plr:3: Expected a number for "Levl", not "many".');
  expect(said).toMatch(/etc\/plrmail:1: .*etc\/board.mortal, byte \d+: Record 2/s);
  expect(said).toContain("2 players, 2 things, 1 letter, 1 notice and 1 house");
  expect(await bring(whole)).toContain("1 player, 10 things, 0 letters, 1 notice and 0 houses");
  expect(await bring(whole)).toContain("0 players, 0 things, 0 letters, 0 notices and 0 houses");
  expect(player("brenna").descendants()).toHaveLength(10);
});

test("a file that is cut off within a list or before its numbers is damaged", () => {
  for (const end of ["And a scar", "Hit :", "190 5", "36 4", " snack", "favour"]) {
    const { players, damage } = readLib(
      folderOf({ "plrfiles/A-E/brenna.plr": BRENNA.slice(0, BRENNA.indexOf(end)) }),
    );
    expect([players, damage]).toEqual([[], [expect.stringMatching(/brenna.plr:\d+: The file ends/)]]);
  }
});

test("no one takes a name that is in use or is a word of commands, and the deleted stay away", async () => {
  const { bring, player, engine } = harbour();
  await connect(engine, "create tik longenough");
  const files = {
    ...playersIn(),
    "plrfiles/K-O/north.plr": character("North", 4, 2, "x"),
    "plrfiles/K-O/old.plr": character("Old", 5, 2, "x", "Act : k 0 0 0\n"),
  };
  expect(await bring(files)).toMatch(
    /North: left out.*Old: left out, as the character was deleted.*Tik: left out. That name is taken/s,
  );
  expect(await bring(files, { names: new Map([["north", "Boreas"]]) })).toContain("now called Boreas");
  expect([player("tik").saved?.circle, levelOf(player("boreas")), player("old")]).toEqual([
    undefined,
    2,
    undefined,
  ]);
});

test("the command saves no DES hash, a dry run saves nothing, and a renamed thing outlasts an edit", async () => {
  const lib = folderOf({ ...WORLD, ...playersIn() });
  const [areas, data] = [join(lib, "areas"), join(lib, "data")];
  const place = ["--areas", areas, "--data", data];
  expect((await run(["import", lib, areas])).stdout).toContain("3 players");
  expect((await run(["import-players", lib, ...place, "--dry-run"])).stdout).toContain(
    "Would import 3 players",
  );
  expect(existsSync(data)).toBe(false);
  expect((await run(["import-players", lib, ...place])).stdout).toContain("Imported 3 players, 12 things");
  for (const file of readdirSync(data))
    expect(readFileSync(join(data, file)).includes("ibTmMEXxPVY")).toBe(false);
  const file = join(
    areas,
    readdirSync(areas).find((name) => name.startsWith("30-")),
  );
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace("name: a cutlass", "name: a sabre\n    description: Notched."),
  );
  const { stdout } = await run(["play", ...place, "--name", "brenna"], { input: "look tidecutter\n" });
  expect(stdout).toMatch(/Tidecutter.*Notched\./s);
}, 60_000);
