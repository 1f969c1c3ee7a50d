import { fold } from "../text/fold.js";

const COMPASS: readonly (readonly [name: string, short: string, opposite: string])[] = [
  ["north", "n", "south"],
  ["east", "e", "west"],
  ["south", "s", "north"],
  ["west", "w", "east"],
  ["northeast", "ne", "southwest"],
  ["southeast", "se", "northwest"],
  ["southwest", "sw", "northeast"],
  ["northwest", "nw", "southeast"],
  ["up", "u", "down"],
  ["down", "d", "up"],
];

const FULL = new Map(COMPASS.flatMap(([name, short]) => [[name, name] as const, [short, name] as const]));
const SHORT = new Map(COMPASS.map(([name, short]) => [name, short]));
const OPPOSITE = new Map([
  ...COMPASS.map(([name, , back]) => [name, back] as const),
  ["in", "out"],
  ["out", "in"],
]);

/** "north" for "n" or "north"; nothing for a word that is no direction. */
export const fullDirection = (word: string): string | undefined => FULL.get(word);
/** An exit as a builder wrote it, in the form that blueprints keep. */
export const exitName = (written: string): string => fullDirection(fold(written)) ?? fold(written);
export const shortDirection = (name: string): string | undefined => SHORT.get(name);
export const oppositeOf = (name: string): string | undefined => OPPOSITE.get(name);

/** "north" for "nor". The four main points come before those between them. */
export const directionStarting = (start: string): string | undefined =>
  start ? COMPASS.find(([name]) => name.startsWith(start))?.[0] : undefined;
