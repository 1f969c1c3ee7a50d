import {
  type ActorEvent,
  type Blueprint,
  carrierOf,
  clearAway,
  defineCommand,
  type Edit,
  type Entity,
  editTargetOf,
  flag,
  gone,
  HOME,
  isAtHome,
  listed,
  listThings,
  type Match,
  narrated,
  parts,
  type Refusal,
  validate,
  type World,
} from "../../../sdk.js";
import { BUILDING, needsForce, notACharacter, undefinedNow, withinOwnAreas, writtenDown } from "./checks.js";
import { says } from "./messages.js";
import { ANYTHING, editTargetsOf, labelOf } from "./naming.js";
import { applyPlan, type EditPlan } from "./rebuild.js";

export const destroyed = narrated<ActorEvent & { things: readonly Entity[] }>("destroy", says.destroyed, {
  toActor: null,
});

/** Takes blueprints out of the files, with the exits and placements that lead straight to them. */
function deletions(world: World, doomed: readonly Blueprint[]): Edit[] {
  const paths = new Set<string | undefined>(doomed.map(({ path }) => path));
  const isInline = (path: string | undefined, room: Blueprint): boolean =>
    path?.startsWith(`${room.path}:`) === true;
  const edits: Edit[] = [];
  const doorsLeft = new Set<string>();
  const doorsLost = new Set<string>();
  for (const blueprint of world.definitions.blueprints.values()) {
    const stays = !paths.has(blueprint.path);
    for (const { name, to, door } of blueprint.exits ?? []) {
      if (door && !isInline(door, blueprint)) (stays && !paths.has(to) ? doorsLeft : doorsLost).add(door);
      if (stays && paths.has(to)) edits.push({ remove: editTargetOf(blueprint, "exits", name) });
      else if (stays && paths.has(door))
        edits.push({ remove: editTargetOf(blueprint, "exits", name, "door") });
    }
    const placed = new Set(stays ? blueprint.contents?.map(({ thing }) => thing) : []);
    for (const thing of placed)
      if (paths.has(thing)) edits.push({ unplace: thing, holder: editTargetOf(blueprint) });
  }
  for (const path of doorsLost)
    if (!doorsLeft.has(path) && !paths.has(path)) edits.push({ remove: { path, kind: "door" } });
  const isWrittenInExit = ({ kind, path }: Blueprint): boolean =>
    kind === "door" && !doorsLeft.has(path) && /:[^/]*$/.test(path);
  return [
    ...edits,
    ...doomed.filter((each) => !isWrittenInExit(each)).map((each) => ({ remove: editTargetOf(each) })),
  ];
}

/** A clone that lies where a room's file put it comes out of that file too. The last go first, so that ranks hold. */
function unplacings(clones: readonly Entity[]): Edit[] {
  return clones
    .filter((clone) => clone.env?.isRoom && isAtHome(clone))
    .map((clone) => ({
      unplace: clone.blueprint.path,
      holder: editTargetOf(clone.outermost.blueprint),
      rank: Number(clone.get(HOME)?.[1].split("@").at(-1)),
    }))
    .sort((a, b) => b.rank - a.rank);
}

function plan(actor: Entity, matches: readonly Match[], wholly: boolean, force: boolean): EditPlan | Refusal {
  const { world } = actor;
  if (matches.some(({ target }) => target.destroyed)) return gone();
  const refused = matches
    .map(({ target, exit }) => validate(withinOwnAreas, { actor, thing: target, exit }))
    .find(Boolean);
  if (refused) return refused;
  const pieces = matches.filter(({ details, exit }) => details.length || exit);
  const wholes = matches.filter((match) => !pieces.includes(match)).map(({ target }) => target);
  const things = wholly ? [] : wholes.filter(({ isClone }) => isClone);
  const defined = wholes.filter((entity) => wholly || !entity.isClone);
  const orphan = defined.find(({ blueprint }) => !world.blueprint(blueprint.path));
  if (orphan) return undefinedNow(orphan);
  const blueprints = [...new Map(defined.map(({ blueprint }) => [blueprint.path, blueprint])).values()];
  const paths = blueprints.map(({ path }) => path);
  if (paths.length && !force)
    return needsForce(paths.length > 5 ? says.definitions({ count: paths.length }) : listed(paths));
  // A path names every clone, but deleting a definition must not empty other players' pockets.
  const doomed = wholly
    ? wholes.filter((each) => each.isClone && (carrierOf(each) ?? actor) === actor)
    : things;
  const editTargets = editTargetsOf(actor, pieces);
  const names = [...(things.length ? [listThings(things)] : []), ...editTargets.map(labelOf), ...paths];
  return {
    edits: [
      ...editTargets.map((remove) => ({ remove })),
      ...unplacings(things),
      ...(paths.length ? deletions(world, blueprints) : []),
    ],
    done: says.destroy({ names }),
    begin(turn) {
      if (things.length) turn.emit(destroyed, { actor, things });
      for (const entity of doomed) if (!entity.destroyed) clearAway(entity);
    },
  };
}

export const destroy = defineCommand({
  verb: "destroy",
  irreversible: true,
  summary: "Do away with a thing, a detail, an exit, a door or a room.",
  help: "A clone that lies where its room's file placed it is taken out of the file too. What players put in it is left on the floor. Deleting a room, a door or a blueprint needs --force, and takes out the exits and placements that lead to it.",
  ...BUILDING,
  options: [
    flag("blueprint", "delete a thing's definition as well"),
    flag("force", "confirm that a definition is to be deleted", { short: "f" }),
  ],
  args: { things: parts([notACharacter, withinOwnAreas, writtenDown], ANYTHING) },
  perform: (turn, { things, blueprint, force }) =>
    applyPlan(turn, ({ actor }) => plan(actor, things, blueprint, force)),
});
