// A soak on loopback: `node bench/soak.mjs [MINUTES]`, 20 by default, after `npm run build`.
// Players come and go, fight, trade and set off triggers. The world is reloaded, games are played,
// and three clients misbehave throughout.
// It passes if the server lives, logs no error, ends with a flat heap, and still has every thing exactly once.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeLivingWorld } from "./support/living.mjs";
import { connectAll, median, nameFor, quantile } from "./support/load.mjs";
import { BIN, startMud } from "./support/servers.mjs";
import { temporaryFolder } from "./support/worlds.mjs";

const MINUTES = Number(process.argv[2] ?? 20);
const [ZONES, VISITORS, MEMBERS, TRADERS, PEARS] = [10, 100, 20, 2, 200];
const BOARDS = ["tictactoe", "connect-four", "reversi", "morris"];
const TABLES = 2;
const PASSWORD = "a long enough password";
const WANDERING = [
  "north",
  "south",
  "east",
  "west",
  "look",
  "get all",
  "drop all",
  "get pear",
  "put pear in sack",
  "get all from sack",
  "close sack",
  "open sack",
  "drop sack.pear",
  "put sack in sack",
  "kill warden",
  "flee",
  "loot",
  "pray",
  "inventory",
  "say Good morning.",
  "map",
  "look unicorn",
  "1",
  "chat Anyone about?",
];

let seed = 1;
const random = (below) => {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % below;
};
const pick = (items) => items[random(items.length)];

const areas = writeLivingWorld(ZONES);
const gateFile = join(areas, "gate.yaml");
const gate = JSON.parse(readFileSync(gateFile, "utf8"));
for (const [i, type] of [...BOARDS, ...Array(TABLES).fill("hearts")].entries()) {
  gate.things[`board${i}`] = {
    name: `a board${i}`,
    description: "Wood.",
    fixed: true,
    game: { type, level: "easy" },
  };
  gate.rooms.gate.contents.push(`board${i}`);
}
// Nothing sells or resets these, so their number must never change.
gate.things.pear = { name: "a pear" };
gate.things.sack = { name: "a sack", container: { open: true } };
for (let zone = 0; zone < ZONES; zone++) {
  const contents = ["pear", "sack"].map((thing) => ({ thing, count: PEARS / 2 }));
  gate.rooms[`store${zone}`] = { title: "A Store", contents, exits: { east: `/${zone}-zone/${zone * 100}` } };
  gate.rooms.gate.exits[`store${zone}`] = `store${zone}`;
}
// The wardens of the zones are too strong for a new character, so these are what gets killed.
const pit = {
  title: "The Pit",
  reset: "10s",
  rooms: { pit: { title: "The Pit", contents: [{ thing: "rat", count: 5 }] } },
  things: { rat: { name: "a rat", living: true, stats: { level: 1, hp: 1, armour: -10 } } },
};
gate.rooms.gate.exits.pit = "/pit/pit";
pit.rooms.pit.exits = { out: "/gate/gate" };
writeFileSync(join(areas, "pit.yaml"), JSON.stringify(pit));
writeFileSync(gateFile, JSON.stringify(gate));
const world = ["--areas", areas, "--data", join(temporaryFolder(), "data")];
// The limits on commands stay on, since the flooder is there to meet them.
const flags = [...world, "--log-level", "error"];

