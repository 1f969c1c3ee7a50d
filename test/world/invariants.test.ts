import fc from "fast-check";
import { expect, test } from "vitest";
import { contextOf } from "../../src/ospec/context.js";
import { rowOf } from "../../src/world/changes.js";
import { expectLoggedError } from "../support/logged-errors.js";
import { openWorld } from "../support/world.js";

const snapshot = (world) =>
  [...world.entities()]
    .sort((a, b) => a.id - b.id)
    .map((entity) =>
      JSON.stringify([
        { ...rowOf(entity), blueprint: entity.path },
        [...entity.contents].map(({ id }) => id),
        entity.load,
      ]),
    );

const name = fc.constantFrom(
  ..."satchel purse penny crate bottle cup nail nails bead key safe all it me here ann ben dog satchel.purse 2.nail satchel.i (cup,purse) hatch".split(
    " ",
  ),
);
const command = fc.oneof(
  fc
    .tuple(fc.constantFrom("get", "get", "drop", "open", "close", "lock", "unlock", "look"), name)
    .map((words) => words.join(" ")),
  fc
    .tuple(fc.constantFrom("put X in Y", "put X in Y", "give X to Y", "get X from Y"), name, name)
    .map(([form, x, y]) => form.replace("X", x).replace("Y", y)),
  fc.constantFrom("up", "down", "1", "2"),
);

test("no run of commands loses, copies or loops a thing, and a refused one changes nothing", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.boolean(), command), { minLength: 60, maxLength: 60 }),
      async (script) => {
        const { world, guest, builder, errors } = openWorld();
        const players = [await builder("ann"), await guest("ben")];
        for (const player of players) await player.send("north");
        const everything = [...world.entities()].map(({ id }) => id).sort();
        for (const [second, line] of script) {
          const player = players[Number(second)];
          const [before, context] = [snapshot(world), contextOf(player.entity)];
          await player.send(line);
          if (!player.outputs.at(-1).refused) continue;
          expect(snapshot(world)).toEqual(before);
          // Another player may have taken the end of the context away.
          expect(context.startsWith(contextOf(player.entity)) || contextOf(player.entity) === "here").toBe(
            true,
          );
        }
        const outermost = [...world.entities()].filter((entity) => !entity.env && !entity.isClone);
        const found = outermost.flatMap((room) => [room, ...room.descendants()]);
        expect(found.map(({ id }) => id).sort()).toEqual(everything);
        for (const entity of found)
          expect(entity.load).toBe([...entity.contents].reduce((sum, inner) => sum + inner.weight, 0));
        expect(errors).toEqual([]);
      },
    ),
    { seed: 4, numRuns: 25 },
  );
});

test("a turn that throws leaves the world exactly as it was", async () => {
  const { world, engine, guest } = openWorld();
  const ann = await guest("ann");
  const before = snapshot(world);
  const find = (key) => world.find(`/yard/${key}`);
  expectLoggedError(/cannot go inside itself/);
  const wreck = engine.turn(() => {
    world.move(find("nail"), find("purse"));
    world.move(find("satchel"), ann.entity);
    world.rebase(find("penny"), { ...find("dog").blueprint, weight: 2.5 });
    world.destroy(find("crate"));
    world.create(find("key").blueprint, find("cup"));
    world.park(ann.entity);
    world.move(find("satchel"), find("purse"));
  });
  await expect(wreck).rejects.toThrow("cannot go inside itself");
  expect(snapshot(world)).toEqual(before);
  expect(world.users()).toEqual([ann.entity]);
});

test("the world cannot change outside a transaction", () => {
  const { world } = openWorld();
  expect(() => world.move(world.find("/yard/pear"), world.find("/yard/basket"))).toThrow(
    "inside a transaction",
  );
  expect(world.find("/yard/pear").env).toBe(world.startRoom);
});

test("a crowded room's index of names follows moves, undoing and changes of blueprint", async () => {
  const { world, engine, builder } = openWorld();
  const ann = await builder("ann");
  const shed = world.find("/yard/shed");
  const nails = async () => (await ann.send("expand nail")).split("\n");
  const scanned = () =>
    [...shed.contents].filter(({ blueprint }) => blueprint.ids.includes("nail")).map(({ path }) => path);
  await engine.turn(() => {
    for (let i = 0; i < 20; i++) world.create(world.blueprint("/yard/nail"), shed);
  });
  await ann.send("north", "get second nail", "drop nail");
  expect(await nails()).toEqual(scanned());
  expectLoggedError(/undo/);
  const undone = engine.turn(() => {
    world.move(world.find("/yard/nail"), ann.entity);
    throw new Error("undo");
  });
  await expect(undone).rejects.toThrow("undo");
  expect(await nails()).toEqual(scanned());
  await engine.turn(() => world.rebase(world.find("/yard/key"), world.blueprint("/yard/nail")));
  expect(await nails()).toEqual(scanned());
  expect(scanned()).toHaveLength(24);
});
