import { grammarOf, plain, usageOf, type World, wrongForm } from "../../../../sdk.js";
import type { Vocabulary } from "./check-verbs.js";

/** The verbs that a world has now, for checking those that its rules name. */
export function vocabularyOf(world: World): Vocabulary {
  const grammar = grammarOf(world);
  const verbs = new Map([...grammar.leads()].map(([lead, [command]]) => [lead, command?.verb ?? lead]));
  for (const { verb } of grammar.commands) verbs.set(verb, verb);
  const misuse = (line: string): string | undefined => {
    const { readings, commands, fault } = grammar.parse(line);
    return readings.length
      ? undefined
      : plain(wrongForm(commands.flatMap(usageOf), fault).message).replace(/\s*\n\s*/g, " ");
  };
  const isAlwaysTaken = (word: string): boolean =>
    grammar.formsFor(word).some(({ command }) => !command.isOffered && !command.yields);
  return { verbs, misuse, isTaken: (word) => grammar.isTaken(word), isAlwaysTaken };
}
