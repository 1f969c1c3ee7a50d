// What stands between an edit and the files. It judges the outcome, so no way of spelling an edit gets round it.

import {
  type Area,
  areaAround,
  areaEdited,
  areaOf,
  blueprintsNotIn,
  type Definitions,
  type Edit,
  Entity,
  fold,
  hasRole,
  homeAreaOf,
  mayBuild,
  namesInFiles,
  type Outcome,
  type Proposal,
  type Refusal,
  refusalToBuild,
  requireRoomForEdit,
  reusing,
  standingOf,
} from "../../../sdk.js";
import { changedWorkings, isAsBuilt, isInPlay, isPlain, listingAuthors } from "./as-built.js";
import { adminsDecide, beyondArea } from "./checks.js";
import { says } from "./messages.js";
import { refuseForTrust } from "./trust-refusals.js";

const MAX_NEW_THINGS = 1000;

/** An author's first edit of their own area lists them in it, so that it is not trusted. */
export function claimOfHome(actor: Entity, edits: readonly Edit[]): Edit[] {
  const path = homeAreaOf(actor);
  const isUnclaimed = !actor.isBuilder && !actor.world.definitions.areas.get(path)?.authors;
  return isUnclaimed && edits.some((edit) => areaEdited(edit) === path)
    ? listingAuthors(actor.world.definitions, path, [fold(actor.name)])
    : [];
}

export const refusalOfAreas = (actor: Entity, areas: readonly string[]): Refusal | undefined =>
  areas.map((area) => refusalToBuild(actor, area)).find(Boolean);

const keysOfTrust = (area: Area | undefined): string => JSON.stringify([area?.authors, area?.trusted]);

/** An area that goes altogether takes its list with it, and an author's own must come with one. */
function changesStanding(actor: Entity, next: Area): boolean {
  const before = actor.world.definitions.areas.get(next.path);
  const isClaim = !actor.isBuilder && next.path === homeAreaOf(actor) && !before?.authors;
  if (!isClaim) return keysOfTrust(before) !== keysOfTrust(next);
  const isOwn = next.authors?.length === 1 && namesInFiles(actor).includes(next.authors[0] as string);
  return (
    !isOwn || next.trusted !== (isInPlay(actor.world.definitions, next.path) ? "as-built" : before?.trusted)
  );
}

function refusalToAuthor(
  actor: Entity,
  { definitions, newReferences = [], changes = [] }: Proposal,
): Refusal | undefined {
  const { world } = actor;
  const current = world.definitions;
  const next = reusing(current, definitions);
  const isOwn = (path: string): boolean => mayBuild(actor, areaOf(path));
  if (next.start !== current.start) return beyondArea(world, says.changeStart());
  for (const blueprint of blueprintsNotIn(next, current)) {
    const { path } = blueprint;
    const before = current.blueprints.get(path);
    if (!isOwn(path)) return beyondArea(world, says.changeParent({ path }));
    const claimed = blueprint.was?.find((former) => !isOwn(former) && !before?.was?.includes(former));
    if (claimed) return beyondArea(world, says.takePlace({ path: claimed }));
  }
  const foreign = newReferences.find(
    ({ from, path }) => path !== current.start && !isOwn(path) && isConfinedAfter(next, from),
  );
  if (foreign) return beyondArea(world, says.useForeign({ path: foreign.path }));
  const touched = changes.map(({ area }) => area);
  // An as-built area's things can extend or hold those of another that the author has, so all of them are compared.
  for (const { path } of [...next.areas.values()].filter(isAsBuilt)) {
    const changed = changedWorkings(current, next, path);
    if (changed) return refuseForTrust.asBuilt({ area: path, path: changed });
  }
  requireRoomForEdit(world, next, touched);
  return undefined;
}

const isConfinedAfter = ({ areas }: Definitions, area: string): boolean => areas.get(area)?.trusted !== true;

/** An area whose trust an edit would change, though it leaves `trusted` alone: by adding `authors`, or taking it out. */
function trustChangedByTheWay(
  current: Definitions,
  { definitions, changes = [] }: Proposal,
): string | undefined {
  return changes.find(({ area }) => {
    const [before, after] = [current.areas.get(area), definitions.areas.get(area)];
    if (!before || !after || before.trusted !== after.trusted) return false;
    return standingOf(before) === "confined"
      ? !after.authors
      : Boolean(after.authors) && isInPlay(current, area);
  })?.area;
}

/** Why the actor may not make the files read like this, if they may not. */
export function review(actor: Entity, proposal: Proposal, isRevert: boolean): Refusal | undefined {
  if (hasRole(actor, "admin")) {
    const area = isRevert ? undefined : trustChangedByTheWay(actor.world.definitions, proposal);
    return area === undefined ? undefined : refuseForTrust.trustByTheWay({ area });
  }
  const touched = proposal.changes?.map(({ area }) => area) ?? [];
  const areas = touched.flatMap((path) => proposal.definitions.areas.get(path) ?? []);
  return (
    refusalOfAreas(actor, touched) ??
    (areas.some((area) => changesStanding(actor, area)) ? adminsDecide(actor.world) : undefined) ??
    (actor.isBuilder ? undefined : refusalToAuthor(actor, proposal))
  );
}

/** Runs `work`, and refuses it for an author if it made too many things, or any of another area. */
export function auditing(actor: Entity, work: () => Outcome): Outcome {
  const { world } = actor;
  const { steps, mark } = world.journal.current;
  const lastId = world.counter;
  const outcome = work();
  if (outcome || actor.isBuilder) return outcome;
  const made = new Set<Entity>();
  for (const { subject } of steps.slice(mark))
    if (subject instanceof Entity && subject.id > lastId && !subject.destroyed) made.add(subject);
  if (made.size > MAX_NEW_THINGS) return beyondArea(world, says.makeMany({ limit: MAX_NEW_THINGS }));
  for (const { blueprint } of made) {
    const area = areaOf(blueprint.path);
    if (isAsBuilt(world.definitions.areas.get(area)) && !isPlain(world.definitions, blueprint))
      return beyondArea(world, says.makeAnother({ path: blueprint.path }));
  }
  const foreign = [...made].find(
    (entity) =>
      !mayBuild(actor, areaOf(entity.blueprint.path)) &&
      isConfinedAfter(world.definitions, areaAround(entity) ?? ""),
  );
  return foreign && beyondArea(world, says.makeAnother({ path: foreign.blueprint.path }));
}
