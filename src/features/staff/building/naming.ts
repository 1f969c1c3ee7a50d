// How builders name what they make and what they change.

import {
  areaOf,
  type Blueprint,
  type Choosing,
  closest,
  contextOf,
  didYouMean,
  type EditTarget,
  Entity,
  editTargetOf,
  expand,
  extensionPoint,
  fold,
  isRefusal,
  keyPath,
  MATCH_BLUEPRINTS,
  type Match,
  mayBuild,
  type OptionalHook,
  OspecError,
  type Refusal,
  refusalFor,
  refusalToBuild,
  STALE_CLONES,
  tokenise,
  type World,
  withoutArticle,
} from "../../../sdk.js";
import { keyTaken, noBlueprint, severalBlueprints } from "./checks.js";

const ROOTS = ["(here,me)", ""];

const byKey = (actor: Entity, typed: string): Blueprint | undefined =>
  actor.world.blueprint(keyPath(typed, actor));

/** Anything in the world by ospec, and failing that any blueprint by its key, even one with no clone. */
export const ANYTHING: Choosing = {
  roots: ROOTS,
  exits: true,
  otherwise(actor, typed) {
    const blueprint = byKey(actor, typed);
    // Refused by the path alone, so that an author cannot learn which keys another area has.
    const refused = /^[~/]/.test(typed) ? refusalToBuild(actor, areaOf(keyPath(typed, actor))) : undefined;
    if (refused || (blueprint && !mayBuild(actor, areaOf(blueprint.path)))) return refused;
    if (blueprint?.kind === "thing") return new Entity(actor.world, 0, blueprint);
    return blueprint && actor.world.find(blueprint.path);
  },
};

/** A room or a thing by its key or path, or else by an ospec. Any ospec names the room that its match is in. */
export function findBlueprint(actor: Entity, kind: "room" | "thing", typed: string): Blueprint | Refusal {
  const { world } = actor;
  const keyed =
    fold(typed) === "start" && kind === "room" && !byKey(actor, typed)
      ? world.startRoom.blueprint
      : byKey(actor, typed);
  if (keyed?.kind === kind) return keyed;
  let matches: readonly Match[];
  try {
    matches = expand(
      [withoutArticle(typed)],
      world,
      actor,
      { context: contextOf(actor), roots: [...ROOTS, "users"] },
      MATCH_BLUEPRINTS | STALE_CLONES,
    );
  } catch (error) {
    if (error instanceof OspecError) return refusalFor(error);
    throw error;
  }
  const paths = new Set(
    matches.map(({ target }) => (kind === "room" ? target.outermost : target).blueprint.path),
  );
  const found = [...paths]
    .flatMap((path) => world.blueprint(path) ?? [])
    .filter((each) => each.kind === kind);
  if (found.length > 1)
    return severalBlueprints(
      typed,
      found.map(({ path }) => path),
    );
  if (found[0]) return found[0];
  const known = [...world.definitions.blueprints.values()].filter(
    (each) => each.kind === kind && mayBuild(actor, areaOf(each.path)),
  );
  return noBlueprint(
    kind,
    typed,
    didYouMean(
      closest(
        keyPath(typed, actor),
        known.map(({ path }) => path),
      ),
    ),
  );
}

/** The room that an option such as `--from` names, or else the one that the builder is in. */
export function roomToBuildIn(actor: Entity, typed: string | undefined): Blueprint | Refusal {
  if (typed === undefined) return actor.outermost.blueprint;
  // Refused by the path alone, so that an author cannot learn which keys another area has.
  const refused = /^[~/]/.test(typed) && refusalToBuild(actor, areaOf(keyPath(typed, actor)));
  const room = refused || findBlueprint(actor, "room", typed);
  return isRefusal(room) ? room : (refusalToBuild(actor, areaOf(room.path)) ?? room);
}

/** Where in the files a match is written: a blueprint, or an exit or detail of one. */
export function editTargetOfMatch(
  actor: Entity,
  { target, details, exit }: Match,
  ...keys: string[]
): EditTarget {
  if (exit) return editTargetOf(actor.outermost.blueprint, "exits", exit.name, ...keys);
  return editTargetOf(target.blueprint, ...details.flatMap((key) => ["details", key]), ...keys);
}

export const labelOf = (editTarget: EditTarget): string =>
  [editTarget.path, editTarget.keys?.join(".")].join(" ").trim();

/** The different edit targets among matches, since three pebbles are one blueprint. */
export const editTargetsOf = (actor: Entity, matches: readonly Match[], ...keys: string[]): EditTarget[] => [
  ...new Map(
    matches
      .map((match) => editTargetOfMatch(actor, match, ...keys))
      .map((editTarget) => [labelOf(editTarget), editTarget]),
  ).values(),
];

