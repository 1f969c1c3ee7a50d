// The time and the weather are worked out from the engine's clock, so they are never saved and cost nothing to keep.

import { fold, savedTable, type World } from "../../../sdk.js";
import { defineSettings, millisecondsIn, timeIn } from "../../basics/ruleset/index.js";
import { says } from "./messages.js";

export const clockSettings = defineSettings(
  "clock",
  "The world has days, nights and weather.",
  ({ keys, duration, whole, z, text }) =>
    keys({
      hour: duration.describe("The length of a game hour. 75s, by default."),
      dawn: whole(0, 23).describe("The hour at which day begins. 6, by default."),
      dusk: whole(0, 24).describe("The hour at which night begins. 21, by default."),
      sunrise: text.describe("What those outdoors are told at dawn."),
      sunset: text.describe("What they are told at dusk."),
      skies: z.record(z.string(), text).describe("Each weather and its sentence, from fairest to foulest."),
    }),
);

export const hasClock = (world: World): boolean => clockSettings.of(world) !== undefined;

export const hourLength = (world: World): number =>
  Math.max(1000, millisecondsIn(clockSettings.of(world)?.hour ?? "75s"));

/** So that a transcript, whose clock starts on a whole game day, starts in the morning. */
const FIRST_HOUR = 8;

function hoursSoFar(world: World): number {
  const length = hourLength(world);
  const nextHour = (now: number): number => now - (now % length) + length;
  return FIRST_HOUR + Math.floor(timeIn(world, nextHour) / length);
}

/** The time until the hour strikes, and so many hours more. */
export const untilHour = (world: World, hours: number): number =>
  (hours + 1) * hourLength(world) - (timeIn(world) % hourLength(world));

export const gameHour = (world: World): number => hoursSoFar(world) % 24;
export const gameDay = (world: World): number => Math.floor(hoursSoFar(world) / 24);

export function isNight(world: World): boolean {
  const { dawn = 6, dusk = 21 } = clockSettings.of(world) ?? {};
  const hour = gameHour(world);
  return hasClock(world) && (hour < dawn || hour >= dusk);
}

const HOURS_A_FRONT = 8;

/** From 0 up to 1, the same for each front on every machine. */
function pressureAt(front: number): number {
  const bits = Math.imul(front ^ (front >>> 15), 0x9e3779b1);
  return (Math.imul(bits ^ (bits >>> 13), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/** Under "sky": how many steps fouler than its time the sky has been made, and until when. */
const SHIFT = savedTable<{ readonly steps: number; readonly until: number }>("weather-shift");

function shiftIn(world: World): number {
  const shift = world.records.get(SHIFT, "sky");
  return shift && shift.until > timeIn(world) ? shift.steps : 0;
}

/** Makes the sky a step fouler, or with -1 fairer, for some hours. Says whether there is such a sky. */
export function shiftSky(world: World, step: 1 | -1, hours: number): boolean {
  const names = Object.keys(clockSettings.of(world)?.skies ?? {}).map(fold);
  const wanted = names.indexOf(skyIn(world).name) + step;
  if (names[wanted] === undefined) return false;
  const steps = wanted - Math.floor(foulnessIn(world) * names.length);
  world.records.set(SHIFT, "sky", { steps, until: timeIn(world) + untilHour(world, hours) });
  return true;
}

/** It moves smoothly from front to front, and is oftener fair than foul. */
function foulnessIn(world: World): number {
  const fronts = hoursSoFar(world) / HOURS_A_FRONT;
  const front = Math.floor(fronts);
  const pressure = pressureAt(front) + (pressureAt(front + 1) - pressureAt(front)) * (fronts - front);
  return pressure ** 1.5;
}

export function skyIn(world: World): { name: string; text: string } {
  const skies = Object.entries(clockSettings.of(world)?.skies ?? {});
  const index = Math.floor(foulnessIn(world) * skies.length) + shiftIn(world);
  const [name, text] = skies[Math.max(0, Math.min(index, skies.length - 1))] ?? ["clear", says.clearSky()];
  return { name: fold(name), text };
}

export const spellHour = (hour: number): string =>
  says.hour({ hour: hour % 24, twelve: hour % 12, isMorning: hour < 12 });
