import {
  defineMessages,
  type Entity,
  engineWord,
  findFor,
  fold,
  one,
  type Refusal,
  readNumber,
  seconds,
  validate,
} from "../../sdk.js";
import { badTimeLimit, canBeOpponent, unknownLevel } from "./checks.js";
import { levelNamed } from "./model/computer/levels.js";
import { isDuration } from "./model/setup.js";
import type { TableRequest } from "./tables/gathering.js";

const COMPUTER = /^(?:(\w+) )?computers?(?: (?:at |on )?(?:level )?(\w+))?$/;
/** A world may have its own words for these. */
const OWN_WORDS = [...Object.keys(defineMessages("words", { computer: "computer" })), "the", "me"];
const OPPONENT = one(canBeOpponent, { roots: ["(here,me)", "users"] });

/** A number alone is in seconds. */
const secondsIn = (time: string): number => (/^\d+$/.test(time) ? Number(time) : seconds(time));

interface Terms {
  readonly level?: string;
  readonly time?: string;
  readonly forfeit?: boolean;
}

/** Reads what follows `against`: `me`, `computer`, `the easy computer`, `3 computers`, or an ospec for someone. */
export function readChallenge(
  actor: Entity,
  typed: string | undefined,
  terms: Terms,
): TableRequest | Refusal {
  const words = typed?.replace(/\S+/g, (word) => engineWord(word, (each) => OWN_WORDS.includes(each)));
  const [, count = "", several] = /^(\w+) (.*computers?\b.*)$/.exec(fold(words ?? "")) ?? [];
  const computers = readNumber(count);
  const name = (computers === undefined ? fold(words ?? "") : (several as string)).replace(
    /^(?:the|an?) /,
    "",
  );
  const computer = COMPUTER.exec(name);
  const level = terms.level?.toLowerCase() ?? computer?.[1] ?? computer?.[2];
  if (level !== undefined && !levelNamed(level)) return unknownLevel(level);
  const timeLimit = terms.time === undefined ? undefined : secondsIn(fold(terms.time));
  if (timeLimit !== undefined && !isDuration(timeLimit)) return badTimeLimit();
  const challenge = {
    level,
    timeLimit,
    computers,
    isChallenge: words !== undefined,
    onTimeout: terms.forfeit ? "forfeit" : undefined,
  } as const;
  if (computer || words === undefined) return challenge;
  const [found] = findFor(actor, OPPONENT, name);
  const opponent = found?.matches[0]?.target;
  if (!opponent) return found?.fault?.() as Refusal;
  return validate(canBeOpponent, { actor, thing: opponent }) ?? { ...challenge, opponent };
}
