// Directions as a player types them, which may be in the world's own words. Area files always use the English ones.

import { engineWord } from "../text/vocabulary.js";
import { fullDirection, oppositeOf } from "./directions.js";

export const DIRECTIONS: readonly string[] =
  "north east south west northeast southeast southwest northwest up down in out".split(" ");

/** "north" for "n", for "north" and for the world's word for it. Nothing, for a word that is no point of the compass. */
export const typedDirection = (word: string): string | undefined =>
  fullDirection(engineWord(word, (each) => fullDirection(each) !== undefined));

/** The name of the exit that a word stands for, if it is any direction, "in" and "out" included. */
export const wayMeant = (word: string): string =>
  typedDirection(word) ?? engineWord(word, (each) => oppositeOf(each) !== undefined);
