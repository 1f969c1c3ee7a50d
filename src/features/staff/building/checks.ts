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
  type World,
  writtenDetail,
} from "../../../sdk.js";
import { refuse, says } from "./messages.js";

export const notACharacter = defineCheck("not-a-character", ({ thing }) =>
  thing.isPlayer ? refuse.character({ thing }) : undefined,
);

export const stillDefined = defineCheck("still-defined", ({ thing }) =>
  thing.world.blueprint(thing.blueprint.path) ? undefined : undefinedNow(thing),
);

export const writtenDown = defineCheck("written-down", ({ thing, details }) =>
  details?.length && !writtenDetail(thing, details)
    ? refuse.computed({ detail: details.join(".") }, thing)
    : undefined,
);

/** An exit is its room's, wherever its door was defined. */
export const withinOwnAreas = defineCheck("within-own-areas", ({ actor, thing, exit }) =>
  refusalToBuild(actor, exit ? actor.outermost : thing),
);

export const canEdit = [notACharacter, withinOwnAreas, stillDefined, writtenDown];

export const adminsDecide = (world: World): Refusal => refuse.adminsDecide({ askAnAdmin: askAnAdmin(world) });

export const beyondArea = (world: World, what: string): Refusal =>
  refuse.beyondArea({ what, askAnAdmin: askAnAdmin(world) });

export const undefinedNow = (thing: Entity): Refusal => refuse.undefined({ thing });

/** What the area files, or the disk, have against a change. */
export const filesRefuse = (reason: string): Refusal => refusal("area-files", cleanLines(reason));

export const keyTaken = ({ path, kind, name }: Blueprint): Refusal => refuse.keyTaken({ path, kind, name });

export const exitTaken = (room: Blueprint, exit: string): Refusal =>
  refuse.exitTaken({ room: room.path, exit: excerpt(exit) });

export const noBlueprint = (kind: string, typed: string, advice: string): Refusal =>
  refuse.noBlueprint({ typed: excerpt(typed), kind, suggestion: advice });

export const severalBlueprints = (typed: string, paths: readonly string[]): Refusal =>
  refuse.severalBlueprints({
    typed: excerpt(typed),
    paths: paths.slice(0, 5).reduce((earlier, path) => says.eitherPath({ earlier, path })),
  });

export const needsForce = (what: string): Refusal => refuse.needsForce({ what });

export const tooManyEdits = (most: number): Refusal => refuse.tooManyEdits({ most });

export const looksLikeLogin = (): Refusal => refuse.looksLikeLogin();

/** Each of these verbs asks the policy itself, and each edit makes its own entry in the history. */
export const BUILDING = { group: "Building", role: "builder", forAuthors: true, unlogged: true } as const;
