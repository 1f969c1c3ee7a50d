import { expect, test } from "vitest";
import { createEngine } from "../../../../src/host/engine.js";
import { plain } from "../../../../src/text/markup.js";
import { restore, rowOf } from "../../../../src/world/changes.js";
import { World } from "../../../../src/world/world.js";
import { openWorld } from "../../../support/world.js";

/** Logs Ada in as a character that is no guest, and returns all that she is shown on arrival. */
async function arrive(engine, abilities = {}) {
  const texts = [];
  const client = {
    address: "test",
    deliver: ({ text }) => texts.push(plain(text)),
    close() {},
    ...abilities,
  };
  await engine.connect(client, { name: "Ada" }).idle();
  return texts.join("\n");
}

/** An engine on what a store would have kept of the world, had the server been killed now. */
function restarted({ world }) {
  const copy = new World();
  const entities = JSON.parse(JSON.stringify([...world.entities()].map(rowOf)));
  restore(copy, {
    counter: world.counter,
    definitions: world.definitions,
    entities,
    destroyed: [],
    records: [],
  });
  return createEngine({ world: copy, scratch: true });
}

test("a tell that was missed while a link was down outlasts a crash, and is given once", async () => {
  const game = openWorld();
  await arrive(game.engine, { isLinkDown: true });
  const bob = await game.guest("Bob");
  expect(await bob.send("tell ada The key is in the pot.")).toContain("link is down");
  const second = restarted(game.engine);
  expect(await arrive(second)).toContain('Bob told you, "The key is in the pot."');
  const third = restarted(second);
  expect(await arrive(third)).not.toContain("Bob told you");
  await Promise.all([second.stop(), third.stop()]);
});
