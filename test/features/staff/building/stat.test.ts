import { expect, test } from "vitest";
import { openWorld } from "../../../support/world.js";

const LAB = `
rooms: { hall: { title: Hall, contents: [rat, pup] } }
things:
  rat:
    name: a rat
    living: true
    wander: 90s
    topics: { cheese: "Yes, please: now!" }
    rules:
      - on: look
        if: bells >= 3
        do: [{ tell: "It squeaks,\\nand {player} jumps." }, { count: bells + 2 }]
  pup: { extends: rat, name: a pup }
`;

test.each(["rules", "topics", "wander"])(
  "stat shows %s as written, and set takes that back unchanged",
  async (key) => {
    const { builder, world } = openWorld({ "lab.yaml": LAB });
    const ada = await builder("Ada");
    const shown = async (thing) =>
      new RegExp(`^  ${key}: (.*)$`, "m").exec(await ada.send(`stat ${thing}`))[1];
    const before = world.blueprint("/lab/rat");
    expect(await shown("pup")).toBe(await shown("rat"));
    expect(await ada.send(`set rat ${key} ${await shown("rat")}`)).toMatch(/You set|say that already/);
    expect(world.blueprint("/lab/rat")).toEqual(before);
  },
);
