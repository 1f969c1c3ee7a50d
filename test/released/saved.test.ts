// Each folder here is named for a release, and holds area files and the world that that release saved from them.
import { appendFileSync, cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openSaved, query } from "../store/saved.js";
import { folderOf } from "../support/world.js";

function copyOf(release) {
  const data = folderOf();
  cpSync(join("test/released", release), data, { recursive: true });
  const areas = join(data, "areas");
  // Files that look untouched are not read again, and would prove nothing.
  const [file] = readdirSync(areas).filter((name) => name.endsWith(".yaml"));
  appendFileSync(join(areas, file), "# Read again.\n");
  return { areas, data };
}

const bodiesOf = (rows) => Object.fromEntries(rows.map(([path, body]) => [path, JSON.parse(body)]));

const definitionsIn = (data) => ({
  blueprints: bodiesOf(query(data, "SELECT path, body FROM definitions JOIN versions ON hash = version")),
  // Release b251d7e dropped an area's own `extra`.
  areas: bodiesOf(query(data, "SELECT path, json_remove(body, '$.extra') FROM areas")),
});

const stateIn = (data) =>
  ["definitions", "entities", "characters", "records"].map((table) =>
    query(data, `SELECT * FROM ${table} ORDER BY 1, 2`),
  );

/** Opens the saved world with the clock where it was when the last player left. */
async function reopen(release) {
  const { areas, data } = copyOf(release);
  const [[now]] = query(data, "SELECT max(fields ->> 'lastSeen') FROM characters");
  const mud = await openSaved(areas, data, { now });
  return { ...mud, wait: (seconds) => mud.clock.advance(seconds * 1000, () => mud.engine.settled()) };
}

describe.each(["b251d7e", "2eb7dff"])("release %s", (release) => {
  test("its area files read today as they did then", async () => {
    const { areas, data } = copyOf(release);
    const today = folderOf();
    await (await openSaved(areas, today)).engine.stop();
    expect(definitionsIn(today)).toEqual(definitionsIn(data));
  });

  test("its saved world opens with nothing changed and no clone stale", async () => {
    const { areas, data } = copyOf(release);
    const before = [definitionsIn(data), stateIn(data)];
    const { engine, world, logged } = await openSaved(areas, data);
    // Corpses and piles of coins, under /-/, come from no area file.
    expect(world.outdated().filter(({ path }) => !path.startsWith("/-/"))).toEqual([]);
    await engine.stop();
    expect(logged).toEqual([]);
    expect([definitionsIn(data), stateIn(data)]).toEqual(before);
  });
});

/** Sends each line, and expects its reply to match. */
async function expectReplies(player, replies) {
  for (const [line, reply] of Object.entries(replies))
    expect.soft(await player.send(line), line).toMatch(reply);
}

test("a character of b251d7e has what it carried and found, and its game goes on", async () => {
  const { play } = await reopen("b251d7e");
  await expectReplies(await play("ada", true), {
    reload: "No room or thing differs",
    inventory: /a hat \(worn\).*a purse/s,
    "progress ada": "found-hatch",
    "play c:0:0": "You play O on c:0:0.",
  });
});

describe("in the world of 2eb7dff", () => {
  test("a player logs in to all that she had", async () => {
    const { login } = await reopen("2eb7dff");
    await expectReplies(await login("connect ada open sesame"), {
      inv2: /a sword \(wielded\).*a helmet \(worn\).*a torch \(lit\)/s,
      score: /cleric.*armoured/is,
      practice: /armour.*70%/,
      balance: "30",
      list: "a ring",
      "look wand": "2 charges",
      exits: "down",
      look: /a dog/,
      "finger ada": /the Bold.*she\/her.*Tall\./s,
      friends: "Bo",
      "mail 1": "The bell is slow.",
      "read notice 1": /Lost cat.*Grey\./s,
      news: "The mill is open.",
      motd: "Mind the ox.",
      chat: "Cy: Good morning.",
      "quest history": "Daily Bread",
    });
  });

  test("what was waiting happens when it is due: a rule, a script, an effect and a corpse", async () => {
    const { play, wait, world } = await reopen("2eb7dff");
    const ada = await play("ada");
    const hasCorpse = () =>
      [...world.find("/town/mill").contents].some(({ name }) => name.includes("corpse"));
    expect(await ada.send("north")).toContain("Not without the word.");
    await wait(170);
    expect([ada.heard(), hasCorpse()]).toEqual([expect.not.stringMatching(/bell|custard|slack/), true]);
    await wait(140);
    expect(ada.heard()).toMatch(
      /The bell answers\.\nYou have rung it 1 time\..*custard, Ada\..*The air goes slack\./s,
    );
    expect(hasCorpse()).toBe(false);
    expect(await ada.send("north")).toContain("The Court");
  });

  test("a quest that was half done is finished by one more fight", async () => {
    const { play, wait } = await reopen("2eb7dff");
    const ada = await play("ada");
    await expectReplies(ada, { "east; get all from corpse": "7 coins" });
    const opening = await ada.send("kill mouse");
    await wait(10);
    expect(opening + ada.heard()).toContain("The mill is quiet.");
  });

  test("games go on, on a board and at a table", async () => {
    const { play } = await reopen("2eb7dff");
    await expectReplies(await play("cy"), { "play c:0:0": "You play O on c:0:0." });
    const bo = await play("bo");
    const hand = (await bo.send("look table.hand")).match(/\b(?:\d+|[JQKA])[CDHS]\b/g);
    expect(hand).toHaveLength(13);
    expect(await bo.send(`play pass ${hand.slice(0, 3).join(" ")}`)).toContain("You pass");
  });

  test("staff find the history, the authors and their sanctions", async () => {
    const { play, login, world } = await reopen("2eb7dff");
    await expectReplies(await play("cy"), {
      edits: /describe here Reeds, and mud\..*revert 4/s,
      "revert 5": "You revert edit 5",
      authors: "/swamp (confined): Bo",
      reports: "The ox is too big.",
      silence: "Bo",
      "progress bo": "muddy",
    });
    expect(world.blueprint("/swamp/edge").description).toBe("Reeds, and mud.");
    expect((await login("guest mallory")).arrival).toMatch(/banned/);
  });
});
