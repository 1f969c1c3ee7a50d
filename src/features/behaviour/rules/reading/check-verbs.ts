import {
  advice,
  cachedBy,
  type Definitions,
  excerpt,
  fullDirection,
  type Group,
  groupsOf,
  mapSliced,
  type Problem,
  type Sliced,
} from "../../../../sdk.js";
import { PARTICULAR_WORDS, WORKING_WORDS } from "../../../basics/exploration/index.js";
import { taughtBy } from "../model.js";
import { type Note, notesIn } from "./notes.js";

/** What the engine understands, which the loader cannot know by itself. */
export interface Vocabulary {
  /** The verb that each first word belongs to. */
  readonly verbs: ReadonlyMap<string, string>;
  /** Whether a word starts a command that a rule cannot take over. */
  isTaken(word: string): boolean;
  /** Whether that is so in every world, and not only in one that has fights or lamps, say. */
  isAlwaysTaken(word: string): boolean;
  /** Why a line fits no form of its verb, if it starts with one and does not. */
  misuse(line: string): string | undefined;
}

type VerbNote = Extract<Note, { kind: "detail" | "exit" | "verb" | "taught" | "command" }>;

/** The uses of verbs in rules that were read by this process. */
const verbNotesIn = (holder: object): VerbNote[] =>
  notesIn(holder).filter((note): note is VerbNote => ["verb", "taught", "command"].includes(note.kind));

const wordsIn = cachedBy((group: Group) => ({
  notes: group.flatMap(verbNotesIn),
  exits: [...new Set(group.flatMap(({ exits = [] }) => exits.map(({ name }) => name)))],
  taught: [...new Set(group.flatMap(({ rules }) => taughtBy(rules)))],
}));

/** Where a world has modules that are not loaded, an unknown verb is only doubted if it looks like a slip. */
export function* checkVerbs(
  definitions: Definitions,
  { verbs, misuse, isTaken, isAlwaysTaken }: Vocabulary,
  hasModules: boolean,
): Sliced<Problem[]> {
  const words = yield* mapSliced(groupsOf(definitions).values(), wordsIn);
  const notes = new Set([
    ...words.flatMap((each) => each.notes),
    ...[...definitions.areas.values()].flatMap(verbNotesIn),
  ]);
  const exits = new Set(words.flatMap((each) => each.exits));
  const names = new Set(verbs.values());
  const taught = new Set(words.flatMap((each) => each.taught));
  const problems = yield* mapSliced(notes, ({ kind, name, location }) => {
    if (kind === "taught") {
      const isFree =
        [...WORKING_WORDS, ...PARTICULAR_WORDS].includes(name) || !(isTaken(name) || fullDirection(name));
      if (isFree) return [];
      const message = `"${name}" is already a command, so this rule would never hear it.`;
      return fullDirection(name) || isAlwaysTaken(name) ? location.error(message) : location.warning(message);
    }
    const isLine = kind === "command";
    if (isLine ? exits.has(name) || fullDirection(name) : names.has(name)) return [];
    const word = isLine ? (/^(?:quietly )?([':]|\S+)/.exec(name)?.[1] ?? "") : name;
    if (taught.has(word)) return [];
    const verb = verbs.get(word);
    if (verb) {
      const fault = isLine ? misuse(name) : `Name the verb "${verb}", which "${word}" stands for.`;
      return fault ? location.error(fault) : [];
    }
    const help = advice(word, isLine ? verbs.keys() : names);
    const message = `There is no verb "${excerpt(word)}".${help}`;
    if (!hasModules) return location.error(message);
    return help ? location.warning(message) : [];
  });
  return problems.flat();
}
