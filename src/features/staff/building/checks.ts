// The checks and refusals of the building verbs.
import {
  askAnAdmin,
  type Blueprint,
  cleanLines,
  defineCheck,
  type Entity,
  excerpt,
  type Refusal,
  refusal,
  refusalToBuild,
  The,
  type World,
  writtenDetail,
} from "../../../sdk.js";

export const notACharacter = defineCheck("not-a-character", ({ thing }) =>
  thing.isPlayer
    ? refusal("character", `${thing.name} is a player, and is in no area file.`, thing)
    : undefined,
);

export const stillDefined = defineCheck("still-defined", ({ thing }) =>
  thing.world.blueprint(thing.blueprint.path) ? undefined : undefinedNow(thing),
);

export const writtenDown = defineCheck("written-down", ({ thing, details }) =>
  details?.length && !writtenDetail(thing, details)
    ? refusal("computed", `"${details.join(".")}" is worked out by the game, and is in no area file.`, thing)
    : undefined,
);

/** An exit is its room's, wherever its door was defined. */
export const withinOwnAreas = defineCheck("within-own-areas", ({ actor, thing, exit }) =>
  refusalToBuild(actor, exit ? actor.outermost : thing),
);

export const canEdit = [notACharacter, withinOwnAreas, stillDefined, writtenDown];

export const adminsDecide = (world: World): Refusal =>
  refusal(
    "admins-decide",
    `Only admins can change an area's authors, or whether it is trusted. ${askAnAdmin(world)}.`,
  );

export const beyondArea = (world: World, what: string): Refusal =>
  refusal("beyond-area", `An author cannot ${what}. ${askAnAdmin(world)} or a builder to do that.`);

export const undefinedNow = (thing: Entity): Refusal =>
  refusal("undefined", `${The(thing)} is no longer defined in any area file.`, thing);

/** What the area files, or the disk, have against a change. */
export const filesRefuse = (reason: string): Refusal => refusal("area-files", cleanLines(reason));

export const keyTaken = ({ path, kind, name }: Blueprint): Refusal =>
  refusal(
    "key-taken",
    `${path} is already a ${kind}, ${name}.${kind === "room" ? ' "link" leads an exit to it.' : ""}`,
  );

export const exitTaken = (room: Blueprint, exit: string): Refusal =>
  refusal(
    "exit-taken",
    `${room.path} already has an exit "${excerpt(exit)}". Destroy that first, or choose another.`,
  );

export const noBlueprint = (kind: string, typed: string, advice: string): Refusal =>
  refusal("no-blueprint", `"${excerpt(typed)}" names no ${kind}.${advice}`);

export const severalBlueprints = (typed: string, paths: readonly string[]): Refusal =>
  refusal(
    "only-one",
    `"${excerpt(typed)}" could be ${paths.slice(0, 5).join(" or ")}. Give the path of one.`,
  );

export const needsForce = (what: string): Refusal =>
  refusal("needs-force", `That would delete ${what} from the area files. If you mean it, add --force.`);

export const tooManyEdits = (most: number): Refusal =>
  refusal(
    "too-many-edits",
    `One command makes at most ${most} changes to the area files. Edit them and reload.`,
  );

export const looksLikeLogin = (): Refusal =>
  refusal(
    "looks-like-login",
    'You are already logged in. To make a thing that starts with your name, put a key first: "create statue NAME in bronze".',
  );

/** Each of these verbs asks the policy itself, and each edit makes its own entry in the history. */
export const BUILDING = { group: "Building", role: "builder", forAuthors: true, unlogged: true } as const;
