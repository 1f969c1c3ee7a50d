// Generated areas that try to use up the server: its memory, its saved world or its time.

const between = (random, least, most) => least + random.upTo(most - least);
const everySecond = (rule) => [{ on: "timer", every: "1s", ...rule }];
const script = (lines) => ({ for: "object", when: ["load"], script: lines.join("\n") });
const FOR_EVER = ["wait 1", "set n 0", "while 1", "eval n %n% + 1"];

/** Each gives the keys of an area's `engine`, of which it has hundreds, and any triggers that those need. */
const GREEDS = {
  things: () => ({ engine: { rules: everySecond({ do: { clone: [{ thing: "crate", to: "here" }] } }) } }),
  work: (random) => {
    const sum = Array(between(random, 20, 60))
      .fill("count(here.engine)")
      .join(" + ");
    return { engine: { rules: everySecond({ if: `${sum} < 0`, do: { count: "me.turns" } }) } };
  },
  flags: (random) => {
    const steps = Array.from({ length: 15 }, (_, at) => ({
      set: `me.f${at} = ${"x".repeat(between(random, 4000, 8000))}`,
    }));
    return { engine: { rules: everySecond({ do: steps }) } };
  },
  loads: () => ({
    engine: { attach: [1] },
    triggers: { 1: script([...FOR_EVER, "%load% obj 7", "wait 1", "done"]) },
  }),
  versions: () => ({
    engine: { attach: [1], description: "x".repeat(8000) },
    triggers: { 1: script([...FOR_EVER, "nop %self.oset(longdesc %self.id% %n%)%", "wait 1", "done"]) },
  }),
};

export const KINDS_OF_GREED = Object.keys(GREEDS);

/** An area with one room, `den`. It is confined if it has an `author`. */
export function greedyArea(random, kind, author) {
  const { engine, triggers } = GREEDS[kind](random);
  const crate = {
    name: "a crate",
    container: true,
    contents: [{ thing: "pebble", count: between(random, 500, 990) }],
  };
  return {
    authors: author && [author],
    triggers,
    rooms: {
      den: {
        title: "The Den",
        contents: [{ thing: "engine", count: random.pick([200, 300, 500]) }, "keeper"],
      },
    },
    things: {
      engine: { name: "an engine", ...engine },
      keeper: { name: "a keeper", living: true, shop: { sells: ["crate"] } },
      crate: { ...crate, cost: 0 },
      7: crate,
      pebble: { name: "a pebble", weight: 0 },
    },
  };
}
