// Random play in the world that ships, after every turn of which each client must hold what a new one would be sent.
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { FEEDS } from "../../src/commands/feed.js";
import { textPanel } from "../../src/commands/state-feed.js";
import { seededRandom } from "../../src/engine/random.js";
import { RECIPIENT } from "../../src/engine/recipient.js";
import { lastingAddressOf } from "../../src/ospec/address.js";
import { speaking } from "../../src/text/language.js";
import { doorsOf, everythingSeen } from "../../src/world/sight.js";
import { connect, openWorld } from "../support/world.js";

const AREAS = fileURLToPath(new URL("../../areas", import.meta.url));
const TURNS = 200;

/** Takes messages in as a client does. `Char.Items` sends changes to lists, and the rest are sent whole. */
function take(held, messages) {
  for (const [name, value] of JSON.parse(JSON.stringify(messages))) {
    if (!name.startsWith("Char.Items.")) held[name] = value;
    else if (value.items)
      held[`Char.Items ${value.location}`] = Object.fromEntries(value.items.map((item) => [item.id, item]));
    else if (name.endsWith("Remove")) delete held[`Char.Items ${value.location}`][value.item.id];
    else held[`Char.Items ${value.location}`][value.item.id] = value.item;
  }
  return held;
}

/** Reads the whole world, as a module's panel might. */
const census = textPanel("Census", ({ world }) => ({
  title: "Everyone",
  text: world
    .users()
    .map((user) => `${user.name} has ${user.load} in ${user.outermost.name}`)
    .join("\n"),
}));

function commandsIn(menu) {
  return (menu?.items ?? []).flatMap((item) => (item.isDraft ? [] : (item.command ?? commandsIn(item))));
}

/** Each starts where there is a shop and a fight, games, or a locked door and the dark. */
test.each([
  [1, ["/gone/chandlery", "/gone/shingle", "/gone/dunes"]],
  [2, ["/games/long-room", "/games/card-room"]],
  [3, ["/inn/kitchen", "/inn/cellar", "/flats/deck", "/office/counter"]],
])(
  "every feed of state stays true through random play (seed %i)",
  async (seed, paths) => {
    const { engine, world, wait, errors } = openWorld(AREAS, { seed });
    engine.install({ name: "census", setup: (api) => api.add(FEEDS, census) });
    const random = seededRandom(seed);
    const any = (list) => list[Math.floor(random() * list.length)];
    const feeds = world
      .registry(FEEDS)
      .all()
      .filter(({ isState, isDue }) => isState || isDue);
    const names = feeds.map(({ name }) => name);
    const join = async (login) =>
      Object.assign(await connect(engine, login, { feeds: new Set(names), links: true }), {
        login,
        held: {},
      });
    const players = [];
    for (const login of ["guest ann", "guest bob", "guest cy", "builder dee"])
      players.push(await join(login));
    const moveSilently = (who) => engine.turn(() => world.move(who, world.find(any(paths))));
    for (const { entity } of players) await moveSilently(entity);

    function lineFor({ entity: who, connection, held }) {
      const room = who.outermost;
      const thing = any([...everythingSeen(who, room), ...doorsOf(who, room)]) ?? room;
      const choices = [
        () => any(commandsIn(connection.menu(lastingAddressOf(who, thing)))),
        () => any(commandsIn(connection.menu(lastingAddressOf(who, thing)))),
        () =>
          any(held["Game.State"]?.actions.filter(({ command }) => !/computer/.test(command)) ?? [])?.command,
        () => any(held["Room.Shop"]?.wares ?? [])?.command,
        () => `walk ${any(room.exits ?? [])?.name}`,
        () =>
          any(["get all", "drop all", "wear all", "rest", "stand", "flee", "accept", "kill crab", "search"]),
        () => any(["get all; look; drop all", "class mage", `play against ${any(players).entity.name}`]),
        () =>
          who.isBuilder && any(["invisible", "visible", "clone /gone/torch", "reset", "clone /gone/crab"]),
      ];
      return any(choices)() || lineFor({ entity: who, connection, held });
    }

    const story = [];
    const changes = Object.fromEntries(names.map((name) => [name, 0]));
    for (let turn = 0; turn < TURNS; turn++) {
      const at = Math.floor(random() * players.length);
      const player = players[at];
      const chance = random();
      const step =
        chance < 0.08 ? "wait" : chance < 0.13 ? "move" : chance < 0.15 ? "return" : lineFor(player);
      story.push(`${player.login}: ${step}`);
      // What changes all the time is looked at each second, so the clock moves by whole seconds.
      if (step === "wait") await wait(any([2000, 7000, 7000, 80_000]));
      else if (step === "move") await moveSilently(player.entity);
      else if (step === "return") {
        player.connection.disconnect();
        await engine.settled();
        players[at] = await join(player.login);
      } else player.connection.input(step);
      await engine.settled();
      for (const { entity, outputs, held, login } of players) {
        const messages = outputs.splice(0).flatMap(({ data = [] }) => data);
        for (const [name] of messages) changes[names.find((feed) => name.startsWith(feed))]++;
        take(held, messages);
        const recipient = entity.get(RECIPIENT);
        const afresh = speaking(world, () => feeds.flatMap((feed) => [...feed.open()(recipient.viewer, [])]));
        const wanted = take({}, afresh);
        for (const name of new Set([...Object.keys(wanted), ...Object.keys(held)])) {
          // A client is not told to forget the list of a container that it no longer carries.
          if (name.startsWith("Char.Items rep") && !wanted[name]) continue;
          const where = `${name} of ${login}, after ${story.slice(-4).join(", ")}`;
          expect(held[name] ?? null, where).toEqual(wanted[name] ?? null);
        }
      }
    }
    expect(errors).toEqual([]);
    for (const name of ["Nearby.Things", "Nearby.Map", "Char.Items", "Panel.Census"])
      expect(changes[name], name).toBeGreaterThan(10);
  },
  30_000,
);
