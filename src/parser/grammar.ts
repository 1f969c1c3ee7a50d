import { memoised } from "../text/memo.js";
import { engineWord, ownWords } from "../text/vocabulary.js";
import { mayUse } from "../validation/roles.js";
import { confinementOf } from "../world/authority.js";
import type { Definitions } from "../world/blueprint.js";
import { fullDirection } from "../world/directions.js";
import type { Entity } from "../world/entity.js";
import { append, keeping } from "../world/lists.js";
import type { World } from "../world/world.js";
import { type Command, DIALECTS, type Dialect, type Synonym, VERBS } from "./command.js";
import { asSynonym, type Form, indexForms, withFixedWords } from "./forms.js";
import { COST, type Fit, fitsOf, type Reading } from "./match.js";
import { says } from "./messages.js";
import { takeOptions } from "./options.js";
import { type Token, tokenise } from "./tokens.js";
import { textOf, type Wording, wordingsOf } from "./wordings.js";

export interface Parsed {
  /** Likeliest first. Which words belong to which argument can depend on what is there to be named. */
  readonly readings: readonly Reading[];
  readonly adverbs: readonly string[];
  /** The first word after any adverbs, and the line from there on. */
  readonly lead: string;
  readonly rest: string;
  /** The commands that can start with that word. */
  readonly commands: readonly Command[];
  readonly fault?: string;
  /** Some command on the line could be one that takes a password. */
  readonly mayHoldSecret: boolean;
  /** The readings that take liberties. They are worked out when they are first asked for. */
  loose(): Loose;
}

export interface LooseReading extends Reading, Fit {
  /** The command as it would have been typed to need no liberty. */
  readonly line: string;
  readonly synonym?: Synonym;
  /** The synonym is only another first word. */
  readonly isRenamed: boolean;
}

export interface Loose {
  /** Cheapest first. The readings of one group took the same liberties, and differ in where the names begin and end. */
  readonly groups: readonly (readonly [LooseReading, ...LooseReading[]])[];
  /** The fullest first. */
  readonly wordings: readonly Wording[];
}

const MAX_READINGS = 24;
const WORK_PER_CHARACTER = 12;
const WORK_FOR_LIBERTIES = 100_000;
/** A longer line is no slip of the tongue. It is read only as it stands, and is not cached. */
export const LONGEST_LOOSE = 200;

const takesText = ({ command, args }: Reading): boolean =>
  Object.keys(args).some((name) => command.args?.[name]?.kind === "text");

/** What cannot be undone, what is said and what is secret must be typed in full. Only a player's verb asks for more. */
function isSafe(reading: LooseReading, isCut: boolean, isLouder: boolean): boolean {
  const { secret, irreversible, role = "player" } = reading.command;
  if (reading.synonym?.isGuess && (reading.missing.length || /[.?!]$/.test(reading.line))) return false;
  if (secret || (reading.missing.length && (irreversible || role !== "player"))) return false;
  return takesText(reading) ? !isCut && !isLouder : !(isCut && irreversible);
}

/** The commands of one world, as they stand, and what has been parsed with them. */
export class Grammar {
  readonly #forms: Map<string, Form[]>;
  #leads: [string, Command[]][] | undefined;
  /** Each form of each synonym, by its first word. */
  readonly #synonyms = new Map<string, { synonym: Synonym; pattern: string }[]>();
  readonly #abbreviations: readonly string[];
  readonly #listed: Map<string, Form[]>;
  readonly #adverbs: Set<string | undefined>;
  readonly #byArea = new Map<string, Grammar>();
  readonly secretVerbs: readonly string[];
  readonly parse: (line: string) => Parsed;

  readonly commands: readonly Command[];
  /** The commands whose verb may be left out. */
  readonly implied: readonly Command[];
  /** The commands that can tell about a word that is no command. */
  readonly explaining: readonly Command[];
  readonly definitions: Definitions;
  readonly dialects: readonly Dialect[];

