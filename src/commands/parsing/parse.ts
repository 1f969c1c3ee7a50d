import { readNumber } from "../../text/grammar.js";
import { memoised } from "../../text/memo.js";
import type { Definitions } from "../../world/blueprint.js";
import { fullDirection } from "../../world/directions.js";
import type { World } from "../../world/world.js";
import type { Arg } from "../args.js";
import { type Command, DIALECTS, VERBS } from "../command.js";
import { type Form, indexForms } from "./forms.js";
import { type OptionValues, takeOptions } from "./options.js";
import { type Token, tokenise } from "./tokens.js";

/** One way to understand a line. The unix and the natural form of a command give equal readings. */
export interface Reading {
  readonly command: Command;
  readonly options: Readonly<OptionValues>;
  readonly args: Readonly<Record<string, string>>;
}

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
}

const MAX_READINGS = 24;
const MAX_WORDS_BEFORE_ANOTHER_ARGUMENT = 40;
const LONGEST_CACHED = 200;
const WORK_PER_FILLING = 40;
const WORK_PER_CHARACTER = 12;
const WORK_PER_WORD = 3;
const LEADING_ARTICLES = /(^|[,(]\s*)(?:the|an?|some)\s+(?=[^\s.,)])/gi;
const DETERMINER = /^(?:the|an?|some|my|your)$/;

/** Whether ending a name here would part an article from its noun. A longer name may end in a letter: `plan a`. */
function strandsArticle(words: readonly Token[], start: number, end: number): boolean {
  const last = words[end - 1]?.bare ?? "";
  return end - start === 1 ? DETERMINER.test(last) : last === "the";
}

function valueFrom(arg: Arg, line: string, words: readonly Token[]): string | undefined {
  const first = words[0] as Token;
  const last = words.at(-1) as Token;
  if (arg.kind === "text") return line.slice(first.start).trimEnd();
  if (last.unclosed) return undefined;
  const joined = words.map((token) => token.text).join(" ");
  if (arg.kind === "ospec") return joined.replace(LEADING_ARTICLES, "$1");
  if (arg.kind === "phrase") return joined;
  if (words.length > 1) return undefined;
  return arg.kind !== "number" || readNumber(joined.toLowerCase()) !== undefined ? joined : undefined;
}

/** Every way that the words can fill a form's slots. */
function* fillings(
  form: Form,
  line: string,
  words: readonly Token[],
  spend: (work: number) => void,
  at = 0,
  index = 0,
): Generator<Record<string, string>> {
  const element = form.elements[index];
  if (!element) {
    if (at === words.length) yield {};
  } else if ("words" in element) {
    if (element.words.includes(words[at]?.bare ?? ""))
      yield* fillings(form, line, words, spend, at + 1, index + 1);
  } else if (at < words.length) {
    const isLast = index === form.elements.length - 1;
    const furthest = isLast ? words.length : Math.min(words.length, at + MAX_WORDS_BEFORE_ANOTHER_ARGUMENT);
    const next = form.elements[index + 1];
    const runsOn = element.arg.kind === "ospec" && next !== undefined && !("words" in next);
    for (let end = isLast ? words.length : at + 1; end <= furthest; end++) {
      spend(WORK_PER_FILLING + WORK_PER_WORD * (end - at));
      if (runsOn && strandsArticle(words, at, end)) continue;
      const value = valueFrom(element.arg, line, words.slice(at, end));
      if (value === undefined) continue;
      for (const later of fillings(form, line, words, spend, end, index + 1)) {
        // A slot that comes twice is one phrase in two places: `all from bag except key`.
        const more = later[element.slot];
        yield { ...later, [element.slot]: more === undefined ? value : `${value} except ${more}` };
      }
    }
  }
}

