// A player who looks for a sequence of lines that gains something each time that it is typed, with the clock stopped.
// It knows the verbs and sees what is at hand, but is told of no fault.

import {
  clonesOf,
  coinsOf,
  copyAround,
  GUEST,
  pileValue,
  questsOf,
  savedField,
} from "../../../../src/unstable.js";

const BANKED = savedField("banked");
const EXPERIENCE = savedField("experience");
/** More than any generated world has of anything, and than a guest has coins to start with. */
const REPEATS = 120;
const PURSE = 5000;
/** Not lines: the guest leaves, and a new one comes from the same address. */
const RECONNECT = "(reconnect)";

const wordFor = (thing) => thing.blueprint.ids[0];

function movesWith(thing, who, other) {
  const { blueprint, env } = thing;
  const word = wordFor(thing);
  if (thing.isPlayer) return [];
  if (blueprint.shop) {
    const secondHand = [...thing.contents].map(wordFor);
    const endless = (blueprint.shop.sells ?? []).map((path) => path.split("/").at(-1));
    return [...endless, ...secondHand].map((ware) => `buy ${ware} from ${word}`);
  }
  if (thing.isLiving) return blueprint.stats ? [`kill ${word}`] : [];
  if (blueprint.fixed) return blueprint.rules ? [`pull ${word}`] : [];
  const uses = [blueprint.edible && `eat ${word}`, blueprint.liquid && `drink ${word}`].filter(Boolean);
  if (env.isLiving && env !== who) return [];
  if (env.isRoom) {
    const pets = [...env.occupants].filter((each) => each.blueprint.cost !== undefined);
    return [`get here.${word}`, ...uses, ...pets.map((pet) => `order ${wordFor(pet)} get ${word}`)];
  }
  if (env !== who) return [`get ${word} from ${wordFor(env)}`];
  return [
    ...uses,
    `sell ${word}`,
    `drop ${word}`,
    `east|drop ${word}|west`,
    `give ${word} to reeve`,
    `give ${word} to ${other}`,
    `put ${word} in sack`,
  ];
}

/** Each move is a line, or several with `|` between them, and ends in the room where it began. */
function movesOf(who, other) {
  const { world } = who;
  const atHand = who.outermost.descendants().filter((thing) => {
    const owner = thing.holders().find((holder) => holder.isLiving);
    return !owner || owner === who;
  });
  const quests = [...world.definitions.areas.values()].flatMap((area) => area.quests ?? []);
  const joined = questsOf(who).map(({ id }) => id);
  const coins = Math.min(coinsOf(who), 100);
  const withThings = atHand.flatMap((thing) => movesWith(thing, who, other));
  if (copyAround(who) !== undefined) return new Set(withThings.filter((move) => !move.includes("|")));
  return new Set([
    ...withThings,
    ...quests.map(({ id, title }) => `quest ${joined.includes(id) ? "leave" : "join"} ${title}`),
    ...(joined.length ? ["north|south"] : []),
    ...(coins ? [`give ${coins} coins to ${other}`, `deposit ${coins}`] : []),
    ...(who.get(BANKED) ? ["withdraw all"] : []),
  ]);
}

/** What outlasts a guest or a copy. Corpses and piles are not counted as things, nor is what a character has or is. */
function wealthIn(world) {
  const wealth = { coins: 0, experience: 0, things: 0 };
  for (const each of world.entities()) {
    if (copyAround(each) !== undefined) continue;
    if (each.isPlayer && !each.get(GUEST)) {
      wealth.coins += coinsOf(each) + (each.get(BANKED) ?? 0);
      wealth.experience += each.get(EXPERIENCE) ?? 0;
    } else if (each.blueprint.path === "/-/coins") wealth.coins += pileValue(each);
    else if (each.isClone && !each.isLiving && !each.blueprint.path.startsWith("/-/") && !isGivenAway(each))
      wealth.things += each.holders().some((holder) => holder.blueprint.shop || holder.get(GUEST)) ? 0 : 1;
  }
  return wealth;
}

/** Whether it comes with a ware for which its builder asks nothing. */
function isGivenAway({ world, blueprint: { path } }) {
  const holds = (outer) =>
    outer.path === path || (outer.contents ?? []).some(({ thing }) => holds(world.blueprint(thing)));
  return [...world.definitions.blueprints.values()].some((each) => each.cost === 0 && holds(each));
}

