// What features do to one another goes through actions, and never through the parser.

import { expect, test } from "vitest";
import { openWorld } from "../support/world.js";
import { RULESET } from "./adventure/arena.js";
import { playIn } from "./diku/triggers/support.js";

const LANE = `start: a
rooms:
  a:
    title: Gate
    exits: { north: b }
    contents: [lamp, cup, well, guard]
    rules:
      - { on: emote, words: dances, do: { tell: The crowd claps. } }
      - { on: say, words: fire, refuse: Hush. }
  b: { title: Lane, exits: { south: a, north: c } }
  c: { title: End, exits: { south: b } }
things:
  lamp: { name: a lamp, light: true, rules: [{ on: light, do: { tell: A moth comes. } }, { on: extinguish, refuse: It burns on. }] }
  cup: { name: a cup, liquid: { holds: 2, has: 0 }, rules: [{ on: fill, do: { tell: It brims. } }, { on: pour, refuse: Waste not. }] }
  well: { name: a well, fixed: true, liquid: { of: water }, rules: [{ on: fill, do: { tell: Wrong. } }] }
  guard: { name: a guard, living: true, rules: [{ on: social, words: wave, do: { tell: He salutes. } }] }
`;

async function lane() {
  const game = openWorld({ "lane.yaml": LANE, "ruleset.yaml": RULESET });
  const [ada, bob] = [await game.guest("Ada"), await game.guest("Bob")];
  const walk = async (line) => {
    await ada.send(line);
    await game.engine.settled();
  };
  return { ...game, ada, bob, walk };
}

test("rules hear and refuse the basic and social actions by name", async () => {
  const { ada } = await lane();
  expect(await ada.send("light lamp")).toBe("You light the lamp.\nA moth comes.");
  expect(await ada.send("extinguish lamp")).toBe("It burns on.");
  expect(await ada.send("get cup", "fill cup")).toBe("You fill the cup with water from the well.\nIt brims.");
  expect(await ada.send("pour cup")).toBe("Waste not.");
  expect(await ada.send("emote dances.")).toBe("* Ada dances.\nThe crowd claps.");
  expect(await ada.send("wave at guard")).toContain("He salutes.");
  expect(await ada.send("bow to guard")).not.toContain("He salutes.");
  expect(await ada.send("shout fire")).toBe("Hush.");
});

test.each(["tell", "whisper", "mail", "channel", "group-tell"])("no rule can be on %s", (event) => {
  const area = `start: a\nrooms: { a: { title: A, rules: [{ on: ${event}, do: { tell: Heard. } }] } }`;
  expect(() => openWorld({ "a.yaml": area })).toThrow(`There is no event "${event}"`);
});

test("a follower's `again` repeats their own command, and does not walk", async () => {
  const { bob, walk } = await lane();
  await bob.send("follow ada", "say hello");
  await walk("north");
  expect(await bob.send("again")).toBe('You say, "hello"');
  expect(bob.entity.env.name).toBe("Lane");
});

test("a follower who is asleep stays behind", async () => {
  const { bob, walk } = await lane();
  expect(await bob.send("follow ada", "sleep")).toContain("sleep");
  await walk("north");
  expect(bob.entity.env.name).toBe("Gate");
});

test("travelling does not slip past a script that waits for a direction", async () => {
  const { ada } = await playIn([{ argument: "north", script: "%send% %actor% A wall of air stops you." }]);
  expect(await ada.send("travel 1n")).toContain("A wall of air stops you.");
  expect(ada.entity.env.name).toBe("The Yard");
});
