import { excerpt, fold } from "../text/grammar.js";
import type { Closure, Detail, Placement } from "../world/blueprint.js";
import { compact, unlessEmpty } from "./compact.js";
import { keyOf } from "./draft.js";
import { checkIds } from "./ids.js";
import { withComponents } from "./read-components.js";
import type { AreaReader } from "./reader.js";
import type { DetailInput, PlacementInput } from "./schema.js";

/** The most clones that a world may start with. */
export const MAX_CLONES = 2_000_000;

export const oneLine = (text: string | undefined): string | undefined =>
  text?.replace(/\s+/g, " ").trim() || undefined;

export function readIds(reader: AreaReader, written: readonly string[] | undefined): string[] | undefined {
  if (!written?.length) return undefined;
  const ids = written.map(fold);
  checkIds(reader, ids, (index) => reader.valueAt(written, index));
  return [...new Set(ids)];
}

export function readDetails(reader: AreaReader, details: DetailInput["details"]): Detail[] | undefined {
  if (!details) return undefined;
  return reader.entries(details).map(([name, value]) => {
    const input = typeof value === "string" ? { description: value } : value;
    const key = fold(name);
    const ids = [key, ...(input.ids ?? []).map(fold)];
    if (!key) reader.error(reader.keyAt(details, name), "A detail needs a name.");
    checkIds(reader, ids, (index) =>
      index && input.ids ? reader.valueAt(input.ids, index - 1) : reader.keyAt(details, name),
    );
    return withComponents(reader, "detail", input, {
      key,
      ids: [...new Set(ids)],
      description: input.description ?? input.text ?? "",
      text: input.text,
      hidden: input.hidden || undefined,
      details: unlessEmpty(readDetails(reader, input.details)),
    });
  });
}

export function readContents(reader: AreaReader, list: PlacementInput["contents"]): Placement[] | undefined {
  return list?.flatMap((item, index) => {
    if (typeof item === "string") return { thing: reader.refer("thing", list, index) };
    const placement: Placement = withComponents(reader, "placement", item, {
      thing: reader.refer("thing", item, "thing"),
      contents: unlessEmpty(readContents(reader, item.contents)),
    });
    const { count = 1 } = item;
    if (reader.placed > MAX_CLONES) return placement;
    reader.placed += count;
    if (reader.placed <= MAX_CLONES) return new Array<Placement>(count).fill(placement);
    reader.error(
      reader.valueAt(list, index),
      `This makes more than ${MAX_CLONES} things, which is the limit.`,
    );
    return placement;
  });
}

export function readClosure(reader: AreaReader, input: Partial<Closure>): Partial<Closure> {
  if (input.open && input.locked)
    reader.error(reader.keyAt(input, "locked"), 'It cannot be both open and locked. Set "open" to false.');
  return compact({
    open: input.open ?? (input.locked ? false : undefined),
    locked: input.open ? false : input.locked,
    key: input.key && reader.refer("thing", input, "key"),
  });
}

/** Every path that a blueprint may have had, under its own former keys and its area's former names. */
export function readWas(reader: AreaReader, path: string, was: readonly string[] = []): string[] | undefined {
  if (!was.length && !reader.formerAreas.length) return undefined;
  const here = [path, ...was.map((key) => reader.pathOf(key))];
  const moved = here
    .filter((former) => former === `${reader.area}/${keyOf(former)}`)
    .flatMap((former) => reader.formerAreas.map((area) => `${area}/${keyOf(former)}`));
  return [...new Set([...here, ...moved])].filter((former) => former !== path);
}

/** Why a room, thing or door cannot have this folded key, if it cannot. */
export function keyFault(key: string): string | undefined {
  if (!key) return "A key must not be empty.";
  if (key.length > 200) return "A key must be at most 200 characters long.";
  const found = /^~|[/#*]/.exec(key)?.[0];
  return found && `The key "${excerpt(key)}" cannot hold "${found}", which means something in a path.`;
}