export const unquoted = (text: string): string => /^"([^"]*)"$/.exec(text)?.[1] ?? text;

/**
 * In `describe brass key It is small.` the parser takes "brass" for the whole name. This drops the rest of the name
 * from the front of `text`, if `begins` accepts what is then left.
 */
export function afterName(
  matches: readonly Match[],
  text: string,
  begins: (rest: string) => boolean,
): string {
  const words = matches.flatMap(({ target }) =>
    [target.name, ...target.blueprint.ids].flatMap((name) => fold(name).split(" ")),
  );
  for (const { text: word, end } of tokenise(text)) {
    if (!words.includes(word)) break;
    if (begins(text.slice(end).trim())) return text.slice(end).trim();
  }
  return text;
}

const slugOf = (name: string): string =>
  (
    fold(withoutArticle(name))
      .replace(/['\u2019]/g, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  )
    .slice(0, 5)
    .join("-")
    .slice(0, 60);

/** A path like `wanted` that nothing has yet. */
export function freePath(actor: Entity, wanted: string): string {
  let path = wanted;
  for (let n = 2; actor.world.blueprint(path) || actor.world.find(path); n++) path = `${wanted}-${n}`;
  return path;
}

/** Chooses the key of a new room or thing whose builder gave none. `words` is the key that its name would make. */
export const NEW_KEYS = extensionPoint<
  OptionalHook & {
    readonly name: string;
    keyFor(world: World, area: string, kind: string, words: string): string | undefined;
  }
>("new-keys", ({ name }) => name);

/**
 * Reads `[KEY] NAME` for something new. The first word is a key if it is a path, or if it is in lower case and
 * the name after it starts afresh, with a quote, a capital or an article. Otherwise the key is made from the name.
 */
export function newName(
  actor: Entity,
  typed: string,
  usual: string,
  area = areaOf(actor.outermost.blueprint.path),
): { path: string; name: string } | Refusal {
  const [first] = tokenise(typed);
  const word = first?.bare === undefined ? "" : first.text;
  const rest = typed.slice(first?.end).trim();
  const isArticle = /^(?:an?|the|some)$/i.test(word);
  const isKey =
    /^~|\//.test(word) ||
    (/^[\p{Ll}\p{N}]/u.test(word) && !isArticle && /^(?:["\p{Lu}]|(?:an?|the|some) )/u.test(rest));
  if (!isKey) {
    const name = unquoted(typed) || usual;
    const words = slugOf(name) || usual;
    const source = actor.world.registry(NEW_KEYS).all()[0];
    // Where keys are numbers, a number alone is the key that the builder wants.
    const isNumber = source && /^\d+$/.test(name);
    const taken = isNumber && actor.world.blueprint(keyPath(name, actor));
    if (taken) return keyTaken(taken);
    const key = isNumber ? name : (source?.keyFor(actor.world, area, usual, words) ?? words);
    return { path: freePath(actor, `${area}/${key}`), name };
  }
  const absolute = keyPath(word, actor);
  const isArea = /^~[^/]*$|\/$/.test(word);
  const path = isArea ? freePath(actor, `${absolute.replace(/\/$/, "")}/${slugOf(rest) || usual}`) : absolute;
  const taken = actor.world.blueprint(path);
  return taken
    ? keyTaken(taken)
    : { path, name: unquoted(rest) || path.slice(path.lastIndexOf("/") + 1).replaceAll("-", " ") };
}

const DOOR_KEYS = /^(?:door\.(?=.)|(?=(?:open|locked|key|name|ids)$))/i;

/** `area.start` is a key of the area that a match is in, an exit's `locked` is its door's, and a room's `name` is its `title`. */
export function editTargetsAt(actor: Entity, matches: readonly Match[], key: string): EditTarget[] {
  if (/^area\../i.test(key)) {
    const areas = new Set(matches.map(({ target }) => areaOf(target.blueprint.path)));
    return [...areas].map((path) => ({ path, kind: "area", keys: key.split(".").slice(1) }));
  }
  if (DOOR_KEYS.test(key) && matches.every(({ exit }) => exit?.door)) {
    const doors = matches.map((match) => ({ ...match, exit: undefined }));
    return editTargetsOf(actor, doors, ...key.replace(DOOR_KEYS, "").split("."));
  }
  return editTargetsOf(actor, matches, ...key.split(".")).map((editTarget) =>
    editTarget.kind === "room" && editTarget.keys?.join() === "name"
      ? { ...editTarget, keys: ["title"] }
      : editTarget,
  );
}
