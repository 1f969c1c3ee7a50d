import { formatProblem, isError } from "../../areas/problems.js";
import { languageOf, speaking } from "../../text/language.js";
import type { World } from "../../world/world.js";
import { idleEngine } from "../engine.js";
import { loadAreas, withModules } from "../read-areas.js";
import { usualTexts } from "./checks.js";

interface Listing {
  readonly texts: ReadonlyMap<string, string>;
  readonly failures: readonly string[];
}

const groupOf = (key: string): string => key.slice(0, key.indexOf("."));

/** Groups are in the order of the alphabet, and a group's texts in the order in which they were declared. */
function listingOf(world: World, onlyMissing: boolean): Listing {
  const { replacements } = languageOf(world);
  const texts = [...speaking(world, () => usualTexts(world))]
    .filter(([key]) => !(onlyMissing && replacements.has(key)))
    .map(([key, usual]) => [key, replacements.get(key) ?? usual] as const)
    .sort(([a], [b]) => groupOf(a).localeCompare(groupOf(b), "en"));
  return { texts: new Map(texts), failures: [] };
}

/** Every key with its present text: of the world in `areas`, or else of the engine alone. */
export async function messagesOf(areas: string | undefined, onlyMissing: boolean): Promise<Listing> {
  if (areas === undefined) return listingOf(idleEngine().world, onlyMissing);
  return withModules(areas, (world, failures, files) => {
    const { definitions, problems } = loadAreas(areas, world, { files });
    if (failures.length) return { texts: new Map(), failures };
    if (!definitions) return { texts: new Map(), failures: problems.filter(isError).map(formatProblem) };
    world.journal.transact(() => world.define(definitions));
    return listingOf(world, onlyMissing);
  });
}
