import { expect, test } from "vitest";
import { openWorld } from "../../support/world.js";

test("a lone word under `liquid` is what the vessel holds", async () => {
  const game = openWorld({
    "inn.yaml": `
rooms: { bar: { title: The Bar, contents: [cask] } }
things: { cask: { name: a cask, liquid: cider } }`,
  });
  expect(game.world.blueprint("/inn/cask").liquid).toEqual({ of: "cider" });
  expect(await (await game.guest("Ada")).send("look cask")).toContain("cider");
});
