import { expect, test } from "vitest";
import { INTERPRETERS } from "../../src/parser/interpreters.js";
import { defineCommand, savedField } from "../../src/sdk.js";
import { openWorld } from "../support/world.js";

const IS_PRAYING = savedField("test.praying");

const prayer = {
  name: "prayer",
  setup(api) {
    api.verb(
      defineCommand({
        verb: "kneel",
        summary: "Begin a prayer.",
        perform: ({ world, actor }) => world.set(actor, IS_PRAYING, true),
      }),
    );
    api.add(INTERPRETERS, {
      name: "prayer",
      stage: "mode",
      prompt: (actor) => actor.get(IS_PRAYING) && { prompt: "pray> " },
      reminder: () => "You are still kneeling.",
      interpret(turn, line) {
        if (line === "peek") return { instead: "inventory" };
        if (line === "inventory") return "ignored";
        if (line === "amen") return turn.world.set(turn.actor, IS_PRAYING, undefined);
        turn.tell(`You murmur "${line}".`);
      },
    });
  },
};

async function kneeling() {
  const mud = openWorld();
  mud.engine.install(prayer);
  const ada = await mud.builder("ada");
  await ada.send("kneel");
  return { mud, ada };
}

test("a mode takes every typed line before scripts do, a blank one too, until its prompt ends", async () => {
  const { ada } = await kneeling();
  expect(ada.prompt).toBe("pray> ");
  expect(await ada.send("look; look")).toBe('You murmur "look; look".');
  expect(await ada.send("")).toBe('You murmur "".');
  await ada.send("amen");
  expect([await ada.send("i"), ada.prompt]).toEqual(["You are carrying nothing.", "here> "]);
});

test("a mode can leave a line to the parser, or put another in its place", async () => {
  const { ada } = await kneeling();
  for (const line of ["inventory", "peek"])
    expect([await ada.send(line), ada.prompt]).toEqual(["You are carrying nothing.", "pray> "]);
});

test("a player who logs in while in a mode is reminded of it", async () => {
  const { mud } = await kneeling();
  const again = await mud.builder("ada");
  expect([again.arrival, again.prompt]).toEqual([expect.stringMatching(/still kneeling\.$/), "pray> "]);
});
