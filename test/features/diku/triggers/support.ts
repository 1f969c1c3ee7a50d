import { openWorld } from "../../../support/world.js";

const THINGS = {
  "porter-1": { name: "a porter", living: true, stats: { level: 5, hp: 10 }, extra: { sex: 1 } },
  "pebble-1": { name: "a pebble" },
  "cap-2": { name: "a cap", wearable: true },
  "bun-3": { name: "a bun", edible: true },
  "key-4": { name: "a key" },
  "rat-5": { name: "a rat", living: true, stats: { hp: 10 } },
};

/** A yard with a porter and three things, and a lodge to the north. Each trigger says `on` what it is. */
export function yard(triggers, more = {}) {
  const attach = (key) => triggers.flatMap(({ on = "1" }, index) => (on === key ? index + 1 : []));
  const kindOf = (on) => (THINGS[on] ? (THINGS[on].living ? "character" : "object") : "room");
  const area = {
    start: 1,
    money: true,
    vitals: true,
    fights: { chance: 100 },
    triggers: Object.fromEntries(
      triggers.map(({ on = "1", when = "command", ...rest }, index) => [
        index + 1,
        { for: kindOf(on), when: [when], argument: "zap", ...rest },
      ]),
    ),
    rooms: {
      1: {
        title: "The Yard",
        exits: { north: 2 },
        contents: ["porter-1", "pebble-1", "cap-2", "bun-3"],
        attach: attach("1"),
      },
      2: { title: "The Lodge", exits: { south: 1 }, attach: attach("2") },
    },
    things: Object.fromEntries(
      Object.entries(THINGS).map(([key, thing]) => [key, { ...thing, attach: attach(key) }]),
    ),
    ...more,
  };
  return JSON.stringify(area, undefined, 1);
}

export async function playIn(triggers, more = {}, files = {}) {
  const warnings = [];
  const log = { info() {}, warn: (_, message) => warnings.push(message), error() {} };
  const game = openWorld({ "yard.yaml": yard(triggers, more), ...files }, { log });
  return { ...game, warnings, ada: await game.guest("ada") };
}
