// What a rule can refer to, and how its keys and ospecs find it.

import {
  type Bounds,
  carrierOf,
  copyAround,
  type Entity,
  type FlagHolder,
  MATCH_DETAIL,
  type Match,
  memoised,
  type Ospec,
  OspecError,
  type Path,
  parseOspec,
  placeFrom,
  Resolver,
  Scope,
  STALE_CLONES,
  type Step,
  type Term,
  termStep,
} from "../../../sdk.js";
import { reaches } from "./authority.js";
import { type Flag, ROLES, type Target } from "./model.js";
import { flagFor } from "./values.js";

/** A scene is what a running rule can refer to: its owner, its room, and who and what took part in the event. */
export interface Scene {
  readonly owner: Entity;
  /** Where the event happened. */
  readonly room: Entity;
  /** Whoever set the rule off, who may be a character. */
  readonly player?: Entity;
  readonly thing?: Entity;
  readonly other?: Entity;
  /** What a `for-each` has come to. */
  readonly each?: Entity;
  readonly words?: string;
  /** The event was a command that is its player's own affair, such as a tell. */
  readonly isPrivate?: boolean;
  /** The area whose rule it is, where a room stands in for an owner that is gone. */
  readonly area?: string;
}

/** The owner's room, or for one that has been eaten or destroyed, where that happened. */
export const roomOf = ({ owner, room }: Scene): Entity => (owner.outermost.isRoom ? owner.outermost : room);

/** Whose flag it is. An ospec may name several. */
export function holdersOf(scene: Scene, { of, target }: Flag): FlagHolder[] {
  if (of === "named") return target ? findTargets(scene, target) : [];
  const holder =
    of === "world" ? scene.owner.world : of === "here" ? roomOf(scene) : scene[of === "me" ? "owner" : of];
  return holder ? [holder] : [];
}

let staged: Scene | undefined;

/** Runs `work` with `$player` and its like meaning what they do in this scene. Outside, they match nothing. */
export function inScene<T>(scene: Scene, work: () => T): T {
  const before = staged;
  staged = scene;
  try {
    return work();
  } finally {
    staged = before;
  }
}

function sceneTerm(name: string, pick: (scene: Scene) => Entity | undefined): Term {
  const first = (): Entity[] => {
    const entity = staged && pick(staged);
    return entity && !entity.destroyed ? [entity] : [];
  };
  return {
    name,
    first,
    apply: (member) => first().filter((entity) => entity === member || entity.isWithin(member)),
  };
}

export const SCENE_TERMS: readonly Term[] = [
  ...ROLES.map((role) => sceneTerm(`$${role}`, (scene) => scene[role])),
  sceneTerm("$here", roomOf),
];

/** `here` is what holds the asker, but a room has nothing round it, and a carried thing a player. */
const withRoomAsHere = (ospec: Ospec): Ospec =>
  ospec.map((path) => path.map((step, index) => (index ? step : asFirst(step))));

function asFirst(step: Step): Step {
  const { atom } = step;
  if (atom.kind === "group") return { ...step, atom: { ...atom, branches: withRoomAsHere(atom.branches) } };
  if (atom.kind === "select") return { ...step, atom: { ...atom, base: asFirst(atom.base) } };
  if (atom.kind !== "except") return step.text === "here" ? termStep("$here") : step;
  const literal = atom.literal && {
    path: withRoomAsHere([atom.literal.path])[0] as Path,
    ospec: withRoomAsHere(atom.literal.ospec),
  };
  return {
    ...step,
    atom: { ...atom, kept: withRoomAsHere(atom.kept), dropped: withRoomAsHere(atom.dropped), literal },
  };
}

const parsed = memoised(4096, (ospec) => withRoomAsHere(parseOspec(ospec)));
const SEARCH = { context: "", roots: ["(me,$here)"], matchesOnly: true };

/** Within a copy of an area, a rule looks only at what is at hand and at that copy's own, however many other copies there are. */
function clonesInPlay(scene: Scene, path: string): Entity[] {
  const room = roomOf(scene);
  const { world } = room;
  const copy = copyAround(room);
  if (copy === undefined) return [...world.instances(path)];
  const atHand = [...room.descendants(), ...(scene.player?.descendants() ?? [])];
  world.work.spend(atHand.length);
  return [
    ...new Set([
      ...world.places.at(copy, path),
      ...atHand.filter(({ blueprint }) => blueprint.path === path),
    ]),
  ];
}

function nearestClone(scene: Scene, path: string): Entity | undefined {
  const { owner, player } = scene;
  if (owner.blueprint.path === path) return owner.destroyed ? undefined : owner;
  const clones = clonesInPlay(scene, path);
  owner.world.work.spend(2 * clones.length);
  const room = roomOf(scene);
  const free = clones.filter(
    (clone) => !carrierOf(clone) && copyAround(clone) === copyAround(room) && reaches(scene, clone),
  );
  return (
    (owner.isRoom ? undefined : clones.find((clone) => clone.isWithin(owner))) ??
    (player && clones.find((clone) => clone.isWithin(player))) ??
    free.find((clone) => clone.isWithin(room)) ??
    (free.length === 1 ? free[0] : undefined)
  );
}

/** Lists the entities that a rule's key or ospec names, leaving out those that the rule cannot reach. */
export function findTargets(scene: Scene, { path, ospec }: Target): Entity[] {
  const { world } = scene.owner;
  const kind = world.blueprint(path)?.kind;
  if (kind) {
    const found = kind === "thing" ? nearestClone(scene, path) : placeFrom(roomOf(scene), path, scene.player);
    return found && reaches(scene, found) ? [found] : [];
  }
  return matchesOf(scene, ospec, STALE_CLONES).map(({ target }) => target);
}

function matchesOf(scene: Scene, ospec: string, flags: number): Match[] {
  const bounds: Bounds = {
    reaches: (entity) => reaches(scene, entity),
    flagOf: (holder, name) => flagFor(scene, holder, name),
    visitor: scene.player,
  };
  const resolver = new Resolver(new Scope(scene.owner.world, scene.owner, undefined, flags, bounds), SEARCH);
  try {
    return inScene(scene, () => resolver.all(parsed(ospec))).matches.filter(
      ({ target }) => !target.destroyed && reaches(scene, target),
    );
  } catch (error) {
    // Loading has checked the selectors. What is left is a name with brackets in it, such as `sign [faded]`, that is not here.
    if (error instanceof OspecError && error.column !== undefined) return [];
    throw error;
  }
}

/** All that it names, for counting and for loops. The key of a thing is every clone of it in the room, at any depth. */
export function findEvery(scene: Scene, target: Target, withDetails = false): Entity[] {
  const { world } = scene.owner;
  const kind = world.blueprint(target.path)?.kind;
  if (!kind)
    return matchesOf(scene, target.ospec, STALE_CLONES | (withDetails ? MATCH_DETAIL : 0)).map(
      (match) => match.target,
    );
  if (kind !== "thing") return findTargets(scene, target);
  const clones = clonesInPlay(scene, target.path);
  world.work.spend(4 * clones.length);
  return clones.filter((clone) => clone.outermost === roomOf(scene) && reaches(scene, clone));
}
