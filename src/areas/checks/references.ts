import { excerpt, listed } from "../../text/grammar.js";
import { closest } from "../../text/suggest.js";
import { areaOf } from "../../world/blueprint.js";
import { cachedBy } from "../../world/groups.js";
import type { Sliced } from "../../world/slices.js";
import { type AreaDraft, type Draft, keyOf, locationOf, type Reference } from "../draft.js";
import type { Linked, LinkedArea } from "../link.js";
import type { Problem } from "../problems.js";

/** Each suggestion searches the whole world, so a flood of bad references gets them only until this many keys are searched. */
const MAX_SEARCHED = 500_000;

function suggestion({ path, kinds }: Reference, world: Linked): string | undefined {
  const area = areaOf(path);
  const key = keyOf(path);
  const fitting = [...world.drafts.values()].filter((draft) => kinds.includes(draft.kind));
  const renamed = fitting.find((draft) => draft.written.was?.includes(path));
  if (renamed) return renamed.path;
  const paths = fitting.map((draft) => draft.path);
  const near = closest(key, paths.filter((other) => areaOf(other) === area).map(keyOf));
  if (near) return `${area}/${near}`;
  const namesakes = paths.filter((other) => other.endsWith(`/${key}`));
  return closest(path, namesakes) ?? namesakes.find((other) => path.endsWith(other)) ?? namesakes[0];
}

/** Returns the path that each misspelt one most likely means. */
export function* checkReferences(
  world: Linked,
  files: readonly AreaDraft[],
  problems: Problem[],
): Sliced<Map<string, string>> {
  const guesses = new Map<string, string>();
  const unreadable = new Set(world.files.filter((file) => !file.readable).map((file) => file.area.path));
  let suggestions = 0;
  for (const { area, references } of files) {
    const shown = (path: string): string => excerpt(areaOf(path) === area.path ? keyOf(path) : path, 200);
    for (const reference of references) {
      const { path, kinds, location } = reference;
      const found = world.drafts.get(path);
      if (found ? kinds.includes(found.kind) : unreadable.has(areaOf(path))) continue;
      const wanted = listed(kinds, "or");
      if (found) {
        problems.push(
          location.error(`"${shown(path)}" is a ${found.kind} (${found.location}), not a ${wanted}.`),
        );
        continue;
      }
      const meant =
        suggestions++ * world.drafts.size < MAX_SEARCHED ? suggestion(reference, world) : undefined;
      let advice = world.areas.has(areaOf(path)) ? "" : ` There is no area ${excerpt(areaOf(path)) || "/"}.`;
      if (meant) {
        advice = ` Did you mean "${shown(meant)}"?`;
        guesses.set(path, meant);
      }
      problems.push(location.error(`There is no ${wanted} "${shown(path)}".${advice}`));
      yield;
    }
    yield;
  }
  return guesses;
}

const renamedIn = cachedBy(({ drafts }: LinkedArea) => drafts.filter(({ written }) => written.was));

/** A former path passes its saved state to one heir, and only once it is no longer in use. */
export function checkRenames(world: Linked, problems: Problem[]): void {
  const heirs = new Map<string, Draft>();
  for (const draft of [...world.byArea.values()].flatMap(renamedIn)) {
    for (const former of draft.written.was ?? []) {
      const holder = world.drafts.get(former);
      const rival = heirs.get(former);
      const location = locationOf(draft, "was");
      if (holder)
        problems.push(
          location.warning(`"was" does nothing while ${former} is still defined (${holder.location}).`),
        );
      else if (rival)
        problems.push(
          location.error(
            `Two keys say that they were ${former}, at ${rival.location} and ${draft.location}.`,
          ),
        );
      heirs.set(former, draft);
    }
  }
}
