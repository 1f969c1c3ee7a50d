// Most rooms of a large world see no player between one start and the next. So a start leaves saved rooms as rows, and
// the world makes an area's entities when something first asks for one. Nothing can change them before that.

import { areaOf } from "./blueprint.js";
import type { EntityRow } from "./changes.js";
import { append } from "./lists.js";

/** A saved entity whose blueprint and fields are not parsed until they are read. */
export interface DormantRow extends EntityRow {
  /** That of its blueprint, which is the version that the area files define. */
  readonly path: string;
  /** The keys that its blueprint has. */
  readonly keys: readonly string[];
}

const NONE: readonly string[] = [];

/** The rooms and doors that have no entities yet, with all that is in them. Each `take` hands rows over for good. */
export class DormantRooms {
  /** Each list is in order of id. */
  readonly #byArea: Map<string, readonly DormantRow[]>;
  readonly #areaById = new Map<number, string>();
  /** For a thing that lies in the rooms of areas other than its own, those areas. */
  readonly #abroad = new Map<string, string[]>();

  constructor(byArea: ReadonlyMap<string, readonly DormantRow[]> = new Map()) {
    this.#byArea = new Map(byArea);
    for (const [area, rows] of byArea)
      for (const { id, path } of rows) {
        this.#areaById.set(id, area);
        const isOwn = path.lastIndexOf("/") === area.length && path.startsWith(area);
        if (!isOwn && this.#abroad.get(path)?.at(-1) !== area) append(this.#abroad, path, area);
      }
  }

  /** How many entities there will be. */
  get size(): number {
    return this.#areaById.size;
  }

  areas(): string[] {
    return [...this.#byArea.keys()];
  }

  /** The keys that any of their blueprints has. */
  keys(): Set<string> {
    const shapes = new Set<readonly string[]>();
    for (const rows of this.#byArea.values()) for (const { keys } of rows) shapes.add(keys);
    return new Set([...shapes].flat());
  }

  areaWithId(id: number): string | undefined {
    return this.#areaById.get(id);
  }

  /** The areas that may hold something made from the blueprint at a path. */
  areasWithPath(path: string): readonly string[] {
    const abroad = this.#abroad.get(path) ?? NONE;
    this.#abroad.delete(path);
    const own = areaOf(path);
    return this.#byArea.has(own) ? [own, ...abroad] : abroad;
  }

  /** The areas that may hold something made from any blueprint of one area. */
  areasWithThingsOf(area: string): string[] {
    return [area, ...[...this.#abroad].flatMap(([path, areas]) => (areaOf(path) === area ? areas : []))];
  }

  take(area: string): readonly DormantRow[] {
    const rows = this.#byArea.get(area) ?? [];
    this.#byArea.delete(area);
    for (const { id } of rows) this.#areaById.delete(id);
    return rows;
  }
}
