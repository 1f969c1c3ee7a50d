import {
  areaAround,
  areaOf,
  carrierOf,
  Entity,
  type FlagHolder,
  flagsOf,
  isConfined,
  isWithinReach,
  TooLarge,
  type World,
} from "../../../sdk.js";
import type { ROLES } from "./model.js";
import type { Scene } from "./scene.js";

// What the rules of a confined area can hear and name. What they may change is judged by the world.

/** In characters, on one player or on the world, so that no area can take the room that others' flags need. */
const MAX_FLAGS_ON_PLAYER = 8000;
const MAX_FLAGS_ON_WORLD = 100_000;

export const authorityOf = ({ area, owner }: Scene): string => area ?? areaOf(owner.blueprint.path);

/** The area that the scene's rule cannot reach out of, if there is one. */
export function confinementIn(scene: Scene): string | undefined {
  const area = authorityOf(scene);
  return isConfined(scene.owner.world, area) ? area : undefined;
}

/** An author's steps must not run with the authority of whoever calls them, nor an author read another area's. */
export const mayCall = (scene: Scene, area: string): boolean =>
  area === authorityOf(scene) || !(confinementIn(scene) || isConfined(scene.owner.world, area));

export function reaches(scene: Scene, target: Entity): boolean {
  const area = confinementIn(scene);
  return area === undefined || isWithinReach(area, target);
}

/** Whether the scene's rule may run at all, where its owner now is and for what has happened. */
export function isActive(scene: Scene): boolean {
  const area = confinementIn(scene);
  if (area === undefined) return true;
  return !scene.isPrivate && areaAround(scene.owner.destroyed ? scene.room : scene.owner) === area;
}

/** The scene without those of these roles that its rule cannot reach. */
export function narrowedTo(scene: Scene, roles: readonly (typeof ROLES)[number][]): Scene {
  if (confinementIn(scene) === undefined) return scene;
  const beyond = roles.filter((role) => scene[role] && !reaches(scene, scene[role]));
  return { ...scene, ...Object.fromEntries(beyond.map((role) => [role, undefined])) };
}

/** Leaves others' things where they are, so that they do not share the fate of what holds them. */
export function spillForeign(scene: Scene, holder: Entity): void {
  const { env } = holder;
  if (!env || holder.isPlayer || confinementIn(scene) === undefined) return;
  for (const inner of holder.descendants())
    if (
      inner.isWithin(holder) &&
      !reaches(scene, inner) &&
      !carrierOf(inner)?.isWithin(holder) &&
      inner.env &&
      reaches(scene, inner.env)
    )
      holder.world.move(inner, env);
}

/** Players and the world are shared by all areas, so a confined one keeps its flags on them under names of its own. */
export const isShared = (holder: FlagHolder): boolean => !(holder instanceof Entity) || holder.isPlayer;

export const flagWithin = (area: string, name: string): string => `${area} ${name}`;

export function requireShare(world: World, holder: FlagHolder, area: string): void {
  const flags = flagsOf(holder);
  world.work.spend(flags.length);
  let size = 0;
  for (const [name, value] of flags)
    if (name.startsWith(`${area} `)) size += name.length + String(value).length;
  if (size > (holder instanceof Entity ? MAX_FLAGS_ON_PLAYER : MAX_FLAGS_ON_WORLD))
    throw new TooLarge(`${area} has no room for more flags`);
}
