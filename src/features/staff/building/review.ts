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
  reusing,
} from "../../../sdk.js";
import { adminsDecide, beyondArea } from "./checks.js";

const MAX_NEW_THINGS = 1000;

/** An author's first edit of their own area lists them in it, and so confines it. */
export function claimOfHome(actor: Entity, edits: readonly Edit[]): Edit[] {
  const path = homeAreaOf(actor);
  const isUnclaimed = !actor.isBuilder && !actor.world.definitions.areas.get(path)?.authors;
  return isUnclaimed && edits.some((edit) => areaEdited(edit) === path)
    ? [{ put: { path, kind: "area", keys: ["authors"] }, value: [fold(actor.name)] }]
    : [];
}

export const refusalOfAreas = (actor: Entity, areas: readonly string[]): Refusal | undefined =>
  areas.map((area) => refusalToBuild(actor, area)).find(Boolean);

const standingOf = (area: Area | undefined): string => JSON.stringify([area?.authors, area?.trusted]);

/** An area that goes altogether takes its list with it, and an author's own must come with one. */
function changesStanding(actor: Entity, next: Area): boolean {
  const before = actor.world.definitions.areas.get(next.path);
  const isClaim = !actor.isBuilder && next.path === homeAreaOf(actor) && !before?.authors;
  if (!isClaim) return standingOf(before) !== standingOf(next);
  const isOwn = next.authors?.length === 1 && namesInFiles(actor).includes(next.authors[0] as string);
  return !isOwn || next.trusted !== before?.trusted;
}

function refusalToAuthor(
  actor: Entity,
  { definitions: next, newReferences = [] }: Proposal,
): Refusal | undefined {
  const { world } = actor;
  const current = world.definitions;
  const isOwn = (path: string): boolean => mayBuild(actor, areaOf(path));
  if (next.start !== current.start) return beyondArea(world, "change where players start");
  for (const blueprint of blueprintsNotIn(reusing(current, next), current)) {
    const { path } = blueprint;
    const before = current.blueprints.get(path);
    if (!isOwn(path)) return beyondArea(world, `change what ${path} is made from`);
    const claimed = blueprint.was?.find((former) => !isOwn(former) && !before?.was?.includes(former));
    if (claimed) return beyondArea(world, `take the place of ${claimed}`);
  }
  const foreign = newReferences.find(
    ({ from, path }) => path !== current.start && !isOwn(path) && isConfinedAfter(next, from),
  );
  return foreign && beyondArea(world, `make use of ${foreign.path}, which is in another area`);
}

const isConfinedAfter = ({ areas }: Definitions, area: string): boolean => !areas.get(area)?.trusted;

/** Why the actor may not make the files read like this, if they may not. */
export function review(actor: Entity, proposal: Proposal): Refusal | undefined {
  if (hasRole(actor, "admin")) return undefined;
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
  if (made.size > MAX_NEW_THINGS) return beyondArea(world, `make more than ${MAX_NEW_THINGS} things at once`);
  const foreign = [...made].find(
    (entity) =>
      !mayBuild(actor, areaOf(entity.blueprint.path)) &&
      isConfinedAfter(world.definitions, areaAround(entity) ?? ""),
  );
  return foreign && beyondArea(world, `make another of ${foreign.blueprint.path}`);
}