/** The cellar has its own of everything, and so has each copy of it. */
const fromMarket = (world, path) =>
  [...clonesOf(world, path, undefined)].filter(({ outermost }) => outermost.name !== "Cellar");

/** What grew. Whatever costs coins comes to an end when they do. */
const gainOf = (before, after) =>
  after.coins < before.coins ? undefined : Object.keys(after).find((kind) => after[kind] > before[kind]);

/** Returns what it found: each cycle that pays, and each thing that goes home of which there came to be two. */
export async function search({ world, engine, guest, wait }, random, tries) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const players = { ada: await guest("ada"), bo: await guest("bo"), guest: await guest("visitor") };
  const { ada, bo } = players;
  // These two stand for accounts, without the time that it takes to hash a password.
  await engine.turn(() => [ada, bo].map(({ entity }) => world.set(entity, GUEST, undefined)));
  const hasCellar = world.definitions.areas.has("/cellar");
  const found = new Set();
  const timesTried = new Map();

  async function play(name, move) {
    if (move !== RECONNECT) return players[name].send(...move.split("|"));
    players.guest.connection.disconnect();
    await engine.settled();
    // The guest's copies end in a turn of their own, which is due at once.
    if (hasCellar) await wait(0);
    players.guest = await guest("visitor");
  }

  /** Prefers what the last move made possible, and then what it has tried least. */
  async function improvise(name, length) {
    const moves = [];
    let before = new Set();
    for (let left = length; left > 0; left--) {
      const now = movesOf(players[name].entity, name === "ada" ? "bo" : "ada");
      const fresh = [...now].filter((move) => !before.has(move));
      const choices = fresh.length && random() < 0.8 ? fresh : [...now];
      if (!choices.length) break;
      const count = (move) => timesTried.get(`${name} ${moves.at(-1)} ${move}`) ?? 0;
      const [move] = [pick(choices), pick(choices), pick(choices)].sort((a, b) => count(a) - count(b));
      timesTried.set(`${name} ${moves.at(-1)} ${move}`, count(move) + 1);
      await play(name, move);
      moves.push(move);
      before = now;
    }
    return moves;
  }

  /** Some rounds begin with a visit to the cellar. Each ends in the market, and a guest's ends with a new guest. */
  async function playRound(name) {
    const moves = [];
    const add = async (move) => {
      await play(name, move);
      moves.push(move);
    };
    if (hasCellar && random() < 0.4) {
      await add("down");
      moves.push(...(await improvise(name, pick([1, 2, 3]))));
      await add("up");
    }
    moves.push(...(await improvise(name, pick(moves.length ? [1, 2] : [1, 2, 3, 3, 4, 5]))));
    if (name === "guest") await add(RECONNECT);
    return moves;
  }

  /** The first time round may only set the scene, so it is the repeats that have to gain. */
  async function paysForEver(name, moves) {
    let gain = "";
    for (let round = 0; round < REPEATS; round++) {
      const before = wealthIn(world);
      for (const move of moves) await play(name, move);
      gain = gainOf(before, wealthIn(world));
      if (!gain) break;
    }
    return gain;
  }

  /** Between tries, Ada's hands are emptied and time passes with no one in the market, so that it is restocked. */
  async function startAfresh() {
    for (const player of Object.values(players))
      await player.send(...questsOf(player.entity).map(({ title }) => `quest leave ${title}`), "north");
    await wait(600_000);
    for (const { path, goesHome } of world.definitions.blueprints.values())
      if (goesHome && fromMarket(world, path).length > 1) found.add(`a second ${path}`);
    await engine.turn(() => {
      for (const { entity } of [ada, bo]) for (const thing of [...entity.contents]) world.destroy(thing);
      world.set(ada.entity, savedField("coins"), PURSE);
    });
    await wait(120_000);
    for (const player of Object.values(players)) await player.send("south");
  }

  for (let attempt = 0; attempt < tries && !found.size; attempt++) {
    if (attempt % 6 === 0) await startAfresh();
    const name = pick(["ada", "ada", "ada", "guest"]);
    const moves = await playRound(name);
    const gain = await paysForEver(name, moves);
    if (gain) found.add(`${gain} for ${name}: ${moves.join("; ")}`);
  }
  return [...found];
}
