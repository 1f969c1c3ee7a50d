import { fold } from "../../text/grammar.js";
import type { World } from "../../world/world.js";

const NOT_ASCII = /[^ -~]/;
const noted = new WeakMap<World, Map<string, string>>();

/** Joins the spellings that lower case keeps apart: Straße and STRASSE, the two sigmas, wide letters. */
export const canonicalName = (name: string): string => fold(name.normalize("NFKC").toUpperCase());

/** The canonical form of each folded name that is not ASCII. Only those can be another spelling of a name. */
export function unusualNames(world: World): Map<string, string> {
  const names = noted.get(world) ?? new Map<string, string>();
  noted.set(world, names);
  return names;
}

/** Call it for each name that gains an account or a connection. */
export function noteName(world: World, name: string): void {
  if (NOT_ASCII.test(name)) unusualNames(world).set(fold(name), canonicalName(name));
}

/** For a guest who has gone. */
export const forgetName = (world: World, name: string): void => void unusualNames(world).delete(fold(name));