/** A name that ends in one of the verb's prepositions means that part of the form was left out: `put apple in`. */
function dangles(
  forms: readonly Form[],
  { command }: Form,
  args: Record<string, string>,
  words: readonly Token[],
): boolean {
  const prepositions = forms
    .filter((form) => form.command === command)
    .flatMap(({ elements }) => elements.flatMap((element) => ("words" in element ? element.words : [])));
  const isPreposition = (value: string): boolean =>
    prepositions.includes(value.toLowerCase()) && words.some((token) => token.bare === value.toLowerCase());
  return Object.entries(args).some(([name, value]) => {
    const arg = command.args?.[name];
    if (arg?.kind !== "ospec" || (arg.exits && fullDirection(value.toLowerCase()))) return false;
    return isPreposition(value) || isPreposition(value.slice(value.lastIndexOf(" ") + 1));
  });
}

/** The commands of one world, as they stand, and what has been parsed with them. */
export class Grammar {
  readonly #forms: Map<string, Form[]>;
  readonly #listed: Map<string, Form[]>;
  readonly #adverbs: Set<string | undefined>;
  readonly secretVerbs: readonly string[];
  readonly parse: (line: string) => Parsed;

  readonly commands: readonly Command[];
  readonly definitions: Definitions;

  constructor(private readonly world: World) {
    const verbs = world.registry(VERBS);
    // One that this world is not offered leaves its place to any that it displaced.
    const commands = verbs
      .all()
      .flatMap(({ verb }) => verbs.stack(verb).find((each) => each.isOffered?.(world) ?? true) ?? []);
    this.commands = commands;
    this.definitions = world.definitions;
    this.#listed = indexForms(commands);
    const unlisted = world
      .registry(DIALECTS)
      .all()
      .flatMap((dialect) => dialect.verbs(world, (word) => this.isTaken(word)));
    this.#forms = unlisted.length ? indexForms([...commands, ...unlisted]) : this.#listed;
    this.#adverbs = new Set(
      commands.flatMap(({ options = [] }) => options.flatMap(({ adverb }) => adverb ?? [])),
    );
    this.secretVerbs = commands
      .filter((command) => command.secret)
      .flatMap(({ verb, aliases = [] }) => [verb, ...aliases]);
    this.parse = memoised(
      4096,
      (line) => this.#parse(line),
      (line) => line.length <= LONGEST_CACHED && !this.mayHoldSecret(line),
    );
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

  formsFor(lead: string): readonly Form[] {
    return this.#forms.get(lead) ?? [];
  }

  /** The words that commands can start with, each with the commands that do. */
  *leads(): Generator<[string, Command[]]> {
    for (const [lead, forms] of this.#listed) yield [lead, forms.map((form) => form.command)];
  }

  #parse(line: string): Parsed {
    // A short line is free, or its cost would depend on the cache.
    const spend = (work: number): void => {
      if (line.length > LONGEST_CACHED) this.world.work.spend(work);
    };
    spend(WORK_PER_CHARACTER * line.length);
    const tokens = tokenise(line);
    const verbAt = Math.max(
      0,
      tokens.findIndex((token) => !this.#adverbs.has(token.bare)),
    );
    const adverbs = tokens.slice(0, verbAt).map((token) => token.bare ?? "");
    const lead = tokens[verbAt]?.text.toLowerCase() ?? "";
    const forms = this.#forms.get(lead) ?? [];
    const readings: Reading[] = [];
    let fault = tokens.at(-1)?.unclosed ? 'A " is never closed.' : undefined;
    for (const form of forms) {
      const { command } = form;
      const taken = takeOptions(command, adverbs, tokens.slice(verbAt + 1));
      if (typeof taken === "string") {
        fault ??= taken;
        continue;
      }
      for (const args of fillings(form, line, taken.words, spend)) {
        if (readings.length >= MAX_READINGS) break;
        spend(WORK_PER_FILLING * forms.length);
        if (!dangles(forms, form, args, taken.words))
          readings.push({ command, options: taken.options, args });
      }
    }
    const commands = [...new Set(forms.map((form) => form.command))];
    return { readings, adverbs, lead, rest: line.slice(tokens[verbAt]?.start ?? 0).trim(), commands, fault };
  }
}

const grammars = new WeakMap<readonly Command[], Grammar>();

export function grammarOf(world: World): Grammar {
  const commands = world.registry(VERBS).all();
  let grammar = grammars.get(commands);
  if (grammar?.definitions !== world.definitions) {
    grammar = new Grammar(world);
    grammars.set(commands, grammar);
  }
  return grammar;
}
