import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { openSaved, query } from "../../store/saved.js";
import { folderOf, openWorld } from "../../support/world.js";

/** Opens today's shipped world on what release 2eb7dff saved in the middle of its second chapter. */
function reopen() {
  const data = folderOf();
  writeFileSync(join(data, "world.db"), gunzipSync(readFileSync("test/fixtures/mid-chapter/world.db.gz")));
  const [[now]] = query(data, "SELECT max(fields ->> 'lastSeen') FROM characters");
  return openSaved("areas", data, { now });
}

const type = (player, lines) => player.send(...lines.split("; "));
const CLUES = "n; n; e; search heap; w; talk to intention; 2; 2; 2; n; light torch; d; e; sweep bunny";
const ENDING =
  "travel hut; talk to bight; 3; 1; 3; travel square; w; give letter to tarn; 1; 1; travel hut; talk to bight; 1";

test("a player who was saved down the Oubliette has all that she had, and takes up the story", async () => {
  const ada = await (await reopen()).play("ada");
  expect(ada.arrival).toContain("The Oubliette");
  expect(await ada.send("inventory")).toMatch(/boathook \(wielded\).*torch \(lit\).*bad penny/s);
  expect(await ada.send("journal")).toContain("Report to the warden");
  expect(await type(ada, "travel jetty; e; give penny to bight")).toContain("Fifteen coins");
  expect(await type(ada, `talk to bight; w; w; buy broom; e; ${CLUES}`)).toContain("Get the thread");
});

test("a player who had handed in the thread plays the rest without fighting the Plot again", async () => {
  const bo = await (await reopen()).play("bo");
  expect(await type(bo, `w; w; buy broom; e; ${CLUES}`)).toContain("Have a quiet word");
  expect(await type(bo, ENDING)).toContain("You have found out what it was all about.");
});

test("one who dies in the dark is told the way back, and needs no coins for a light", async () => {
  const { guest, builder, wait } = openWorld("areas");
  const [ada, staff] = [await guest("ada"), await builder("staff")];
  await staff.send("progress ada set hung-moon");
  await type(ada, "n; n; n; ferry; n; w; buy torch; e; n; n; n; light torch; d; e");
  await wait(10_000);
  expect(ada.heard()).not.toContain("attacks");
  await type(ada, "w; n; n; extinguish torch; light torch; kill plot");
  await wait(120_000);
  expect(ada.heard()).toMatch(
    /lies at The Middle of Nowhere, and will last .*hour.*"travel the middle of nowhere"/,
  );
  for (const line of ["corpse", "where corpse", "where is my corpse?", "go to my corpse"])
    expect(await ada.send(line), line).toContain("Your corpse lies at The Middle of Nowhere");
  expect(await ada.send("help death")).toContain("stays in your corpse");
  expect(await ada.send("hint")).toMatch(/^First things first.*candles/);
  expect(
    await type(ada, "travel mouth; get candle; light candle; travel the middle of nowhere; loot"),
  ).toContain("a torch");
  expect(await ada.send("corpse")).toContain("You have no corpse");
});

test("quest gives the town's hint until the island has a quest to show", async () => {
  const ada = await openWorld("areas").builder("ada");
  expect(await ada.send("quest")).toContain("Slackwater needs a new moon.");
  expect(await type(ada, "goto /gone/ferry; n; quest")).toContain("Report to the warden");
});
