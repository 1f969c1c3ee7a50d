import { expect, test } from "vitest";
import { coinsOf, isPlentiful } from "../../../../src/features/adventure/money/index.js";
import { experienceOf } from "../../../../src/features/adventure/vitals/index.js";
import { hasToggle, setPreferences } from "../../../../src/features/diku/mortals/index.js";
import { commandsAllowed, parseFor } from "../../../../src/sdk.js";
import { openWorld } from "../../../support/world.js";
import { openTown } from "./town.js";

const MORTAL_COMMANDS =
  `' : afk alias areas ask assist astat auction autoassist autodoor autoexits autogold autokey
autoloot automap autosac autosplit backstab balance bandage bash brief bug buy cast check clear
close cls commands compact consider credits deposit diagnose display donate down drink drop east
eat emote enter equipment examine exits fill flee follow gemote get give gold gossip grab grats
group gsay gtell happyhour help hide hindex history hit hold holler house idea identify immlist
info inventory junk kick kill leave levels list lock look mail map motd ne news noauction
nogossip nograts norepeat north northeast northwest noshout nosummon notell nw offer open order
page pick policy pour practice prefedit prompt put qsay quaff quest qui quit read receive recite
remove rent reply report rescue rest return sacrifice save say scan score se sell shout sip sit
sleep sneak socials south southeast southwest split stand steal sw take taste tell time title
toggle track typo unfollow unlock up use value version visible wake wear weather west where
whirlwind whisper who whoami whois wield withdraw wizlist write`.split(/\s/);

test("each of tbaMUD's commands for mortals is understood", async () => {
  const { ada, errors } = await openTown();
  expect(MORTAL_COMMANDS).toHaveLength(174);
  const unknown = [];
  // The town has no quests and no bank, and so lacks their verbs.
  for (const word of MORTAL_COMMANDS.filter(
    (each) => !/^(?:quit|quest|balance|deposit|withdraw)$/.test(each),
  )) {
    const reply = await ada.send(word === "page" ? "page bob hi" : word);
    if (/no command|Only (?:builders|admins)|no way to/.test(reply)) unknown.push(word);
    await ada.send(".q", "cancel", "wake");
  }
  expect(unknown).toEqual([]);
  expect(errors).toEqual([]);
});

test("the order of tbaMUD's commands decides an abbreviation, and only in a Diku world", async () => {
  const { ada, bob, boss } = await openTown();
  const meaning = ({ entity }, word) => commandsAllowed(entity, parseFor(entity, word))[0]?.verb;
  const words = {
    g: "get",
    t: "tell",
    ex: "exits",
    pr: "practice",
    wh: "who",
    j: "junk",
    don: "donate",
    go: "coins",
  };
  for (const [word, verb] of Object.entries(words)) expect(meaning(ada, word), word).toBe(verb);
  expect(meaning(boss, "go")).toBe("goto");
  expect(await ada.send("t bob one; two")).toContain('"one; two"');
  expect(await ada.send("as bob")).toContain("fight");
  expect(await ada.send("ask bob how are you")).toContain("how are you");
  expect(await ada.send("wh")).toMatch(/Ada \(guest, level 1 warrior\)/);
  expect(await ada.send("go north")).toContain("Shop");
  expect(await bob.send("no")).toContain("Shop");
  expect(await bob.send("qui")).toContain("in full");
  expect(meaning(await openWorld().guest("Cy"), "g")).toBe("again");
});

