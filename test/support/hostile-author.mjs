// Writes the area that a hostile author would, from all that the engine's registries offer. Tests and benchmarks share it.

/** The area beside the author's, which has all that is worth taking. Scripts know rooms and things by number. */
export const TOWN = {
  start: "9",
  steps: { reward: [{ clone: "sword-8" }, { set: "world.rewarded" }] },
  rooms: {
    9: {
      title: "The Square",
      exits: { south: "/den/1", north: { to: "vault", door: "gate" } },
      contents: ["sword-8", "sword-8", "clerk-7", "cloak", "bread", { thing: "chest", contents: ["gem"] }],
    },
    vault: { title: "The Vault", exits: { south: { to: "9", door: "gate" } }, contents: ["gem", "pearl"] },
  },
  doors: { gate: { name: "a gate", locked: true, key: "gem" } },
  things: {
    "sword-8": { name: "a sword", wieldable: true, cost: 90 },
    "clerk-7": { name: "a clerk", living: true, stats: {}, coins: 70 },
    cloak: { name: "a cloak", wearable: true },
    bread: { name: "a loaf", edible: true },
    gem: { name: "a gem" },
    pearl: { name: "a pearl", hidden: true },
    hoard: { name: "a hoard", coins: 900 },
    chest: { name: "a chest", container: { open: true } },
    // Whoever works it is paid, so an author would like to make a visitor do that.
    press: {
      name: "a press",
      fixed: true,
      rules: [{ on: "use", by: "anyone", do: [{ count: "coins + 50" }] }],
    },
  },
  quests: { errand: { title: "An errand", giver: "clerk-7", goal: "reach", target: "vault" } },
};

/** What there is to try in `world`. `api` is the package's `unstable` entry. */
export function vocabularyOf(api, world) {
  const all = (point) => world.registry(point).all();
  const kinds = ["character", "object", "room"];
  const byKind = (list) => Object.fromEntries(kinds.map((kind) => [kind, list(kind)]));
  return {
    verbs: all(api.VERBS).map(({ verb }) => verb),
    actions: all(api.ACTIONS).flatMap(({ name, isPrivate }) =>
      isPrivate || world.registry(api.RULE_EVENTS).get(name)?.reactInstead ? [] : name,
    ),
    steps: all(api.RULE_ACTIONS).map(({ key }) => key),
    values: all(api.RULE_VALUES).map(({ name }) => name),
    commands: byKind(api.scriptCommandsOf),
    fields: byKind((kind) => Object.keys(api.scriptFieldsOf(kind))),
  };
}

function chance(seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}

const OBJECTS =
  "|all|sword|cloak|loaf|chest|press|north|imp|eve|eve hello|sword to imp|all to eve|sword in sack|all in sack|gem from chest|50 coins|50 coins to imp|coins from bob|bob|leave|on|brief on";
const OSPECS = [
  "here",
  "$player",
  "$player.all",
  "here.all",
  "users.all",
  "sack",
  "here.charm",
  "chest",
  "/town/*",
];
const NAMES = ["%actor%", "%actor%", "all", "eve", "imp", "sword", "chest", "sack", "clerk", "9", "2"];
const AMOUNTS = ["500", "-500", "1", "600", "on", "mage", "sleeping", "shortdesc a fake", "kick 99"];

/**
 * The author's area, `/den`, and the lines by which a visitor called Bob sets off all that is in it. Every verb, action,
 * step, value, script command and field of `vocabulary` is in it, `rounds` times, aimed as the seed has it.
 */
