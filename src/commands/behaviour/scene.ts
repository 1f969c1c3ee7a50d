// What a rule can refer to, and how its keys and ospecs find it.
import type { Ospec } from "../../ospec/ast.js";
import { Scope, STALE_CLONES } from "../../ospec/match.js";
import { parseOspec } from "../../ospec/parser.js";
import { Resolver } from "../../ospec/resolve.js";
import { termStep } from "../../ospec/steps.js";
import type { Term } from "../../ospec/terms.js";
import { memoised } from "../../text/memo.js";
import { type Flag, ROLES, type Target } from "../../world/conduct.js";
import type { Entity } from "../../world/entity.js";
import type { FlagHolder } from "../../world/flags.js";
import { carrierOf } from "../../world/personal.js";

export interface Scene {
  readonly owner: Entity;
  /** Where the event happened. */
  readonly room: Entity;
  /** Whoever set the rule off, who may be a character. */
  readonly player?: Entity;
  readonly thing?: Entity;
  readonly other?: Entity;
  readonly words?: string;
}

/** The owner's room, or for one that has been eaten or destroyed, where that happened. */
export const roomOf = ({ owner, room }: Scene): Entity => (owner.outermost.isRoom ? owner.outermost : room);

export function holderOf(scene: Scene, { of }: Flag): FlagHolder | undefined {
  if (of === "world") return scene.owner.world;
  return of === "here" ? roomOf(scene) : scene[of === "me" ? "owner" : of];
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
  ospec.map((path) =>
    path.map((step, index) => {
      if (index) return step;
      if (step.atom.kind === "group")
        return { ...step, atom: { kind: "group", branches: withRoomAsHere(step.atom.branches) } };
      return step.text === "here" ? termStep("$here") : step;
    }),
  );

const parsed = memoised(4096, (ospec) => withRoomAsHere(parseOspec(ospec)));
const SEARCH = { context: "", roots: ["(me,$here)"] };

function nearestClone(scene: Scene, path: string): Entity | undefined {
  const { owner, player } = scene;
  if (owner.blueprint.path === path) return owner.destroyed ? undefined : owner;
  const clones = [...owner.world.instances(path)];
  owner.world.work.spend(2 * clones.length);
  const free = clones.filter((clone) => !carrierOf(clone));
  const room = roomOf(scene);
  return (
    (owner.isRoom ? undefined : clones.find((clone) => clone.isWithin(owner))) ??
    (player && clones.find((clone) => clone.isWithin(player))) ??
    free.find((clone) => clone.isWithin(room)) ??
    (free.length === 1 ? free[0] : undefined)
  );
}

export function findAll(scene: Scene, { path, ospec }: Target): Entity[] {
  const { world } = scene.owner;
  const kind = world.blueprint(path)?.kind;
  if (kind) {
    const found = kind === "thing" ? nearestClone(scene, path) : world.find(path);
    return found ? [found] : [];
  }
  const resolver = new Resolver(new Scope(world, scene.owner, undefined, STALE_CLONES), SEARCH);
  const { matches } = inScene(scene, () => resolver.all(parsed(ospec)));
  return matches.map(({ target }) => target).filter((entity) => !entity.destroyed);
}