  constructor(
    private readonly world: World,
    local: readonly Command[] = [],
  ) {
    const verbs = world.registry(VERBS);
    // One that this world is not offered leaves its place to any that it displaced.
    const commands = verbs
      .all()
      .flatMap(({ verb }) => verbs.stack(verb).find((each) => each.isOffered?.(world) ?? true) ?? []);
    this.commands = commands;
    this.definitions = world.definitions;
    this.#listed = indexForms(commands);
    this.implied = commands.filter(({ isImplied }) => isImplied);
    this.explaining = commands.filter(({ explains }) => explains);
    const dialects = world.registry(DIALECTS).all();
    this.dialects = dialects;
    const unlisted = dialects
      .flatMap((dialect) => dialect.verbs?.(world, (word) => this.isTaken(word)) ?? [])
      .concat(local);
    for (const synonym of dialects.flatMap(({ synonyms = [] }) => synonyms))
      for (const pattern of synonym.forms)
        for (const lead of new Set(pattern.split(" ")[0]?.split("|")))
          append(this.#synonyms, lead, { synonym, pattern });
    this.#abbreviations = dialects.flatMap((dialect) => dialect.abbreviations?.(world) ?? []);
    this.#forms = unlisted.length ? indexForms([...commands, ...unlisted]) : this.#listed;
    this.#adverbs = new Set(
      commands.flatMap(({ options = [] }) => options.flatMap(({ adverb }) => adverb ?? [])),
    );
    this.secretVerbs = commands
      .filter((command) => command.secret)
      .flatMap(({ verb, aliases = [] }) => [verb, ...aliases])
      .flatMap((word) => [word, ...ownWords(word)]);
    this.parse = memoised(
      4096,
      (line) => this.#parse(line),
      (line, parsed) => line.length <= LONGEST_LOOSE && !parsed.mayHoldSecret,
    );
  }

  /** The same, with the words that a confined area teaches. */
  within(area: string): Grammar {
    let grammar = this.#byArea.get(area);
    if (!grammar) {
      const local = this.dialects.flatMap((dialect) => dialect.verbsIn?.(area, this.world) ?? []);
      grammar = local.length ? new Grammar(this.world, local) : this;
      this.#byArea.set(area, grammar);
    }
    return grammar;
  }

  /** Whether a word starts a player's command that an area's rules cannot take over. */
  isTaken(word: string): boolean {
    return (
      this.#listed
        .get(word)
        ?.some(({ command }) => !command.yields && (command.role ?? "player") === "player") ?? false
    );
  }

  /** Whether any command on the line could be one that takes a password. */
  mayHoldSecret(line: string): boolean {
    return line
      .toLowerCase()
      .split(/[;{]/)
      .some((part) => this.secretVerbs.includes(tokenise(part)[0]?.text ?? ""));
  }

  /** The forms of the verbs that a word is short for: any of the staff's, and then the first that every player has. */
  #shortFor(lead: string): Form[] {
    const found: Form[] = [];
    for (const word of this.#abbreviations) {
      if (!word.startsWith(lead)) continue;
      if (fullDirection(word)) break;
      const forms = this.#forms.get(word) ?? [];
      found.push(
        ...forms.filter(({ command }) => word === lead || !(command.irreversible || command.secret)),
      );
      if (forms.some(({ command }) => !command.role)) break;
    }
    return found;
  }

  readonly formsFor = memoised(1024, (lead): Form[] => {
    const own = this.#forms.get(lead) ?? [];
    const short = lead ? this.#shortFor(lead) : [];
    if (short.every((form) => own.includes(form))) return withFixedWords(own);
    const named = own.filter(({ command }) => command.verb === lead && !command.minor);
    // An alias is left the lines that the abbreviation cannot read, such as `go north`.
    const spare = own.filter(({ elements }) => elements.length);
    return withFixedWords([...new Set([...named, ...short, ...spare])]);
  });