let server = await startMud(...flags);
const counts = {
  commands: 0,
  visits: 0,
  reloads: 0,
  games: 0,
  cards: 0,
  trades: 0,
  huntsWithKills: 0,
  reconnections: 0,
};
const latencies = [];
let logins = 0;
/** Each comes from a loopback address of its own, as players do. Guests at one address would share one rate limit. */
function nextAddress() {
  logins++;
  return `127.1.${(logins >> 7) % 256}.${1 + (logins % 128)}`;
}
const logIn = async (...lines) => (await connectAll(server.port, 1, () => lines, nextAddress()))[0];
const census = async (builder) =>
  (await builder.send('expand --context "" --stale /gate/pear,/gate/sack'))
    .match(/\/gate\/\w+#\d+/g)
    .sort()
    .join();

for (const name of ["keeper", ...Array.from({ length: MEMBERS }, (_, i) => `member${nameFor(i)}`)])
  (await logIn(`create ${name} ${PASSWORD}`)).close();
execFileSync(process.execPath, [BIN, "account", "role", "keeper", "builder", ...world]);
const keeper = await logIn(`connect keeper ${PASSWORD}`);
const atStart = await census(keeper);
const deadline = Date.now() + MINUTES * 60_000;
const repeatedly = async (work) => {
  while (Date.now() < deadline) await work();
};

async function visit(login) {
  const player = await logIn(login, `store${random(ZONES)}`, "get pear", "get sack", "east");
  for (let left = 20 + random(200); left && Date.now() < deadline; left--) {
    const sent = performance.now();
    await player.send(pick(WANDERING));
    latencies.push(performance.now() - sent);
    counts.commands++;
    await sleep(random(300));
  }
  if (random(2)) await player.send("quit").catch(() => {});
  player.close();
  counts.visits++;
}

/** Leaves between hunts, since a room is not reset while it is watched. */
async function hunt() {
  const player = await logIn(newGuest(), "pit");
  for (let left = 5; left; left--) {
    await player.send("kill rat");
    await sleep(4000);
    await player.send("loot");
  }
  if (!/You have 0 experience/.test(await player.send("score"))) counts.huntsWithKills++;
  await player.send("quit").catch(() => {});
  player.close();
  await sleep(12_000);
}

async function playGames(board) {
  const player = await logIn(`guest gamer${nameFor(board)}`, `look board${board}`);
  await repeatedly(async () => {
    await player.send(`play board${board} against computer`);
    for (let left = 30; left; left--) {
      const moves = (await player.send("moves")).match(/\b(?:c:\d+:\d+|column:\d+)\b/g);
      if (!moves) break;
      await player.send(`play ${pick(moves)}`);
      await sleep(200);
    }
    await player.send("resign");
    counts.games++;
    await sleep(200);
  });
  player.close();
}

async function playCards(table) {
  const player = await logIn(`guest gamer${nameFor(table)}`);
  await repeatedly(async () => {
    const hand = /Your hand: (.*?)\./s.exec(await player.send(`look board${table}.hand`))?.[1].split(/\s+/);
    const isPassing = /can pass/.test(await player.send("moves"));
    const move = !hand
      ? `board${table} against computer`
      : isPassing
        ? `pass ${hand.slice(0, 3).join(" ")}`
        : pick(hand);
    if (/You play/.test(await player.send(`play ${move}`))) counts.cards++;
    await sleep(300);
  });
  player.close();
}

async function trade(pair) {
  const names = [0, 1].map((side) => `trader${nameFor(2 * pair + side)}`);
  const players = await Promise.all(names.map((name) => logIn(`guest ${name}`, "buy apple", `store${pair}`)));
  await repeatedly(async () => {
    for (const [side, goods] of ["apple", "5 coins"].entries())
      await players[side].send(`trade ${goods} with ${names[1 - side]}`);
    for (const player of players)
      if (/You trade with/.test(await player.send("trade accept"))) counts.trades++;
    players.reverse();
    names.reverse();
    await sleep(500);
  });
  for (const player of players) player.close();
}

async function reload() {
  gate.things.pear.description = `Red on ${++counts.reloads} sides.`;
  writeFileSync(gateFile, JSON.stringify(gate));
  const reply = await keeper.send(random(2) ? "reload" : "reload --update");
  if (!/changed/i.test(reply)) throw new Error(`A reload was answered with: ${reply}`);
  await sleep(10_000);
}

/** Sends a chunk every 20 ms while the link takes it, and comes back whenever it is cut off. */
async function misbehave(login, chunk, reads) {
  const socket = connect(server.port, "127.0.0.1").on("error", () => {});
  if (reads) socket.resume();
  socket.write(login);
  for (
    const end = Math.min(deadline, Date.now() + 60_000);
    !socket.destroyed && Date.now() < end;
    await sleep(20)
  ) {
    if (!socket.writableNeedDrain) socket.write(chunk());
  }
  socket.resetAndDestroy();
  counts.reconnections++;
  await sleep(1000);
}

const heaps = [];
async function sample() {
  await sleep(Math.min(15_000, MINUTES * 1500));
  heaps.push(await server.usage(true));
}

let guests = 0;
const newGuest = () => `guest ${nameFor(guests++)}`;
await Promise.all([
  ...Array.from({ length: VISITORS }, () => repeatedly(() => visit(newGuest()))),
  ...Array.from({ length: MEMBERS }, (_, i) =>
    repeatedly(() => visit(`connect member${nameFor(i)} ${PASSWORD}`)),
  ),
  ...BOARDS.map((_, i) => playGames(i)),
  ...Array.from({ length: TABLES }, (_, i) => playCards(BOARDS.length + i)),
  ...Array.from({ length: TRADERS }, (_, i) => trade(i)),
  repeatedly(hunt),
  repeatedly(reload),
  repeatedly(sample),
  repeatedly(() =>
    misbehave(`${newGuest()}\r\nstore9\r\n`, () => "get all\r\ndrop all\r\n".repeat(200), true),
  ),
  repeatedly(() => misbehave(`${newGuest()}\r\nz1\r\n`, () => "help\r\n".repeat(20), false)),
  repeatedly(() =>
    misbehave(
      `${newGuest()}\r\nz2\r\n`,
      () => Buffer.from(Array.from({ length: 500 }, () => random(256))),
      true,
    ),
  ),
]);

const atEnd = await census(keeper);
const [lived, errors] = [
  server.isRunning(),
  server
    .log()
    .split("\n")
    .filter((line) => /error/i.test(line)),
];
await server.stop("SIGKILL");
server = await startMud(...flags);
const afterRestart = await census(await logIn(`connect keeper ${PASSWORD}`));
await server.stop();

// The first quarter is left out, as caches fill in it.
const quarter = (index, key) =>
  median(
    heaps.slice((heaps.length * index) / 4, (heaps.length * (index + 1)) / 4).map((usage) => usage[key]),
  );
const quarters = (key) => [1, 2, 3].map((index) => quarter(index, key).toFixed(1)).join(", ");
const verdicts = {
  "no crash and no error logged": lived && !errors.length,
  "the heap is flat, within 10%": quarter(3, "heapMb") <= 1.1 * quarter(1, "heapMb"),
  "there were kills, trades and cards": Math.min(counts.huntsWithKills, counts.trades, counts.cards) > 0,
  "every thing is there once": atEnd === atStart,
  "and still is after a kill and a restart": afterRestart === atStart,
};
console.log(`${MINUTES} minutes, ${atStart.split(",").length} things:`, counts);
console.log(
  `Honest players' latency: median ${median(latencies).toFixed(1)} ms, p99 ${quantile(latencies, 0.99).toFixed(1)} ms`,
);
console.log(`In the last three quarters: heap ${quarters("heapMb")} MB; resident ${quarters("rssMb")} MB`);
for (const [claim, holds] of Object.entries(verdicts)) console.log(`${holds ? "ok  " : "FAIL"} ${claim}`);
for (const error of errors.slice(0, 5)) console.log(error);
process.exit(Object.values(verdicts).every(Boolean) ? 0 : 1);
