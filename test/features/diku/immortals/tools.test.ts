import { expect, test } from "vitest";
import { coinsOf } from "../../../../src/features/adventure/money/index.js";
import { levelOf, vitalOf } from "../../../../src/features/adventure/vitals/index.js";
import { skillOf } from "../../../../src/features/diku/circle/index.js";
import { openTown } from "../mortals/town.js";

test("rooms, mobiles and objects are found, listed, loaded and reset by number", async () => {
  const { boss } = await openTown();
  expect(await boss.send("goto 3100")).toContain("Street");
  expect(await boss.send("vnum obj bread")).toMatch(/3009 +a waybread.*\n3010 +a bread.*\n2 found/);
  expect(await boss.send("rlist 30")).toContain("4 found");
  expect(await boss.send("mlist 3050 3070")).toMatch(/3062 +the rat.*\n1 found/);
  expect(await boss.send("zlist")).toMatch(/30 +Town.*\n +31 +Fields/);
  expect(await boss.send("load mob 1")).toBe("No mobile has the vnum 1.");
  expect(await boss.send("goto 3063", "purge", "look")).not.toContain("rat");
  expect(await boss.send("zreset", "look")).toContain("A rat is here");
});

test("a new room or thing gets a vnum of its zone", async () => {
  const { boss } = await openTown();
  expect(await boss.send("dig up Attic")).toContain("/3002");
  expect(await boss.send("create a lamp")).toContain("/lamp-3001");
  expect(await boss.send("dig west 3100")).toContain("already");
  expect(await boss.send("link west 3009")).toContain("Shop");
});

test("a player's numbers are shown and set, but not by a lower role", async () => {
  const { ada, boss, builder } = await openTown();
  await boss.send("advance ada 5", "set ada gold 77", "set ada hit 2", "skillset ada 'kick' 80");
  expect([
    levelOf(ada.entity),
    coinsOf(ada.entity),
    vitalOf(ada.entity, "hp"),
    skillOf(ada.entity, "kick"),
  ]).toEqual([5, 77, 2, 80]);
  expect(await boss.send("set ada str 99")).toBe("str takes a whole number from 3 to 25.");
  expect(await boss.send("restore ada", "stat ada")).toMatch(/level 5.*\[3001\] Hall.*kick 80%/s);
  expect(vitalOf(ada.entity, "hp")).toBeGreaterThan(2);
  expect(await (await builder("Cy")).send("set boss gold 1")).toContain("higher role");
  expect(await ada.send("load obj 3030")).not.toContain("You create");
});

test("wizlock keeps new characters out, and never staff", async () => {
  const { boss, guest, builder } = await openTown();
  await boss.send("wizlock 1");
  expect((await guest("Dee")).arrival).toContain("closed for now to new characters");
  expect((await builder("Cy")).arrival).toContain("Hall");
  await boss.send("wizlock 0");
  expect((await guest("Dee")).arrival).toContain("Hall");
});
