import { checkVerbs, verbNotes } from "../areas/conduct/check-verbs.js";
import { hasModules } from "../areas/files.js";
import type { Problem } from "../areas/problems.js";
import { grammarOf } from "../commands/parsing/parse.js";
import { usageOf } from "../commands/parsing/usage.js";
import { plain } from "../text/markup.js";
import { wrongForm } from "../validation/phrasing.js";
import type { Definitions } from "../world/blueprint.js";
import { World } from "../world/world.js";

/** Checks the verbs in the rules of the world just loaded from `areas`, against those of an empty engine. */
export async function checkRuleVerbs(definitions: Definitions, areas: string): Promise<Problem[]> {
  if (!verbNotes(definitions).length) return [];
  const { Engine } = await import("./engine.js");
  const engine = new Engine({ world: new World(), areas, scratch: true });
  const grammar = grammarOf(engine.world);
  await engine.stop();
  const verbs = new Map([...grammar.leads()].map(([lead, [command]]) => [lead, command?.verb ?? lead]));
  for (const { verb } of grammar.commands) verbs.set(verb, verb);
  const misuse = (line: string): string | undefined => {
    const { readings, commands, fault } = grammar.parse(line);
    return readings.length
      ? undefined
      : plain(wrongForm(commands.flatMap(usageOf), fault).message).replace(/\s*\n\s*/g, " ");
  };
  return checkVerbs(definitions, { verbs, misuse }, hasModules(areas));
}
