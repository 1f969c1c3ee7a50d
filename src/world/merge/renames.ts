import { fold } from "../../text/grammar.js";
import type { Blueprint, Definitions } from "../blueprint.js";
import { HOME, holdsPlayersText, savedField } from "../fields.js";
import { blueprintsNotIn } from "../groups.js";
import { blueprintsWhere, onlyWithKeys } from "../lookup.js";
import type { World } from "../world.js";
import { pairLookalikes } from "./lookalikes.js";

/** From a path that is no longer defined to the one that says it `was` that, or that differs in nothing else. */
export type Renames = ReadonlyMap<string, string>;

const hasFormerPaths = onlyWithKeys(["was"], ({ was }: Blueprint): boolean => was !== undefined);

export function findRenames(world: World, next: Definitions): Map<string, string> {
  const renames = new Map<string, string>();
  for (const { path, kind, was = [] } of blueprintsWhere({ definitions: next }, hasFormerPaths)) {
    for (const former of was) {
      // A `was` acts once. Left in the file, it must not claim whatever later uses the old key.
      if (next.blueprints.has(former) || world.blueprint(path)?.was?.includes(former)) continue;
      if ((world.blueprint(former) ?? world.find(former)?.blueprint)?.kind === kind)
        renames.set(former, path);
    }
  }
  const current = world.definitions;
  const heirs = new Set(renames.values());
  pairLookalikes(
    blueprintsNotIn(current, next).filter(({ path }) => !next.blueprints.has(path) && !renames.has(path)),
    blueprintsNotIn(next, current).filter(({ path }) => !current.blueprints.has(path) && !heirs.has(path)),
    renames,
  );
  return renames;
}

/** A path where an ospec may have one, up to the number of a clone or the next step. */
const PATH_IN_OSPEC = /(?<=^|[(,] ?| except )\/(?:\\.|(?! ?\[| except\b)[^.,()#\\])+/gs;

/** A path, a path followed by a space and one of its parts, as `secretKey` writes them, or an ospec with paths in it. */
function translateText(text: string, renames: Renames): string {
  if (!text.includes("/")) return text;
  for (let end = text.startsWith("/") ? text.length : 0; end > 0; end = text.lastIndexOf(" ", end - 1)) {
    const path = renames.get(text.slice(0, end));
    if (path) return path + text.slice(end);
  }
  return text.replace(
    PATH_IN_OSPEC,
    (path) => renames.get(fold(path).replace(/\\(.)/gs, "$1"))?.replace(/[.,()\\]/g, "\\$&") ?? path,
  );
}

/** JSON data with every renamed path in it replaced. It is the same object if it holds none. */
export function translate<T>(data: T, renames: Renames): T {
  if (typeof data === "string") return translateText(data, renames) as T;
  if (!renames.size || typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) {
    const items = data.map((item) => translate(item, renames));
    return items.some((item, index) => item !== data[index]) ? (items as T) : data;
  }
  let changed = false;
  const entries = Object.entries(data).map(([key, value]) => {
    const entry = [translateText(key, renames), translate(value, renames)];
    changed ||= entry[0] !== key || entry[1] !== value;
    return entry;
  });
  return changed ? Object.fromEntries(entries) : data;
}

/** Makes saved state that names a blueprint, such as what a player has been shown or promised, follow it. */
export function translateSaved(world: World, renames: Renames): void {
  if (!renames.size) return;
  for (const entity of world.entities()) {
    for (const [name, value] of Object.entries(entity.saved ?? {}))
      if (name !== HOME.name) world.set(entity, savedField(name), translate(value, renames));
  }
  for (const table of world.records.tables()) {
    if (holdsPlayersText(table)) continue;
    const rows = world.records.all(table);
    for (const [key, value] of [...rows]) {
      const heir = translateText(key, renames);
      // A record that the new path already has is not overwritten.
      const moves = heir !== key && !rows.has(heir);
      if (moves) world.records.set(table, key, undefined);
      world.records.set(table, moves ? heir : key, translate(value, renames));
    }
  }
}
