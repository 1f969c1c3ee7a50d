// Twin worlds that differ only in what a player cannot see must answer that player alike.
import fc from "fast-check";
import { expect, test } from "vitest";
import { setFlag } from "../../src/sdk.js";
import { parlourFiles } from "../features/games/parlour.js";
import { openWorld } from "../support/world.js";
import { placed, queriesOf, spell, thingOf } from "./generated.js";

const KNOWN = "weight living open closed locked empty lit worn cost level coins hp name player".split(" ");
/** Area keys, flags and slips. They are errors for a player, whichever files mention them. */
const UNKNOWN = ["hidden", "secret0", "secret0x", "flag(secret1)", "e.locked", "wieght"];
const VERBS = ["look", "look", "context", "explain", "count", "let x =", "for x in", "look $x,"];

const things = (seed, depth, minLength = 0) =>
  structuredClone(fc.sample(fc.array(thingOf(depth), { minLength, maxLength: 6 }), { seed, numRuns: 1 })[0]);

/** Gives the things in view the secrets of one twin: locks, prices, levels, purses, and what they hide. */
function withSecrets(list, twin, seed, mayHide = true) {
  const shown = list.filter(({ hidden }) => !hidden);
  for (const [at, thing] of shown.entries()) {
    const secret = (twin + 1) * (seed + at);
    const isRat = thing.name === "rat";
    thing.locked = thing.closed && (at + twin) % 2 === 0;
    thing.more = isRat ? { coins: secret, stats: { level: 1 + (secret % 9) } } : { cost: secret % 7 };
    thing.more.values = { [`secret${twin}`]: at };
    thing.contents =
      thing.closed || isRat
        ? things(secret, 1)
        : withSecrets(thing.contents, twin, seed, ["box", "bag"].includes(thing.name));
  }
  if (!mayHide) return shown;
  const hidden = things(seed + 50 * twin, 0).map((thing) => ({ ...thing, hidden: true, lit: false }));
  return twin ? [...hidden, ...shown] : [...shown, ...hidden];
}

async function openTwin(seed, twin, dark) {
  const written = {};
  const inLight = withSecrets(things(seed, 2, 4), twin, seed);
  const inDark = things(seed + twin, 1, 2).filter(
    ({ name, contents }) => ![name, ...contents.map((each) => each.name)].includes("torch"),
  );
  const rooms = {
    hall: { title: dark ? `Hall ${twin}` : "Hall", dark, contents: placed(dark ? inDark : inLight, written) },
    far: { title: `Far ${twin}`, contents: placed(things(seed + 9 * twin, 1, 1), written) },
  };
  const opened = openWorld({
    "ruleset.yaml": "money: true\nvitals: true",
    "t.yaml": JSON.stringify({ start: "hall", rooms, things: written }),
  });
  const [ada, bo] = [await opened.guest("ada"), await opened.guest("bo")];
  const { world } = opened;
  world.journal.within(() => {
    setFlag(bo.entity, "secret1", twin);
    for (const thing of [...world.find("/t/far").contents])
      if (!thing.blueprint.light) world.move(thing, bo.entity);
    if (dark && twin) world.move(bo.entity, world.find("/t/far"));
  });
  ada.heard();
  return ada;
}

async function expectAlike(twins, lines) {
  const replies = new Set();
  for (const line of lines) {
    const [first, second] = [await twins[0].send(line), await twins[1].send(line)];
    expect([second, twins[1].prompt], line).toEqual([first, twins[0].prompt]);
    replies.add(first);
  }
  return replies;
}

test.each([
  [1, false],
  [2, false],
  [3, false],
  [4, true],
])("twins of seed %i answer alike, in the dark: %s", async (seed, dark) => {
  const twins = [await openTwin(seed, 0, dark), await openTwin(seed, 1, dark)];
  const line = fc
    .tuple(
      fc.constantFrom(...VERBS),
      fc.constantFrom("", "", "here.", "users."),
      queriesOf([...KNOWN, ...KNOWN, ...KNOWN, ...KNOWN, ...UNKNOWN], true),
    )
    .map(
      ([verb, root, query]) => `${verb} ${root}(${spell(query)})${verb === "for x in" ? " do look $x" : ""}`,
    );
  const replies = await expectAlike(twins, fc.sample(line, { seed, numRuns: 200 }));
  expect(replies.size).toBeGreaterThan(40);
  expect([...replies].join()).toContain("Unknown property");
});

test("twins that are dealt other cards answer an onlooker alike", async () => {
  const open = async (seed) => {
    const { guest } = openWorld(parlourFiles("{ type: hearts }"), { seed });
    const [ann, eve] = [await guest("ann"), await guest("eve")];
    await ann.send("join board", "play against computer");
    const hand = await ann.send("look board.hand");
    eve.heard();
    return Object.assign(eve, { hand });
  };
  const twins = [await open(1), await open(2)];
  expect(twins[0].hand).not.toBe(twins[1].hand);
  const line = fc
    .tuple(
      fc.constantFrom("look", "count", "let x =", "explain"),
      fc.constantFrom("board", "board.hand", "board.seat:1", "board.seat:1.hand", "board.seat:2.hand", "ann"),
      fc.constantFrom("", ".all", ".i", ".**", ".qs", ".2c", ".(all except qs)"),
      fc.constantFrom(
        "",
        "[1]",
        "[-1]",
        "[by name][1..3]",
        "[count(qs) > 0]",
        "[name = qs]",
        "[empty]",
        "[suit = hearts]",
      ),
    )
    .map(([verb, ...ospec]) => `${verb} ${ospec.join("")}`);
  expect((await expectAlike(twins, fc.sample(line, { seed: 5, numRuns: 200 }))).size).toBeGreaterThan(20);
});
