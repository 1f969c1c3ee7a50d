import { expect, test } from "vitest";
import { seconds, spellDuration } from "../../src/text/durations.js";
import { plural, singular } from "../../src/text/grammar.js";

test.each([
  ["letter to the mayor", "letters to the mayor"],
  ["letter addressed to the mayor", "letters addressed to the mayor"],
  ["book about knots", "books about knots"],
  ["jar full of bees", "jars full of bees"],
  ["flower bed of roses", "flower beds of roses"],
  ["painted shed by the sea", "painted sheds by the sea"],
  ["red apple", "red apples"],
  ["red herring", "red herrings"],
  ["Coil Of Rope", "Coils Of Rope"],
  ["Jar Full Of Bees", "Jars Full Of Bees"],
  ["wolf's tooth", "wolf's teeth"],
  ["Rabbit's Foot On A Chain", "Rabbit's Feet On A Chain"],
  ["snow-goose", "snow-geese"],
])("the plural of %s", (one, many) => {
  expect([plural(`a ${one}`), singular(many)]).toEqual([many, one]);
});

test.each([
  ["7d", "7 days"],
  ["1h30m", "1 hour and 30 minutes"],
  ["90s", "90 seconds"],
  ["2m", "2 minutes"],
  ["25h5s", "1 day, 1 hour and 5 seconds"],
])("%s in words", (written, words) => {
  expect(spellDuration(seconds(written))).toBe(words);
});
