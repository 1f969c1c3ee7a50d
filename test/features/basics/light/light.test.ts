import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { runWorld } from "../../../../src/index.js";
import { connect, folderOf, openWorld } from "../../../support/world.js";

const MINE = `start: porch
rooms:
  porch: { title: Porch, exits: { down: cave }, contents: [lamp, torch, jar, box, candle] }
  cave:
    title: Secret Grotto
    description: Crystals glitter.
    dark: true
    details: { mural: A bison. }
    exits: { up: porch, east: { to: porch, door: { name: an iron hatch } } }
    contents: [ruby, bat, board]
things:
  lamp: { name: a lamp, light: true }
  torch: { name: a torch, light: { burns: 10m } }
  candle: { name: a candle, rules: { on: use, verb: light, do: { tell: It is wax fruit. } } }
  jar: { name: a jar, container: { transparent: true } }
  box: { name: a box, container: true }
  ruby: { name: a ruby }
  bat: { name: a bat, living: true }
  board: { name: a chequered board, game: tictactoe }
`;
const DARK = "It is too dark to see.";
const mine = () => openWorld({ "mine.yaml": MINE });

test("in the dark nothing of the room is learnt, by any verb, completion, event or feed", async () => {
  const { guest, builder } = mine();
  const ada = await guest("ada", {
    wantsEvents: true,
    links: true,
    feeds: new Set(["Room", "Char", "Game", "Comm"]),
  });
  const zed = await builder("zed");
  await zed.send("down");
  await ada.send("get box");
  ada.outputs.length = 0;
  expect(await ada.send("down")).toBe(DARK);
  const tries =
    "look,look here,look room,look all,look here.all,look east,look mural,look me.e.all,look living,get all,get rubi,where all,explain here.all,why,exits,map,search,talk,moves,play 4,out,walk hatch,open all,for x in here.all do look $x,cd here.all,x me.e,read here";
  for (const line of tries.split(",")) await ada.send(line);
  await zed.send("get ruby", "drop ruby", "wave", "say boo", "play c:1:1");
  expect(ada.heard()).toBe('Someone says, "boo"');
  const all = JSON.stringify([
    ada.outputs,
    ...["look ", "look here.", "walk "].map((line) => ada.connection.complete(line)),
  ]);
  expect(all.match(/.{0,80}(?:Grotto|Crystals|bison|ruby|bat\b|chequered|iron |Zed|cave)/g)).toBeNull();
  expect(await ada.send("give box to users.zed")).toMatch(/^Zed is not within reach|too dark/);
  expect(await ada.send("look users.zed.e")).toBe(DARK);
  expect(await ada.send("up", "exits")).toContain("somewhere you have not been");
});

test("what is carried can be felt, and the way out taken", async () => {
  const ada = await mine().guest("ada");
  await ada.send("get box", "get lamp", "put lamp in box", "close box", "down");
  expect(await ada.send("i")).toContain("a box (closed)");
  expect(await ada.send("open box", "get lamp")).toBe("You take a lamp.");
  expect(await ada.send("back")).toContain("Porch");
  expect(await ada.send("down", "open east", "east")).toContain("Porch");
});

test("sight changes at once, both ways, for all present", async () => {
  const { guest } = mine();
  const ada = await guest("ada");
  const bo = await guest("bo");
  await bo.send("down");
  await ada.send("get lamp", "down");
  expect(await ada.send("light lamp")).toMatch(/^You light the lamp.\nSecret Grotto/);
  expect(bo.heard()).toMatch(/^Ada lights the lamp.\nSecret Grotto/);
  expect(await ada.send("put out lamp")).toBe("You put out the lamp.\nIt is now too dark to see.");
  expect(bo.heard()).toBe("Ada puts out the lamp.\nIt is now too dark to see.");
  await ada.send("light lamp");
  bo.heard();
  await ada.send("up");
  expect(bo.heard()).toBe("Ada goes up.\nIt is now too dark to see.");
});

test("light gets out of what is open or transparent, and not out of a closed box", async () => {
  const ada = await mine().guest("ada");
  await ada.send("get jar,box,lamp", "light lamp", "put lamp in jar", "close jar");
  expect(await ada.send("down")).toContain("Grotto");
  expect(await ada.send("put jar in box", "close box")).toContain("too dark");
  expect(await ada.send("open box")).toContain("Grotto");
});

test("a torch burns only while it is lit and its holder is connected", async () => {
  const { engine, wait, guest } = mine();
  const watcher = await guest("bo");
  const ada = await connect(engine, "create ada secret-word");
  await ada.send("get torch", "light torch");
  await wait(240_000);
  await ada.send("douse torch");
  await wait(3_600_000);
  await ada.send("light torch", "quit");
  await wait(3_600_000);
  const again = await connect(engine, "connect ada secret-word");
  await again.send("down");
  watcher.heard();
  await wait(359_000);
  expect(again.heard()).toBe("");
  await wait(2000);
  expect(again.heard()).toBe("The torch flickers and goes out.\nIt is now too dark to see.");
  expect(await again.send("light torch")).toBe("The torch is burnt out.");
});

test("builders see, and `light` still reaches an area's rules for what is no lamp", async () => {
  const zed = await mine().builder("zed");
  expect(await zed.send("light candle")).toBe("It is wax fruit.");
  expect(await zed.send("light box")).toBe("Nothing happens.");
  expect(await zed.send("down")).toContain("Crystals");
});

test("a world with no lamp has no verbs for them", async () => {
  const ada = await openWorld().guest("ada");
  expect(await ada.send("extinguish pear")).toContain("There is no command");
});

test("a copy works as a world's own module, with only its import paths changed", async () => {
  const folder = "src/features/basics/light";
  const copy = readdirSync(folder).map((file) => [
    `modules/lamps/${file}`,
    readFileSync(`${folder}/${file}`, "utf8").replace(
      /(?:\.\.\/){3}(?:sdk|import-kit\/index)\.js/g,
      "ospec-mud/unstable",
    ),
  ]);
  const mud = await runWorld({ areas: folderOf({ "mine.yaml": MINE, ...Object.fromEntries(copy) }) });
  onTestFinished(() => mud.close());
  const ada = await mud.join("ada");
  expect((await ada.send("get torch; down")).text).toContain(DARK);
  expect((await ada.send("light torch")).text.match(/Grotto/g)).toHaveLength(1);
  await mud.wait(600_001);
  expect(ada.heard().text).toBe("The torch flickers and goes out.\nIt is now too dark to see.");
});
