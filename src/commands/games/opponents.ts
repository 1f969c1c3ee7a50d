import { levelNamed } from "../../games/computer/levels.js";
import { isDuration } from "../../games/setup.js";
import { fold } from "../../text/grammar.js";
import { type Refusal, validate } from "../../validation/check.js";
import { badTimeLimit, canBeOpponent, unknownLevel } from "../../validation/games.js";
import type { Entity } from "../../world/entity.js";
import { one } from "../args.js";
import { findFor } from "../choosing/phrases.js";
import type { Challenge } from "./seating.js";

const COMPUTER = /^(?:(\w+) )?computer(?: (?:at |on )?(?:level )?(\w+))?$/;
const OPPONENT = one(canBeOpponent, { roots: ["(here,me)", "users"] });

const UNITS = { "": 1, s: 1, m: 60, h: 3600, d: 86_400 };

/** Reads `30`, `30s` or `2m`. */
function secondsIn(time: string): number {
  const [, count, unit = ""] = /^(\d+)([smhd]?)$/.exec(fold(time)) ?? [];
  return Number(count) * UNITS[unit as keyof typeof UNITS];
}

interface Terms {
  readonly level?: string;
  readonly time?: string;
  readonly forfeit?: boolean;
}

/** Reads what follows `against`: `me`, `computer`, `the easy computer`, or an ospec for someone. */
export function readChallenge(actor: Entity, words: string, terms: Terms): Challenge | Refusal {
  const name = fold(words).replace(/^(?:the|an?) /, "");
  const computer = COMPUTER.exec(name);
  const level = terms.level?.toLowerCase() ?? computer?.[1] ?? computer?.[2];
  if (level !== undefined && !levelNamed(level)) return unknownLevel(level);
  const timeLimit = terms.time === undefined ? undefined : secondsIn(terms.time);
  if (timeLimit !== undefined && !isDuration(timeLimit)) return badTimeLimit();
  const challenge = { level, timeLimit, onTimeout: terms.forfeit ? "forfeit" : undefined } as const;
  if (computer) return challenge;
  const [found] = findFor(actor, OPPONENT, name);
  const opponent = found?.matches[0]?.target;
  if (!opponent) return found?.fault?.() as Refusal;
  return validate(canBeOpponent, { actor, thing: opponent }) ?? { ...challenge, opponent };
}
