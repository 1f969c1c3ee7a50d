// Makes small worlds for the search. Nearly all is in the market; east of it is a dump, and north a lane. Below it
// may be a cellar, of which each player or group has a copy.
//
// To cover something new, add a way to come by a thing to SOURCES, a thing to GOODS, or a way to be paid to OUTLETS.
// The keys of every shop, such as its rates, come from `shopTerms`.

/** The keys that any shop may have, besides what it sells and buys. */
const shopTerms = ({ pick }) => ({
  "sells-at": pick([0.05, 1, 1, 2, "0.1 + stock / 2", "coins % 2 + 0.1"]),
  "buys-at": pick([0.5, 0.5, 1, 3, "3 - stock", "3 - coins % 2 * 2"]),
  stock: pick([undefined, undefined, 2]),
  purse: pick([undefined, undefined, 300]),
});

/** Each adds a thing to the plan, and returns its key. */
const GOODS = {
  gem: ({ add, pick }) => add("gem", { cost: pick([40, 200]) }),
  pile: ({ add, pick }) => add("pile", { coins: 90, cost: pick([2, 90]) }),
  flask: ({ add }) => add("flask", { cost: 30, liquid: { of: "tea", holds: 2 } }),
  box: (plan) => plan.add("box", { cost: plan.pick([1, 10]), container: true, contents: [filling(plan)] }),
  pie: (plan) => plan.add("pie", { cost: 2, edible: true, container: true, contents: [filling(plan)] }),
};

const filling = (plan) => GOODS[plan.pick(["gem", "gem", "gem", "pile", "pile", "box"])](plan);
const anyGood = (plan) => plan.pick(Object.values(GOODS))(plan);

const beast = (plan, more) =>
  plan.add("beast", {
    living: true,
    stats: { hp: 1, damage: 0, armour: -50, experience: 20 },
    coins: 30,
    contents: [filling(plan)],
    ...more,
  });

function keeper(plan, shop) {
  plan.place(plan.add("keeper", { living: true, shop: { ...shopTerms(plan), ...shop } }));
}

/** Each puts a thing within reach of players, and returns its key. */
export const SOURCES = {
  placed: (plan) => plan.place(anyGood(plan)),
  personal: (plan) => plan.place(plan.change(anyGood(plan), { personal: true })),
  "goes-home"(plan) {
    const key = plan.change(GOODS.gem(plan), { "goes-home": true });
    const holders = [() => key, () => plan.add("box", { cost: 10, container: true, contents: [key] })];
    plan.place(plan.pick([...holders, () => beast(plan, { contents: [key] })])());
    return key;
  },
  ware(plan) {
    const key = anyGood(plan);
    keeper(plan, { sells: [key, GOODS.box(plan)] });
    return key;
  },
  pet(plan) {
    const key = beast(plan, { cost: plan.pick([0, 5]) });
    keeper(plan, { sells: [key] });
    return key;
  },
  beast: (plan) => plan.place(beast(plan)),
  chest(plan) {
    const key = anyGood(plan);
    plan.place(plan.add("chest", { fixed: true, container: true, resets: "30s", contents: [key] }));
    return key;
  },
  restock(plan) {
    const key = plan.pick([anyGood, anyGood, beast])(plan);
    plan.place(plan.add("lever", { fixed: true, rules: [{ on: "use", do: { restock: "here" } }] }));
    return plan.place(key);
  },
};

function quest(plan, goal) {
  const reward = plan.pick([{ coins: 300 }, { experience: 60 }, { thing: GOODS.gem(plan) }]);
  const repeatable = plan.pick([true, true, false]);
  const key = `errand${Object.keys(plan.quests).length}`;
  plan.quests[key] = { title: key, giver: "reeve", repeatable, reward, ...goal };
  return key;
}

/** Each may make the thing pay. There is always a dump, a bank, and a keeper who buys anything. */
const OUTLETS = {
  none() {},
  buyer: (plan) => keeper(plan, { buys: true }),
  quest(plan, target) {
    const goals = plan.things[target].living ? ["kill", "meet"] : ["find", "deliver"];
    quest(plan, { goal: plan.pick(goals), target });
  },
  stages(plan, target) {
    const goal = plan.pick(plan.things[target].living ? ["kill", "meet"] : ["find", "deliver"]);
    const stages = {
      first: { text: "First.", goal: "meet", target: "reeve", reward: { coins: 7 } },
      second: { text: "Second.", goal, target },
    };
    quest(plan, { stages, ...plan.pick([{}, { within: "5m" }]) });
  },
  ring(plan, target) {
    const there = quest(plan, { goal: "reach", target: "lane" });
    plan.quests[there].next = quest(plan, { goal: "find", target, next: there });
  },
};

/** It has its own of all that the market has, so that every source and outlet is tried in a copy too. */
const cellarOf = ({ pick }, contents) => ({
  instance: pick(["player", "group"]),
  lasts: pick([undefined, "1s"]),
  rooms: {
    cellar: {
      title: "Cellar",
      exits: { up: "/town/market" },
      contents: contents.map((key) => `/town/${key}`),
    },
  },
});

/** The files of a world that has the source of this name, and one more. */
export function generateWorld(random, source, hasCellar = false) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const things = { reeve: { name: "a reeve", living: true }, sack: { name: "a sack", container: true } };
  const contents = ["reeve", "sack"];
  let count = 0;
  const plan = {
    pick,
    things,
    quests: {},
    add(kind, keys) {
      // One word that nothing else answers to, so that a line means the same each time that it is typed.
      const key = `${kind}${(count++).toString(26).replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)))}x`;
      things[key] = { name: `a ${key}`, ...keys };
      return key;
    },
    change(key, keys) {
      Object.assign(things[key], keys);
      return key;
    },
    place(key) {
      contents.push(key);
      return key;
    },
  };
  keeper(plan, { buys: true });
  for (const make of [SOURCES[source], pick(Object.values(SOURCES))])
    pick(Object.values(OUTLETS))(plan, make(plan));
  const rooms = {
    market: {
      title: "Market",
      bank: true,
      exits: { east: "dump", north: "lane", ...(hasCellar && { down: "/cellar/cellar" }) },
      contents,
    },
    dump: { title: "Dump", dump: true, exits: { west: "market" } },
    lane: { title: "Lane", exits: { south: "market" } },
  };
  const money = { start: pick([0, 100]) };
  const town = JSON.stringify({ start: "market", reset: "2m", money, rooms, things, quests: plan.quests });
  if (!hasCellar) return { "town.yaml": town };
  const stocked = contents.filter((key) => key !== "reeve" && key !== "sack");
  return { "town.yaml": town, "cellar.yaml": JSON.stringify(cellarOf(plan, stocked)) };
}