  #isLead(word: string): boolean {
    return this.#forms.has(word) || (this.#abbreviations.length > 0 && this.formsFor(word).length > 0);
  }

  /** The forms that start with a word, of its own verbs and then of each synonym, with what each costs. */
  readonly #looseFormsFor = memoised(1024, (lead): { forms: Form[]; cost: number; synonym?: Synonym }[] => [
    { forms: this.formsFor(lead), cost: 0 },
    ...(this.#synonyms.get(lead) ?? []).map(({ synonym, pattern }) => {
      const forms = this.formsFor(synonym.means.split(" ")[0] as string);
      // The synonym with more fixed words comes first, so `set down` beats `set`.
      const cost = COST.synonym + 1 / (1 + pattern.split(" ").filter((piece) => piece !== "...").length);
      return { forms: forms.flatMap((form) => asSynonym(form, pattern, synonym.means)), cost, synonym };
    }),
  ]);

  /** The words that commands can start with, each with the commands that do. */
  leads(): readonly (readonly [string, readonly Command[]])[] {
    this.#leads ??= [...this.#listed].map(([lead, forms]) => [
      lead,
      [...new Set(forms.map((form) => form.command))],
    ]);
    return this.#leads;
  }

  #adverbOf({ bare = "" }: Token): string {
    return engineWord(bare, (word) => this.#adverbs.has(word));
  }

  #parse(line: string): Parsed {
    // A short line is free, or its cost would depend on the cache.
    const spend = (work: number): boolean => {
      if (line.length > LONGEST_LOOSE) this.world.work.spend(work);
      return true;
    };
    spend(WORK_PER_CHARACTER * line.length);
    const tokens = tokenise(line);
    const verbAt = Math.max(
      0,
      tokens.findIndex((token) => !this.#adverbs.has(this.#adverbOf(token))),
    );
    const adverbs = tokens.slice(0, verbAt).map((token) => this.#adverbOf(token));
    const lead = tokens[verbAt]?.text.toLowerCase() ?? "";
    const forms = this.#isLead(lead) ? this.formsFor(lead) : [];
    const readings: Reading[] = [];
    let fault = tokens.at(-1)?.unclosed ? says.unclosedQuote() : undefined;
    for (const form of forms) {
      const { command } = form;
      const taken = takeOptions(command, adverbs, tokens.slice(verbAt + 1));
      if (typeof taken === "string") {
        fault ??= taken;
        continue;
      }
      if (readings.length < MAX_READINGS)
        for (const { args } of fitsOf(form, line, taken.words, false, spend))
          readings.push({ command, options: taken.options, args });
    }
    readings.splice(MAX_READINGS);
    const commands = [...new Set(forms.map((form) => form.command))];
    const rest = line.slice(tokens[verbAt]?.start ?? 0).trim();
    let loose: Loose | undefined;
    return {
      readings,
      adverbs,
      lead,
      rest,
      commands,
      fault,
      mayHoldSecret: this.mayHoldSecret(line),
      loose: () => (loose ??= this.#loose(line, tokens)),
    };
  }

  #loose(line: string, tokens: readonly Token[]): Loose {
    // The result is cached, so the turn cannot be charged for the search. It has an allowance of its own instead.
    let left = WORK_FOR_LIBERTIES;
    const spend = (work: number): boolean => {
      left -= work;
      return left > 0;
    };
    const wordings = wordingsOf(tokens, (word) => this.#forms.has(word));
    const groups = new Map<string, [LooseReading, ...LooseReading[]]>();
    wordings.forEach(({ adverbs, words: [lead, ...words], isCut }, filler) => {
      for (const { forms, cost: price, synonym } of this.#looseFormsFor(lead?.text.toLowerCase() ?? "")) {
        const verb = synonym?.means.replace(" ...", "") ?? lead?.text;
        for (const form of forms) {
          const { command } = form;
          const isRenamed = !!synonym && !form.elements.some((each) => "words" in each && each.isExtra);
          const manner = adverbs.filter((each) => command.options?.some(({ adverb }) => adverb === each));
          const taken = takeOptions(command, manner, words);
          if (typeof taken === "string") continue;
          const start = [...manner, verb, textOf(words.filter((word) => !taken.words.includes(word)))];
          for (const fit of fitsOf(form, line, taken.words, true, spend)) {
            const cost = price + filler * COST.filler + fit.cost + (fit.missing.length && COST.gap);
            const spelt = start.join(" ").trim() + fit.spelt;
            const reading = {
              ...fit,
              command,
              options: taken.options,
              cost,
              synonym,
              isRenamed,
              line: spelt,
            };
            if (!isSafe(reading, isCut || fit.cost > 0, manner.length < adverbs.length)) continue;
            const key = `${cost} ${synonym?.means} ${fit.means}`;
            if (!groups.get(key)?.push(reading)) groups.set(key, [reading]);
          }
        }
      }
    });
    for (const group of groups.values()) group.sort((a, b) => a.missing.length - b.missing.length);
    return { wordings, groups: [...groups.values()].sort(([a], [b]) => a.cost - b.cost) };
  }
}

const grammars = new WeakMap<readonly Command[], Grammar>();

export function grammarOf(world: World): Grammar {
  const commands = world.registry(VERBS).all();
  let grammar = grammars.get(commands);
  if (grammar?.definitions !== world.definitions || grammar.dialects !== world.registry(DIALECTS).all()) {
    grammar = new Grammar(world);
    grammars.set(commands, grammar);
  }
  return grammar;
}

/** The commands that someone has where they now are. */
export function grammarFor(actor: Entity): Grammar {
  const area = confinementOf(actor.outermost);
  return area ? grammarOf(actor.world).within(area) : grammarOf(actor.world);
}

/** A line as it stands, with only the readings that its actor may use. */
export function parseFor(actor: Entity, line: string): Parsed {
  const grammar = grammarFor(actor);
  const parsed = grammar.parse(line);
  const readings = keeping(parsed.readings, ({ command }) => mayUse(actor, command));
  // A verb that is left out, as `walk` is before the name of an exit, comes before one that yields.
  if (readings.every(({ command }) => command.yields)) {
    const implied = grammar.implied.find((command) => command.isImplied?.(actor, parsed.rest));
    if (implied) return grammar.parse([...parsed.adverbs, implied.verb, parsed.rest].join(" "));
  }
  return readings.length === parsed.readings.length ? parsed : { ...parsed, readings };
}

export const commandsAllowed = (actor: Entity, { commands }: Parsed): Command[] =>
  commands.filter((command) => mayUse(actor, command));
