import {
  addressOf,
  asName,
  contextOf,
  type Entity,
  eyesOf,
  fullDirection,
  identityOf,
  MATCH_DETAIL,
  type Match,
  OspecError,
  type Pool,
  PRONOUNS,
  parseOspec,
  Resolver,
  Scope,
  type Search,
  STALE_CLONES,
  stepsWithin,
  writtenDetail,
} from "../../../sdk.js";

const MAX_TRIES = 300;
/** Words that a verb would read as something other than a name. */
const MISREAD = /^(?:(?:the|an?|some|all|every|each|both) |(?:everything|both|myself|self)$|-)|[;"]/;

interface Guess {
  readonly text: string;
  /** How many steps of the full address it leaves out. */
  readonly omitted: number;
}

/** For each step of the full address, the ways to write it. */
function spellingsAlong(who: Entity, { target, details }: Match, address: string): string[][] {
  const steps = (parseOspec(address)[0] ?? []).map(({ text }) => text);
  const holders = [...target.holders(), target];
  const ids = [
    ...holders.map((entity) => (entity.isRoom || entity === who ? [] : entity.blueprint.ids)),
    ...details.map((_, i) => writtenDetail(target, details.slice(0, i + 1))?.ids ?? []),
  ];
  return steps.map((step, i) => [
    ...new Set([...(ids.at(i - steps.length) ?? []).map((id) => asName(who, id)), step]),
  ]);
}

/** Finds the shortest ospecs for one player as they stand. All its searches share one limit on work. */
export class Namer {
  readonly #scope: Scope;
  readonly #origins: Search;
  readonly #resolver: Resolver;
  readonly #steps = new Map<Entity, Map<Entity, string>>();

  constructor(private readonly who: Entity) {
    this.#scope = new Scope(who.world, who, eyesOf(who), MATCH_DETAIL | STALE_CLONES);
    this.#origins = { context: contextOf(who), roots: ["(here,me)"] };
    this.#resolver = new Resolver(this.#scope, this.#origins);
  }

  /** Made of names, ordinals, `here` and `me`; or the full address, if the search is too much work. */
  shortest(match: Match): string {
    const address = addressOf(this.who, match.target, match.details, this.#stepsIn);
    try {
      return (/^(?:here|me)\./.test(address) && this.#search(match, address)) || address;
    } catch (error) {
      if (error instanceof OspecError) return address;
      throw error;
    }
  }

  readonly #stepsIn = (holder: Entity): Map<Entity, string> => {
    const steps = this.#steps.get(holder) ?? stepsWithin(this.who, holder);
    this.#steps.set(holder, steps);
    return steps;
  };

  /** Grows guesses leftwards from the last step, always trying the shortest next. */
  #search(match: Match, address: string): string | undefined {
    const spellings = spellingsAlong(this.who, match, address);
    const extend = ({ text, omitted }: Guess): Guess[] =>
      (spellings[omitted - 1] ?? []).map((step) => ({
        text: text ? `${step}.${text}` : step,
        omitted: omitted - 1,
      }));
    const guesses = extend({ text: "", omitted: spellings.length });
    for (let tries = 0; tries < MAX_TRIES && this.who.world.work.hasSpare; tries++) {
      const guess = guesses.sort((a, b) => a.text.length - b.text.length).shift();
      if (!guess) break;
      const pool = this.#poolOf(guess.text);
      const rank = pool.findIndex((member) => identityOf(member) === identityOf(match)) + 1;
      if (rank && pool.length === 1 && this.#countsAlike(guess.text, match)) return guess.text;
      if (rank && pool.length > 1) guesses.push({ text: `${guess.text} ${rank}`, omitted: 0 });
      guesses.push(...extend(guess));
    }
    return undefined;
  }

  /** A verb counts an ordinal in one attempt only, and may count only what is carried, or only what is not. */
  #countsAlike(text: string, match: Match): boolean {
    const isBeside = ({ target }: Match): boolean => target.env === match.target.env;
    return [() => true, isBeside].every((countable) => {
      const [found] = new Resolver(this.#scope, { ...this.#origins, countable }).all(
        parseOspec(text),
      ).matches;
      return found && identityOf(found) === identityOf(match);
    });
  }

  #poolOf(text: string): Pool {
    const isMisread = MISREAD.test(text) || PRONOUNS.has(text) || fullDirection(text) !== undefined;
    return isMisread ? [] : this.#resolver.all(parseOspec(text)).matches;
  }
}
