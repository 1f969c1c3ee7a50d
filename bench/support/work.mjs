// Scripts for `drive` that several benchmarks share.
import { room, THINGS, writeWorld } from "./worlds.mjs";

export const writeHall = () =>
  writeWorld({
    hall: {
      title: "Bench",
      start: "hall",
      rooms: { hall: room("The Hall", ["apple", "bag"], { north: "hall" }) },
      things: THINGS,
    },
  });

/** In the hall. */
export const LOOKING = [
  ["look", /The Hall/],
  ["look here.bag", /string bag/],
  ["look apple.sticker", /Grown/],
];

/** In a room of the large world. */
export const MOVING = [
  ["get apple", /You take/],
  ["put apple in bag", /You put/],
  ["get apple from bag", /You take/],
  ["drop apple", /You drop/],
];
