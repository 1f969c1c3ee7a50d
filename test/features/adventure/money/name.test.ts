import { expect, test } from "vitest";
import { openArena } from "../arena.js";

const CREDITS = { "words.yaml": 'messages: { money.name: "{count: credit|credits}" }' };

test("one message names money wherever it is shown, and players can type that name", async () => {
  const { player } = openArena(CREDITS);
  const ada = await player("ada", 200);
  const bo = await player("bo");
  expect(await ada.send("give 5 credits to bo")).toBe("You give 5 credits to Bo.");
  expect(await ada.send("give bo 1 Credit")).toBe("You give 1 credit to Bo.");
  expect(await ada.send("give 2 coins to bo")).toBe("You give 2 credits to Bo.");
  await ada.send("drop 3 credits");
  expect(await bo.send("get credits")).toBe("You take a pile of 3 credits.\nYou now have 11 credits.");
  expect(await ada.send("deposit 30 credits")).toBe("You deposit 30 credits. Your balance is 30.");
  expect(await ada.send("trade 4 credits with bo")).toBe("You offer Bo 4 credits.");
  await ada.send("east");
  for (const line of ["list", "score", "help coins", "help buy", "help split", "drop 999 credits"]) {
    const reply = await ada.send(line);
    expect(reply).toContain("credits");
    expect(reply).not.toMatch(/(?:\d|your) coins/);
  }
  expect(await ada.send("buy #1 for 1 credit")).toMatch(/^That costs \d+ credits here/);
});

test("the name of money is left alone in speech", async () => {
  const ada = await openArena(CREDITS).player("ada");
  expect(await ada.send("say give 5 credits to me")).toContain("ive 5 credits to me");
});
