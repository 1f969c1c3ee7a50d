import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openWorld } from "../../../support/world.js";

const STUDY = {
  "s.yaml": `
start: study
rooms:
  study:
    title: Study
    details: { portrait: Stern., drawer: Shallow., slot: Narrow., lever: Brass., rug: Worn. }
    exits: { north: yard }
    contents: [coin, red-key, blue-key, bag, case, will]
    rules:
      - { on: take, detail: portrait, refuse: The portrait is screwed to the wall. }
      - { on: open, detail: drawer, once: opened, do: { tell: A pen rolls out., clone: pen } }
      - { on: receive, detail: slot, thing: [coin, red-key], do: { destroy: $thing, tell: "In goes {thing}." } }
      - { on: unlock, detail: drawer, other: red-key, do: { tell: Click. } }
      - { on: [eat, drink, sit, wear, wield, close, lock], detail: lever, refuse: Not the lever. }
      - { on: take, thing: coin, do: { tell: It is warm. } }
      - { on: use, verb: [push, oil], detail: lever, do: { tell: It only pulls. } }
      - { on: use, detail: lever, do: { tell: Clunk. } }
      - { on: use, verb: smell, detail: rug, do: { tell: Dog. } }
      - { on: use, verb: empty, thing: case, do: { tell: It is glued shut. } }
      - { on: use, verb: xyzzy, do: { move: yard } }
      - { on: use, verb: burn, thing: will, refuse: The lawyer is watching. }
  yard: { title: Yard, rules: [{ on: open, refuse: Never. }], details: { gate: Rusty. } }
things:
  pen: { name: a pen }
  coin: { name: a coin }
  red-key: { name: a red key }
  blue-key: { name: a blue key }
  bag: { name: a bag, container: true }
  case: { name: a case, container: { open: false, transparent: true }, contents: [doll] }
  doll: { name: a doll, details: { hat: Tiny. }, rules: [{ on: take, detail: hat, do: { clone: pen } }] }
  will: { name: a will, rules: [{ on: use, verb: sign, do: { tell: Signed. } }] }`,
};

const replyTo = async (lines) => (await openWorld(STUDY).guest("ada")).send(...lines.split("; "));

describe("a deed on a detail", () => {
  test.each([
    ["get portrait", "The portrait is screwed to the wall."],
    ["put portrait in bag", "The portrait is screwed to the wall."],
    ["open drawer", "A pen rolls out."],
    ["open drawer; drop pen", "You drop a pen."],
    ["put coin in slot", "In goes the coin."],
    ["put key in slot; red", "In goes the red key."],
    ["get red key; unlock drawer with red key", "Click."],
    ...["eat", "drink", "sit on", "wear", "wield", "close", "lock"].map((verb) => [
      `${verb} lever`,
      "Not the lever.",
    ]),
  ])("is answered by a rule that names it: %s", async (lines, reply) => {
    expect(await replyTo(lines)).toBe(reply);
  });

  test.each([
    ["open drawer; open drawer", "The drawer cannot be opened or closed."],
    ["get rug", "The rug is fixed in place."],
    ["put bag in slot", "The slot cannot hold things."],
    ["put key in rug", "The rug cannot hold things."],
    ["get case.doll.hat", "The hat is part of the doll."],
    ["n; open gate", "The gate cannot be opened or closed."],
    ["get coin", "You take a coin.\nIt is warm."],
  ])("has the usual reply where no rule fits, or it is out of reach: %s", async (lines, reply) => {
    expect(await replyTo(lines)).toBe(reply);
  });
});

describe("a verb that a rule names", () => {
  test.each([
    ["sign the will", "Signed."],
    ["look will; sign it off", "Signed."],
    ["sign coin", "Nothing happens."],
    ["use will", "Nothing happens."],
    ["push lever", "It only pulls."],
    ["oil lever", "It only pulls."],
    ["pull on the lever", "Clunk."],
    ["sign lever", "Nothing happens."],
    ["smell lever", "You smell nothing out of the ordinary."],
    ["smell rug", "Dog."],
    ["listen to rug", "You hear nothing out of the ordinary."],
    ["empty case", "It is glued shut."],
    ["put coin in bag; empty bag", "You take a coin.\nIt is warm."],
    ["burn will", "The lawyer is watching."],
    ["xyzzy", "Yard\nThere are no obvious exits."],
  ])("%s", async (lines, reply) => {
    expect(await replyTo(lines)).toBe(reply);
  });

  test("is never given away", async () => {
    const ada = await openWorld(STUDY).guest("ada");
    expect(await ada.send("xyzzi")).toBe('There is no command "xyzzi". Try "help".');
    expect(await ada.send("help")).not.toContain("xyzzy");
    expect(ada.connection.complete("xy").candidates).toEqual([]);
  });

  test("comes with a reload", async () => {
    const { builder, areas } = openWorld(STUDY);
    const cy = await builder("cy");
    expect(await cy.send("witness will")).toMatch(/^There is no command/);
    writeFileSync(join(areas, "s.yaml"), STUDY["s.yaml"].replace("verb: sign", "verb: witness"));
    expect(await cy.send("reload --update", "witness will")).toBe("Signed.");
  });
});
