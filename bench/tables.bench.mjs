// At a table: how long the computer's seats take, how long another player waits, and how well it plays Hearts.
import { setTimeout as sleep } from "node:timers/promises";
import { BUILT_IN_GAMES, runWorld, tableViewAt } from "../dist/index.js";
import { connectAll, quantile } from "./support/load.mjs";
import { startMud, using } from "./support/servers.mjs";
import { room, writeWorld } from "./support/worlds.mjs";

const TYPES = ["hearts", "liars-dice", "branch-lines"];
const MOVES = 30;
const GAMES = Number(process.env.HEARTS_GAMES ?? 200);

const world = () =>
  writeWorld({
    bench: {
      start: "hall",
      rooms: { hall: room("Hall", TYPES, { north: "porch" }), porch: room("Porch", [], { south: "hall" }) },
      things: Object.fromEntries(
        TYPES.map((game) => [game, { name: `a ${game}`, description: "Baize.", game }]),
      ),
    },
  });

async function timed(client, line) {
  const began = performance.now();
  await client.send(line);
  return performance.now() - began;
}

/** A reply holds the moves of all the computer's seats, up to the player's next turn. */
async function timeTable(type, player, bystander) {
  const replies = [];
  const waits = [];
  let line = `play ${type} against computer`;
  for (let n = 0; n < MOVES && line; n++) {
    const answered = timed(player, line).then((took) => replies.push(took));
    for (; replies.length === n; await sleep(2)) waits.push(await timed(bystander, "look"));
    await answered;
    const listed = (await player.send("moves --all")).replace(/\s+/g, " ");
    const [, move] = /You can play: (pass the .*? and the \w+ of \w+|[^,.]+)/.exec(listed) ?? [];
    line = move && `play ${move}`;
  }
  await player.send("resign");
  const slowest = Math.max(...replies);
  const wait = quantile(waits, 0.99);
  return {
    work: `three computer seats' slowest of ${replies.length} answers at ${type}`,
    figure: `${slowest.toFixed(0)} ms; meanwhile another player's p99 is ${wait.toFixed(1)} ms, of ${waits.length} looks`,
    target: "under 1 s; under 10 ms",
    met: slowest < 1000 && wait < 10,
  };
}

/** One seat is the computer's, and three guests each make any legal move. */
async function heartsAgainstRandom() {
  const hearts = BUILT_IN_GAMES.tables.find(({ type }) => type === "hearts");
  const running = await runWorld({ areas: world(), seed: 1 });
  const table = running.world.find("/bench/hearts");
  const players = [await running.join("ann"), await running.join("bob"), await running.join("eve")];
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    for (const player of players) await player.send("play hearts");
    await players[0].send("play hearts against computer");
    for (let { open } = tableViewAt(table); !hearts.judge(open); { open } = tableViewAt(table)) {
      const round = hearts.rounds[hearts.round(open)];
      const player = players[round.acting(open)[0]];
      const moves = round.moves(tableViewAt(table, player.entity));
      const { kind, args } = moves[Math.floor((await running.turn((ctx) => ctx.random())) * moves.length)];
      const reply = await player.send(`${kind} ${args.join(" ")}`);
      if (reply.refused) throw new Error(reply.text);
    }
    const { ranks } = hearts.judge(tableViewAt(table).open);
    if (ranks.indexOf(1) === players.length) wins++;
    for (const player of players) player.heard();
  }
  await running.close();
  return {
    work: `the computer at Hearts, in ${GAMES} seeded games against three random players`,
    figure: `wins ${((100 * wins) / GAMES).toFixed(1)}% alone (${wins})`,
    target: "at least 60%",
    met: wins >= 0.6 * GAMES,
  };
}

export default async function measure() {
  const rows = await using(startMud("--scratch", "--no-rate-limit", "--areas", world()), async ({ port }) => {
    const [player, bystander] = await connectAll(port, 2, (i) =>
      i ? ["guest bob", "north"] : ["guest ann"],
    );
    const timings = [];
    for (const type of TYPES) timings.push(await timeTable(type, player, bystander));
    return timings;
  });
  return GAMES ? [...rows, await heartsAgainstRandom()] : rows;
}
