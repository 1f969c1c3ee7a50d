import { checkVerbs, verbNotes } from "../areas/conduct/check-verbs.js";
import { hasModules } from "../areas/files.js";
import type { Problem } from "../areas/problems.js";
import type { Definitions } from "../world/blueprint.js";
import { World } from "../world/world.js";
import { vocabularyOf } from "./building/vocabulary.js";

/** Checks the verbs in the rules of the world just loaded from `areas`, against those of an empty engine. */
export async function checkRuleVerbs(definitions: Definitions, areas: string): Promise<Problem[]> {
  if (!verbNotes(definitions).length) return [];
  const { Engine } = await import("./engine.js");
  const engine = new Engine({ world: new World(), areas, scratch: true });
  const vocabulary = vocabularyOf(engine.world);
  await engine.stop();
  return checkVerbs(definitions, vocabulary, hasModules(areas));
}
