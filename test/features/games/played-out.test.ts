import { expect, test } from "vitest";
import { parlour } from "./parlour.js";

test("a player who is out of a dice game reads how, and then only the result", async () => {
  const { ann, match, wait } = await parlour("liars-dice");
  let read = await ann.send("play board against 3 easy computers");
  while (!read.includes("are out")) {
    const dice = Number(/with (\d+) dice on the table/.exec(await ann.send("look board"))[1]);
    read = await ann.send(`bid ${dice} sixes`);
  }
  expect(read).toMatch(/You lose a die, and are out\.\nThe others play it out\.$/);
  while (!match().result) await wait(1000);
  expect(ann.heard().split("\n")).toEqual([
    expect.stringContaining("wins"),
    expect.stringContaining("rematch"),
  ]);
});