test("toggles turn on and off, and are set from a player's file", async () => {
  const { ada, bob, engine } = await openTown();
  expect(await ada.send("brief", "n")).not.toContain("Bare stone");
  expect(await ada.send("brief", "s")).toContain("Bare stone");
  expect(await ada.send("toggle autoex", "look")).not.toContain("exits");
  await ada.send("nogossip", "notell");
  expect(await bob.send("gossip psst", "tell ada psst")).toContain("cannot hear tells");
  expect(ada.heard()).toBe("");
  expect(await bob.send("norepeat", "say hi")).toBe("Okay.");
  await engine.turn(() => setPreferences(ada.entity, [0, 4, 26]));
  expect(["brief", "autoloot", "nogossip", "notell"].map((name) => hasToggle(ada.entity, name))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  for (const line of ["i", "i"]) expect(await ada.send(line)).toMatch(/\n\n\d+H$/);
  expect(await ada.send("prompt all", "compact")).toMatch(/\.\n\d+H \d+M \d+V$/);
  expect(ada.prompt).toBe("here> ");
});

test("lines that are typed during lag wait their turn, in order", async () => {
  const { ada, boss, clock } = await openTown();
  await boss.send("load mob 3062", "skillset ada kick 50", "set ada maxhit 500");
  const before = clock.now();
  await ada.send("kill rat");
  const reply = await ada.send("whoami; version");
  expect(clock.now() - before).toBeGreaterThanOrEqual(2000);
  expect(reply).toMatch(/Ada\n(?:.*\n)*This world runs/);
});

test("a kill is looted, split and sacrificed, and a group joins in", async () => {
  const { ada, bob, boss, wait } = await openTown();
  await ada.send("autoloot", "autosac", "autosplit", "group new");
  await bob.send("autoassist", "group join ada");
  expect(await bob.send("group")).toMatch(/Ada: \d+\/\d+H.*\n.*Bob: /);
  await boss.send("load mob 3062");
  await bob.send("autosplit", "autosac");
  const before = [ada, bob].map(({ entity }) => coinsOf(entity));
  await ada.send("kill rat");
  await wait(60_000);
  expect(bob.heard()).toContain("You attack the rat");
  for (const [at, { entity }] of [ada, bob].entries())
    expect(coinsOf(entity) - before[at]).toBeGreaterThanOrEqual(5);
  expect(await ada.send("look")).not.toContain("corpse");
});

test("junk pays a little, donations arrive, and nothing that is bought pays back", async () => {
  const { ada, bob, boss, give } = await openTown();
  await give(3009, 2);
  expect(await ada.send("junk all")).toContain("Name what you mean");
  // It came from no reset, as a script's gifts do not.
  expect(await ada.send("junk bread")).toBe("You junk a waybread.");
  expect(await ada.send("donate bread")).toBe("You donate a waybread.");
  expect(bob.entity.contents.size).toBe(0);
  expect(await boss.send("at 3063 look")).toContain("waybread");
  expect(await ada.send("south", "get bread", "junk bread")).toContain("The gods give you 10 coins.");
  await ada.send("north", "north");
  const worth = () => coinsOf(ada.entity) + experienceOf(ada.entity);
  const before = worth();
  for (let round = 0; round < 10; round++)
    await ada.send("buy bread", "junk bread", "buy bread", "sac bread", "drop 1 coin", "sac coin");
  expect(worth()).toBeLessThanOrEqual(before - 10);
});

test("a shop lists its wares as at home, and an exact name wins", async () => {
  const { ada, boss } = await openTown();
  await boss.send("set ada gold 1000", "set ada hunger 0");
  expect(await ada.send("north", "list")).toMatch(
    /#1 a bottle of wine.*\n.*#2 a bottle of ale.*\n.*#3 a bread.*\n.*#4 a waybread/,
  );
  expect(await ada.send("buy bread")).toContain("You buy a bread");
  expect(await ada.send("buy wine")).toContain("You buy a bottle");
  expect(await ada.send("identify 4")).toContain("waybread");
  expect(await ada.send("sip bottle", "look bottle")).toContain("7 drinks");
  expect(await ada.send("taste bread", "i")).toContain("bread");
  expect(await ada.send("taste bread", "i")).not.toContain("bread");
});

test("a held torch lights the room, and a key opens its gate", async () => {
  const { ada, give } = await openTown();
  await give(3030);
  await give(3005);
  expect(await ada.send("exits")).toMatch(/east: the gate, closed.*down: too dark/s);
  expect(await ada.send("hold torch", "down")).toContain("Cellar");
  expect(await ada.send("extinguish torch", "up", "down")).toContain("Cellar");
  expect(await ada.send("remove torch", "look")).toContain("dark");
  expect(await ada.send("up", "open gate")).toContain("locked");
  expect(await ada.send("autokey", "open gate")).toContain("You open the gate");
  expect(await ada.send("scan")).toContain("1 east: the rat");
  expect(await ada.send("leave")).toContain("Street");
  expect(await ada.send("enter")).toContain("Hall");
});

test("a shout fills the zone and a holler the world, but neither a soundproof room", async () => {
  const { ada, bob, boss } = await openTown();
  await bob.send("south");
  await ada.send("shout one", "holler two");
  expect(bob.heard()).toBe('Ada hollers, "two"');
  await bob.send("north", "north");
  await ada.send("shout three");
  expect(bob.heard()).toBe('Ada shouts, "three"');
  await boss.send("transfer bob 3063");
  expect(await bob.send("gossip four")).toBe("No sound leaves this room.");
});

test("players write on boards and on paper", async () => {
  const { ada, boss, give } = await openTown();
  expect(await boss.send("write Lost cat", "Grey.", ".", "read 1")).toContain("| Grey.");
  expect(await boss.send("remove 1", "notices")).not.toContain("Lost cat");
  await give(3036);
  expect(await ada.send("write paper")).toBe("You have no pen.");
  await give(3037);
  expect(await ada.send("write paper pen", "Meet me.", ".", "read paper")).toContain("| Meet me.");
});

test("imported help tells only of what is here", async () => {
  const { ada } = await openTown();
  expect(await ada.send("help autoloot")).toMatch(/Strips what you kill.\s+See also: JUNK$/);
  expect(await ada.send("help gardening")).toBe("Roses need water.");
  for (const topic of ["redit-menu", "juggling"])
    expect(await ada.send(`help ${topic}`)).toContain("no help");
});

test("only the corpse of a mobile that a reset placed is worth a sacrifice", async () => {
  const { ada, boss, wait } = await openTown();
  await boss.send("advance ada 20", "restore ada", "goto 3100", "load mob 3062", "transfer ada");
  for (const line of ["kill rat", "kill rat"]) {
    await ada.send(line);
    await wait(40_000);
  }
  const corpses = [...ada.entity.env.contents].filter(({ name }) => name.includes("corpse"));
  expect(corpses.map(isPlentiful).sort()).toEqual([false, true]);
});

test("in a busy room, the line of vitals follows each change", async () => {
  const { ada, bob, boss, guest, world } = await openTown();
  for (const name of ["Cy", "Di", "Ed", "Flo", "Gus", "Hal"]) await guest(name);
  await ada.send("display all");
  const lineAfterBob = async () => {
    await bob.send("smile");
    return ada.outputs.at(-1).text.split("\n").at(-1);
  };
  const whole = await lineAfterBob();
  expect(whole).toMatch(/^\d+H \d+M \d+V$/);
  await boss.send("set ada hit 3");
  expect(await lineAfterBob()).toBe(whole.replace(/^\d+/, "3"));
  await ada.send("display h");
  expect(await lineAfterBob()).toBe("3H");
  await ada.send("quit");
  await bob.send("look");
  expect([...world.entities()].filter(({ signals, env }) => signals && !env)).toEqual([]);
});
