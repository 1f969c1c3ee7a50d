// Makes legal input that tries to pile things up: growing text, deep nesting and long lists.
import { connect } from "node:net";

export function chance(seed) {
  let state = seed;
  const upTo = (most) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return 1 + Math.floor((state / 2 ** 32) * most);
  };
  return { upTo, pick: (choices) => choices[upTo(choices.length) - 1] };
}

const GO_AHEAD = Buffer.of(255, 249);
const GMCP_ON = Buffer.of(255, 253, 201);

/** One area file, as JSON. Each room but the first holds characters whose rules set each other off. */
export function hostileArea(seed) {
  const { upTo, pick } = chance(seed);
  const echo = () => pick(["{words}! ", "{words}{flag me.n}", "{context} {words} "]).repeat(1 + upTo(40));
  const step = () =>
    pick([
      () => ({ say: echo() }),
      () => ({ "tell-room": echo().repeat(upTo(50)) }),
      () => ({ run: `say ${echo()}` }),
      () => ({ wait: "1s" }),
      () => ({ count: ["me.n + 999999999", `world.n${upTo(9)}`] }),
      () => ({ clone: { thing: "crate", to: "here", limit: 20 } }),
      () => ({ run: "get all" }),
      () => ({ run: "drop all" }),
    ])();
  const rule = (on) => ({
    on,
    by: "anyone",
    continue: true,
    do: [...Array.from({ length: upTo(4) }, step), { say: "{me}".repeat(upTo(200)) }],
  });
  const things = {
    coin: { name: "a coin" },
    pebble: { name: "a pebble" },
    backpack: { name: "a backpack", container: true },
    crate: { name: "a crate", container: true, contents: [{ thing: "coin", count: 20 }] },
  };
  let nest = [{ thing: "coin", count: 900 }];
  for (let depth = 0; depth < 90; depth++) {
    things[`pack-${depth}`] = { name: "a backpack", container: true, contents: nest };
    nest = [`pack-${depth}`];
  }
  const rooms = {};
  for (let n = 0; n < 6; n++) {
    things[`parrot-${n}`] = {
      name: "a parrot",
      living: true,
      rules: [rule("say"), rule("say"), rule(["say", "take", "enter"])],
    };
    const parrots = n ? [{ thing: `parrot-${n}`, count: 1 + upTo(4) }] : [];
    const contents = [...nest, ...nest, "pebble", { thing: "coin", count: 200 }, ...parrots];
    rooms[`room-${n}`] = {
      title: `Room ${n}`,
      exits: { north: `room-${(n + 1) % 6}`, south: `room-${(n + 5) % 6}` },
      contents,
    };
  }
  rooms.porch = { title: "The Porch", exits: { north: "room-0" } };
  return JSON.stringify({ start: "porch", rooms, things });
}

/** An endless supply of lines. */
export function hostileLines(seed) {
  const { upTo, pick } = chance(seed);
  const list = (word, joint) =>
    Array.from({ length: upTo(8000 / (word.length + joint.length) - 9) }, () => word).join(joint);
  const nested = (depth) => `${"(".repeat(depth)}all,here.all${").all".repeat(depth)}`;
  const makers = [
    () =>
      pick(["north", "north", "south", "look", "inventory", "get all", "drop all", "get backpack", "again"]),
    () => pick(["north", "get 1.backpack", "get pebble"]),
    () => `repeat ${upTo(60)} {get pebble; drop pebble}`,
    () => `repeat ${upTo(30)} {north; south}`,
    () => `repeat ${upTo(20)} ${pick(["inventory", "look all", "help", "look here.all.all"])}`,
    () => `${pick(["say", "emote", "chat", "tell hoga"])} ${list(pick(["hi", "{words}", "é", "$1"]), " ")}`,
    () =>
      `${pick(["get", "drop", "look", "where", "explain"])} ${list(pick(["coin", "all", "all.all"]), pick([",", " and ", ".", " in "]))}`,
    () => `put ${list("coin", " and ")} in backpack`,
    () => `look ${nested(upTo(31))}`,
    () => `look ${list("backpack", ".").slice(0, 9 * upTo(90) - 1)}`,
    () => `alias a${upTo(3)} a${upTo(3)} ${list("$*", " ").slice(0, 600)}; a${upTo(3)} $* $*`,
    () => `a${upTo(3)} ${list("x", " ").slice(0, upTo(200))}`,
    () => `for x in ${pick(["all", "me.all.all", "users"])} {${pick(["look $x", "say $x $x", "get $x"])}}`,
  ];
  return () => pick(makers)();
}

/**
 * Has `count` guests with every feed on send such lines until `isOver`. `login` gives a client with a `socket` and a
 * `send` that resolves at the next prompt. Resolves with how many lines were answered.
 */
export async function harass(login, seed, count, isOver) {
  let answered = 0;
  const play = async (n) => {
    const next = hostileLines(seed * 100 + n);
    const client = await login(`guest Hog${"abcdefghijklmnopqrstuvwxyz"[n]}`);
    client.socket.write(GMCP_ON);
    for (let line = "north"; !isOver(answered); line = next()) {
      await client.send(line);
      answered++;
    }
  };
  await Promise.all(Array.from({ length: count }, (_, n) => play(n)));
  return answered;
}

/** A telnet client that keeps none of what it reads, and knows a reply's end by the mark after its prompt. */
export async function sink(port, line) {
  const socket = connect(port, "127.0.0.1").setNoDelay();
  let waiting;
  let last = 0;
  socket.on("data", (bytes) => {
    if (bytes.includes(GO_AHEAD) || (last === 255 && bytes[0] === 249)) waiting?.resolve();
    last = bytes.at(-1);
  });
  socket.on("error", () => {}).on("close", () => waiting?.reject(new Error(`The link of "${line}" ended.`)));
  const send = (text) =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
      if (socket.destroyed) reject(new Error(`The link of "${line}" has ended.`));
      socket.write(typeof text === "string" ? `${text}\r\n` : text);
    });
  // Refusing an option shows that it speaks telnet, and has the greeting's prompt marked.
  await send(Buffer.of(255, 252, 24));
  await send(line);
  return { socket, send };
}
