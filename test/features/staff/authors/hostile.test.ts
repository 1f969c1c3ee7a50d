import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as api from "../../../../src/unstable.js";
import { hostileDen, TOWN, vocabularyOf } from "../../../support/hostile-author.mjs";
import { openWorld } from "../../../support/world.js";

const { addCoins, defineAction, defineCommand, savedField, savedTable, setFlag, transientField } = api;
const RULESET = readFileSync("areas/ruleset.yaml", "utf8");
const KARMA = savedField("karma");
const PRAYERS = savedTable("prayers");

/** A module that has never heard of confinement. */
const meditate = ({ world }, { actor }) => {
  world.set(actor, KARMA, 1);
  world.records.set(PRAYERS, actor.name, 1);
};
const later = {
  name: "later",
  verbs: [
    defineCommand({
      verb: "meditate",
      summary: "",
      action: defineAction({ name: "meditate", perform: meditate }),
    }),
    defineCommand({
      verb: "fidget",
      summary: "",
      local: true,
      group: "Things",
      perform: (turn) => meditate(turn, turn),
    }),
  ],
};

function open(den) {
  const files = {
    "town.yaml": JSON.stringify(TOWN),
    "den.yaml": JSON.stringify(den),
    "ruleset.yaml": RULESET,
  };
  const opened = openWorld(files);
  opened.engine.install(later);
  return opened;
}

// The list of docs/host/authors-and-staff.md, written out apart from the declarations that the engine goes by.
const isDens = (name) => /^\/den[ /]/.test(name);
const PASSING_ON_A_VISITOR = new Set(
  "context it him metIn listed answered unanswered lastRefusal lastCommand cameFrom visits light.wasBlind foe slain died stunnedUntil asleep sitting followers led conversation knowsHowToAnswer effectBeganIn"
    .split(" ")
    .map((name) => transientField(name).slot),
);
const OWN_TABLES = ["waits", "triggers.waits", "triggers.held", "visits", "effects", "corpses", "resets"];
const others = (entries, isOwn) => entries?.filter((entry) => !isOwn(entry)) ?? [];

function savedOnVisitor({
  saved: { spent, effects, flags, revealed, quests, questsDone, "triggers.variables": variables, ...rest },
}) {
  return {
    ...rest,
    effects: others(effects, ([, , area]) => area === "/den"),
    flags: others(flags, ([name]) => isDens(name)),
    quests: others(quests, ({ id }) => isDens(id)),
    questsDone: others(questsDone, isDens),
    revealed: others(revealed, isDens),
    variables: others(variables, ([name]) => isDens(name)),
  };
}

/** The whole world, less what the den may change. */
function outside(world, bob) {
  const isInDen = (entity) => isDens(entity.outermost.path);
  const entities = {};
  for (const entity of world.entities()) {
    const isOwn = isDens(entity.path) || /^\/-\/(?:corpse|door)/.test(entity.path);
    if (isOwn && (isInDen(entity) || !entity.isClone || entity.isWithin(bob))) continue;
    const passing = Object.entries(entity.passing ?? []).filter(
      ([slot, value]) => value !== undefined && !(entity === bob && PASSING_ON_A_VISITOR.has(Number(slot))),
    );
    // What lay in the den's own containers may have been tipped out on its floor.
    const place = entity === bob || (isInDen(entity) && !entity.isWithin(bob)) ? "den" : entity.env?.path;
    entities[entity.path] = JSON.stringify({
      place,
      blueprint: entity.isPlayer || entity.blueprint === world.blueprint(entity.blueprint.path),
      saved: entity === bob ? savedOnVisitor(entity) : entity.saved,
      passing: passing.map(([slot, value]) => [slot, typeof value === "object" || value]),
    });
  }
  const records = world.records
    .tables()
    .filter(({ name }) => !OWN_TABLES.includes(name))
    .flatMap((table) =>
      [...world.records.all(table)].flatMap(([key, row]) => (isDens(key) ? [] : [[table.name, key, row]])),
    );
  return { entities, records: JSON.stringify(records) };
}

const SEEDS = (process.env.HOSTILE_SEEDS ?? "1").split(",").map(Number);

test.each(SEEDS)(
  "an area made of all that the registries offer changes nothing else (seed %i)",
  async (seed) => {
    const vocabulary = vocabularyOf(api, open({ rooms: { 1: { title: "Empty" } } }).world);
    expect(vocabulary.verbs).toEqual(expect.arrayContaining(["quit", "trade", "meditate"]));
    // The files are read before the module is installed, so no rule can name its action.
    const actions = vocabulary.actions.filter((name) => name !== "meditate");
    const { area, lines } = hostileDen(seed, { ...vocabulary, actions });
    const { world, engine, guest, wait, errors } = open(area);
    const [bob, eve] = [await guest("bob"), await guest("eve")];
    await bob.send("get sword", "get chest", "get cloak", "wear cloak", "get loaf", "quest join 1");
    await engine.turn(() => {
      addCoins(bob.entity, 500);
      for (const holder of [world, bob.entity]) setFlag(holder, "paid", 1);
    });
    expect(bob.entity.descendants()).toHaveLength(5);
    await wait(1000);
    const den = world.find("/den/1");
    const before = outside(world, bob.entity);
    let understood = 0;
    for (const line of lines) {
      // The den may kill him, put him to sleep or lose its own things, and then nothing more would be tried.
      await engine.turn(() => {
        for (const path of ["/den/imp", "/den/charm"])
          world.move(world.find(path) ?? api.spawn(world, world.blueprint(path), den), den);
        world.move(bob.entity, den);
      });
      eve.heard();
      const reply = await bob.send(line);
      await wait(1100);
      understood += Number(!reply.includes(`"${line}"`));
      const cause =
        area.triggers[line.slice(1, -1)]?.script ??
        JSON.stringify(area.things.imp.rules.find(({ words }) => words === line.slice(4)));
      const now = outside(world, bob.entity);
      if (JSON.stringify(now) !== JSON.stringify(before)) expect(now, cause).toEqual(before);
      expect(bob.closed, cause).toBeUndefined();
      const hasDied = /with all that you carried/.test(reply + bob.heard());
      if (!hasDied) expect([isDens(bob.entity.outermost.path), eve.heard()], cause).toEqual([true, ""]);
    }
    expect(understood).toBeGreaterThan(0.9 * lines.length);
    expect(errors).toEqual([]);
  },
);
