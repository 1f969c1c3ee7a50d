import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { testTranscripts } from "../../../src/index.js";
import { imported } from "../../importers/helpers.js";
import { folderOf } from "../../support/world.js";
import { CIRCLE31, copyWithShop, TRANSCRIPT } from "./midgaard-world.mjs";

test.skipIf(!existsSync(CIRCLE31))(
  "a new character gets from Midgaard's temple to level 3 by fighting, looting, selling and buying",
  async () => {
    const recorded = readFileSync(TRANSCRIPT, "utf8");
    for (const line of ["> loot", "You sell", "You buy", "You are now level 3."])
      expect(recorded).toContain(line);
    const { passed, report } = await testTranscripts(TRANSCRIPT, {
      areas: folderOf(imported(copyWithShop(folderOf()), { ruleset: "standard" }).files),
    });
    expect(passed, report).toBe(true);
  },
);

test("the second chapter's transcript, which is played with the rest, goes right to its end", () => {
  const recorded = readFileSync("areas/transcripts/gone.transcript", "utf8");
  for (const line of [
    "You buy",
    "You sell",
    "too dark",
    "Fifteen coins",
    "what it was all about.\nYou are given",
  ])
    expect(recorded).toContain(line);
});
