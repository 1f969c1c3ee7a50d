import { excerpt } from "../../text/grammar.js";
import type { Definitions } from "../../world/blueprint.js";
import { PARTICULAR_WORDS, taughtBy, WORKING_WORDS } from "../../world/conduct.js";
import { fullDirection } from "../../world/directions.js";
import type { Problem } from "../problems.js";
import { advice, NOTES, type Note } from "./notes.js";

/** What the engine understands, which the loader cannot know by itself. */
export interface Vocabulary {
  /** The verb that each first word belongs to. */
  readonly verbs: ReadonlyMap<string, string>;
  /** Why a line fits no form of its verb, if it starts with one and does not. */
  misuse(line: string): string | undefined;
}

type VerbNote = Extract<Note, { kind: "detail" | "exit" | "verb" | "taught" | "command" }>;

/** The uses of verbs in rules that were read by this process. */
export function verbNotes({ blueprints }: Definitions): VerbNote[] {
  const rules = new Set(
    [...blueprints.values()].flatMap(({ rules = [], topics = [] }) => [...rules, ...topics]),
  );
  return [...rules]
    .flatMap((rule) => NOTES.get(rule) ?? [])
    .filter((note): note is VerbNote => ["verb", "taught", "command"].includes(note.kind));
}

/** Modules are not run to check a world, so where it has some, an unknown verb is only doubted if it looks like a slip. */
export function checkVerbs(
  definitions: Definitions,
  { verbs, misuse }: Vocabulary,
  hasModules: boolean,
): Problem[] {
  const notes = verbNotes(definitions);
  if (!notes.length) return [];
  const exits = new Set(
    [...definitions.blueprints.values()].flatMap(({ exits = [] }) => exits.map(({ name }) => name)),
  );
  const names = new Set(verbs.values());
  const taught = new Set([...definitions.blueprints.values()].flatMap(({ rules }) => taughtBy(rules)));
  return notes.flatMap(({ kind, name, spot }) => {
    if (kind === "taught") {
      const isFree =
        [...WORKING_WORDS, ...PARTICULAR_WORDS].includes(name) || !(verbs.has(name) || fullDirection(name));
      return isFree ? [] : spot.error(`"${name}" is already a command, so this rule would never hear it.`);
    }
    const isLine = kind === "command";
    if (isLine ? exits.has(name) || fullDirection(name) : names.has(name)) return [];
    const word = isLine ? (/^(?:quietly )?([':]|\S+)/.exec(name)?.[1] ?? "") : name;
    if (taught.has(word)) return [];
    const verb = verbs.get(word);
    if (verb) {
      const fault = isLine ? misuse(name) : `Name the verb "${verb}", which "${word}" stands for.`;
      return fault ? spot.error(fault) : [];
    }
    const help = advice(word, isLine ? verbs.keys() : names);
    const message = `There is no verb "${excerpt(word)}".${help}`;
    if (!hasModules) return spot.error(message);
    return help ? spot.warning(message) : [];
  });
}
