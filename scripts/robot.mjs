// Plays an ordinary player through every room of a world, speaking, taking and fighting, and counts what goes wrong.
// Usage, after `npm run build`: node scripts/robot.mjs AREAS [SEED]
import { healthOf, runWorld, travel } from "ospec-mud/unstable";

const [areas, seed = "1"] = process.argv.slice(2);
if (!areas) {
  console.error("Usage: node scripts/robot.mjs AREAS [SEED]");
  process.exit(2);
}

const counts = { rooms: 0, commands: 0, fights: 0, deaths: 0, errors: 0, undone: 0, stopped: 0, warnings: 0 };
const log = {
  info() {},
  warn(category, message) {
    const kind =
      category !== "triggers" ? "undone" : message.includes("was stopped") ? "stopped" : "warnings";
    counts[kind]++;
    console.error(message);
  },
  error(_, message, details) {
    counts.errors++;
    console.error("ERROR", message, details);
  },
};

let state = Number(seed);
function pick(choices) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return choices[Math.floor((state / 2 ** 32) * choices.length)];
}

const game = await runWorld({ areas, seed: Number(seed), log });
const { world } = game;
const triggers = new Map(
  [...world.definitions.areas.values()]
    .flatMap((area) => area.triggers ?? [])
    .map((each) => [each.key, each]),
);
const rooms = [...world.entities()].filter(({ isRoom }) => isRoom);
let robot = await game.join("Robot");

async function type(line) {
  if (robot.prompt === undefined) robot = await game.join("Robot");
  counts.commands++;
  const { events } = await robot.send(line);
  if (events.some((event) => event.type === "attack")) counts.fights++;
}

const nameOf = (thing) => thing?.blueprint.ids.find((id) => /^[a-z]+$/.test(id)) ?? "nothing";

/** The words and commands that the triggers here are waiting for. */
const cuesIn = (room) =>
  [room, ...room.contents, ...robot.entity.contents]
    .flatMap(({ blueprint }) => (blueprint.attach || []).map((key) => triggers.get(key)?.argument))
    .filter((cue) => cue && cue !== "*" && !/^(?:q|password)/.test(cue));

async function visit(room) {
  await game.turn((ctx) => travel(ctx.as(robot.entity), room));
  counts.rooms++;
  const cues = cuesIn(room);
  const character = pick([...room.occupants].filter(({ isPlayer }) => !isPlayer));
  await type(`say ${pick(cues) ?? "hello"}`);
  for (const cue of cues.slice(0, 5)) await type(`${cue.split(" ")[0]} ${nameOf(pick([...room.contents]))}`);
  if (room.contents.size > room.occupants.size) await type("get all");
  const carried = nameOf(pick([...robot.entity.contents]));
  if (robot.entity.contents.size)
    await type(
      character
        ? `give 1 ${carried} to 1 ${nameOf(character)}`
        : `${pick(["wear", "remove", "eat", "drop"])} ${carried}`,
    );
  if (robot.entity.contents.size > 10) await type("drop all");
  if (character) {
    await type(`kill ${nameOf(character)} 1`);
    await game.wait(4000);
  }
  await type(pick(room.exits ?? [])?.name ?? "look");
  await game.wait(500);
  counts.deaths += robot
    .heard()
    .events.filter(({ type, actor }) => type === "death" && actor?.name === "Robot").length;
  if (healthOf(robot.entity) < 0.2) await type("flee");
}

for (const room of rooms) {
  await visit(room).catch((error) => log.error("robot", `In ${room.path}:`, error));
}
await game.close();
console.log(
  `Entered ${counts.rooms} of ${rooms.length} rooms, with ${counts.commands} commands, ${counts.fights} fights and ${counts.deaths} deaths.`,
);
console.log(
  `Engine errors: ${counts.errors}. Turns undone: ${counts.undone}. Scripts stopped: ${counts.stopped}. Other faults of scripts: ${counts.warnings}.`,
);
process.exit(counts.errors ? 1 : 0);
