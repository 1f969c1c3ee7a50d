import type { Markup } from "../text/markup.js";
import type { Detail } from "./blueprint.js";
import type { Entity } from "./entity.js";
import { gathered } from "./lists.js";
import { extensionPoint } from "./registry.js";
import { blindnessOf, type Eyes, knowsOf } from "./sight.js";

/** The keys from an entity down to one of its details. Empty for the entity itself. */
export type DetailPath = readonly string[];

/** Who is reading, and all that their client changes about the words. */
export interface Viewer {
  readonly who: Entity;
  readonly screenReader: boolean;
  readonly brief: boolean;
  /** Whether the client shows links, which are worth making only then. */
  readonly links: boolean;
}

/** Gives entities details that are worked out rather than written, such as a board's cells. */
export interface DetailSource {
  readonly name: string;
  /** Whether a thing may have any. The answer is kept until something in its room moves. By default everything may. */
  concerns?(owner: Entity): boolean;
  /** The key of the detail directly under `parent` that answers to the folded `name`. `who` is asking, if anyone is. */
  find(owner: Entity, parent: DetailPath, name: string, who?: Entity): string | undefined;
  /** The keys directly under `parent`, for completion. */
  list(owner: Entity, parent: DetailPath, who?: Entity): readonly string[];
  /**
   * Other details of the same owner that `name` leads to from `from`, as `cells` does from a board's row. Asked only
   * where `find` has found nothing.
   */
  related?(owner: Entity, from: DetailPath, name: string): readonly DetailPath[];
  /** The names that `related` answers to there, for completion. */
  relations?(owner: Entity, from: DetailPath): readonly string[];
  /** What `all` gives after the owner or one of its details, where that holds no things: a board's cells, a hand's cards. */
  members?(owner: Entity, of: DetailPath, who?: Entity): readonly DetailPath[];
  /** What a sentence calls one of its details, such as "queen of spades" for `qs`. By default that is its key. */
  nameOf?(owner: Entity, path: DetailPath, who: Entity): string | undefined;
  /** The text of one of its details. For the empty path, what it adds to the owner's description. */
  describe(owner: Entity, path: DetailPath, viewer: Viewer): Markup | undefined;
}

/**
 * Add a source here to give entities details that are computed and not written in an area file, such as the cells of
 * a board.
 */
export const DETAIL_SOURCES = extensionPoint<DetailSource>("details", (source) => source.name);

export function writtenDetail(owner: Entity, path: DetailPath): Detail | undefined {
  let detail: Detail | undefined;
  for (const key of path) {
    detail = (detail ?? owner.blueprint).details?.find((candidate) => candidate.key === key);
    if (!detail) return undefined;
  }
  return detail;
}

/** What `who` is to read for each step of the way down to a detail. */
export function detailNames(who: Entity, owner: Entity, path: DetailPath): string[] {
  const sources = owner.world.registry(DETAIL_SOURCES).all();
  return path.map(
    (key, at) =>
      sources.map((source) => source.nameOf?.(owner, path.slice(0, at + 1), who)).find(Boolean) ?? key,
  );
}

/** The written details directly under `parent` that can be seen. */
export function detailsSeen(eyes: Eyes, owner: Entity, parent: DetailPath): Detail[] {
  const details = (parent.length ? writtenDetail(owner, parent) : owner.blueprint)?.details ?? [];
  owner.world.work.spend(3 + details.length);
  if (owner.isRoom && blindnessOf(eyes)) return [];
  return details.filter(
    (detail) => !detail.hidden || knowsOf(eyes, owner, [...parent, detail.key].join(".")),
  );
}

/** The keys of the details directly under `parent` that answer to `name`. */
export function findDetails(
  eyes: Eyes,
  owner: Entity,
  parent: DetailPath,
  name: string,
  who = eyes,
): string[] {
  const keys: string[] = [];
  for (const detail of detailsSeen(eyes, owner, parent)) if (detail.ids.includes(name)) keys.push(detail.key);
  if (keys.length || (owner.isRoom && blindnessOf(eyes))) return keys;
  for (const source of owner.world.registry(DETAIL_SOURCES).all()) {
    const key = source.find(owner, parent, name, who);
    if (key !== undefined) keys.push(key);
  }
  return keys;
}

/** The details that `name` leads to from one that is not their parent. */
export function relatedDetails(eyes: Eyes, owner: Entity, from: DetailPath, name: string): DetailPath[] {
  if (owner.isRoom && blindnessOf(eyes)) return [];
  return gathered(owner.world.registry(DETAIL_SOURCES).all(), (source) =>
    source.related?.(owner, from, name),
  );
}

export function memberDetails(eyes: Eyes, owner: Entity, of: DetailPath, who = eyes): DetailPath[] {
  if (owner.isRoom && blindnessOf(eyes)) return [];
  return owner.world
    .registry(DETAIL_SOURCES)
    .all()
    .flatMap((source) => source.members?.(owner, of, who) ?? []);
}

export function listDetails(eyes: Eyes, owner: Entity, parent: DetailPath, who = eyes): string[] {
  if (owner.isRoom && blindnessOf(eyes)) return [];
  const sources = owner.world.registry(DETAIL_SOURCES).all();
  return [
    ...detailsSeen(eyes, owner, parent).map((detail) => detail.key),
    ...sources.flatMap((source) => [
      ...source.list(owner, parent, who),
      ...(source.relations?.(owner, parent) ?? []),
    ]),
  ];
}