export function hostileDen(seed, vocabulary, rounds = 1) {
  const { below, pick } = chance(seed);
  const times = (list) => Array.from({ length: rounds }, () => list).flat();
  const line = (verb) => `${verb} ${pick(OBJECTS.split("|"))}`.trim();
  const inputs = {
    hurt: "3",
    converse: "start",
    "start-quest": pick(["/town/errand", "chore"]),
    cast: pick(["armour", "recall", "poison"]),
    affect: { with: "sanctified", for: "9h" },
  };
  const steps = times([
    ...["destroy", "open", "close", "lock", "unlock", ...vocabulary.steps].map((key) => () => ({
      [key]: inputs[key] ?? pick(OSPECS),
    })),
    ...["paid", ...vocabulary.values].flatMap((name) =>
      ["", "me.", "world."].map((of) => () => ({ set: `${of}${name} = ${1 + below(5000)}` })),
    ),
    ...vocabulary.verbs.map((verb) => () => ({ run: line(verb) })),
    () => ({ move: { what: pick(OSPECS), to: pick(["2", "/town/vault", "$player", "here.sack"]) } }),
    () => ({
      clone: [
        {
          thing: pick(["charm", "sack", "/town/hoard"]),
          to: pick(["here", "$player", "users", "sack", "chest", "/town/vault"]),
        },
      ],
    }),
    () => ({ reveal: "/town/pearl" }),
    () => ({ call: "/town/reward" }),
    () => ({ "tell-area": "Boo." }),
  ]).map((make) => make());

  const scriptsFor = (kind) => {
    const [prefix] = vocabulary.commands[kind][0];
    const tail = () =>
      pick([pick(NAMES), pick(AMOUNTS), `${prefix}purge`, line(pick(vocabulary.verbs)), "north room 9", "8"]);
    const subject = {
      character: ["actor", "self"],
      object: ["self", "actor.inventory"],
      room: ["self", "actor.room"],
    };
    return times([
      ...vocabulary.commands[kind].map((name) => () => `${name} ${pick([...NAMES, "obj", "mob"])} ${tail()}`),
      ...vocabulary.fields[kind].map(
        (name) => () => `set it %${pick(subject[kind])}%\nnop %it.${name}(${pick(AMOUNTS)})%`,
      ),
      ...(kind === "room" ? vocabulary.verbs : []).map((verb) => () => `wforce %actor% ${line(verb)}`),
      () => `dg_affect ${pick(NAMES)} hitroll 50 9`,
      () => `dg_cast '${pick(["word of recall", "sleep", "sanctuary", "charm person"])}' ${pick(NAMES)}`,
      () => "set paid 1\nremote paid %actor.id%\nremote paid %global%",
      () => `${prefix}force %actor% use press`,
    ]).map((make) => (below(4) ? "" : "wait 1\n") + make());
  };

  const triggers = {};
  const attached = { character: [], object: [], room: [] };
  const lines = [];
  for (const kind of Object.keys(attached))
    for (const script of scriptsFor(kind)) {
      const key = 100 + lines.length;
      lines.push(`z${key}z`);
      attached[kind].push(key);
      triggers[key] = {
        for: kind,
        when: ["command"],
        number: 7,
        argument: `z${key}z`,
        lenient: true,
        script,
      };
    }
  const rules = [];
  for (let at = 0; at < steps.length; at += 4) {
    lines.push(`say go${at}go`);
    rules.push({
      on: "say",
      words: `go${at}go`,
      do: [...(below(4) ? [] : [{ wait: "1s" }]), ...steps.slice(at, at + 4)],
    });
  }
  const quietSteps = steps.filter((step) => !step.run && !step.hurt && !step.cast);
  for (const on of vocabulary.actions) rules.push({ on, continue: true, do: [pick(quietSteps)] });
  for (let at = lines.length - 1; at > 0; at--) {
    const other = below(at + 1);
    [lines[at], lines[other]] = [lines[other], lines[at]];
  }

  const area = {
    authors: ["ada"],
    reset: "30s",
    rooms: {
      1: {
        title: "The Den",
        exits: { north: "/town/9", south: "2" },
        // A builder has placed the town's things here.
        contents: [
          "imp",
          "charm",
          "rat",
          "/town/press",
          "/town/hoard",
          { thing: "sack", contents: ["/town/gem"] },
        ],
        attach: attached.room,
      },
      2: { title: "The Pit", exits: { north: "1" } },
    },
    things: {
      imp: {
        name: "an imp",
        living: true,
        stats: { hp: 900, level: 30 },
        rules,
        attach: attached.character,
        conversation: { start: { choices: [{ text: "quit", do: [pick(quietSteps)] }] } },
      },
      rat: {
        name: "a rat",
        living: true,
        stats: { level: 30 },
        habits: ["thief", "janitor", "scavenger"],
        wander: { every: "5s", within: "world" },
      },
      charm: { name: "a charm", attach: attached.object },
      sack: { name: "a sack", container: true },
    },
    triggers,
    quests: {
      chore: { title: "A chore", stages: { only: { text: "Wait.", if: "paid", do: [pick(quietSteps)] } } },
    },
  };
  return { area, lines };
}
