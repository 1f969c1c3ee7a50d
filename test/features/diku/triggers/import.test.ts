import { expect, test } from "vitest";
import { authored } from "../../../../src/text/markup.js";
import { edited, imported } from "../../../importers/helpers.js";
import { openWorld } from "../../../support/world.js";

const WORLD = {
  "zon/1.zon":
    "#1\nAda~\nThe Mill~\n100 199 30 0\nM 0 100 1 100\nT 1 0 101 100\nV 1 0 0 100 mood very cross\nT 0 2 100 100\nS\n$\n",
  "wld/1.wld": "#100\nThe Mill~\nDusty.\n~\n1 0 0 0 0 0\nS\n$~\n",
  "mob/1.mob":
    "#100\nmiller~\nthe miller~\nThe miller is here.\n~\n~\n10 0 0 0 0 0 0 0 0 E\n1 20 9 1d1+9 1d2+0\n0 0\n8 8 1\nE\n$\n",
  "trg/1.trg":
    "#100\nbell~\n2 c 100\nring~\nif 1\n%echo% Ding.\n~\n#101\nmood~\n0 d 1\n*~\nsay I am %mood%.\n~\n$~\n",
};

test("imported triggers run, with those that resets attach and the variables that they set", async () => {
  const { files, areas } = imported(WORLD);
  expect(areas["1-the-mill"].triggers[100]).toMatchObject({ for: "room", when: ["command"], lenient: true });
  const ada = await openWorld(files).guest("ada");
  expect(await ada.send("ring")).toBe("Ding.");
  expect(await ada.send("say well?")).toContain("I am very cross.");
});

test("the summary counts T and V resets by whether they take effect", () => {
  expect(imported(WORLD).summary).toMatch(/These run:.*3 T or V resets\nNot carried over/s);
  // The second miller lacks the variable, trigger 9 and room 7 do not exist, and R is never played.
  const more = "M 0 100 2 100\nT 1 0 101 100\nT 0 2 9 100\nT 0 2 100 7\nR 0 100 1\nS\n";
  const { summary } = imported(
    edited(edited(WORLD, "zon/1.zon", "S\n", more), "zon/1.zon", "100 1 ", "100 2 "),
  );
  expect(summary).toMatch(
    /3 T or V resets.*only kept.*1 unused reset\n.*T or V reset that has no effect \(3\)/s,
  );
});

test("a script's colour codes mean what a description's do", async () => {
  const codes = [..."rgybmcwdajklopvtR"].map((code) => `@${code}x@n`).join(" ");
  const { files, areas } = imported(
    edited(edited(WORLD, "wld/1.wld", "Dusty.", codes), "trg/1.trg", "Ding.", codes),
  );
  const ada = await openWorld(files).guest("ada");
  await ada.send("ring");
  expect(ada.outputs.at(-1).text).toContain(authored(areas["1-the-mill"].rooms[100].description));
});
