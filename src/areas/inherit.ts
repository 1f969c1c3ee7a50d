import type { Blueprint, Container, Detail } from "../world/blueprint.js";
import { compact } from "./compact.js";
import { type Draft, keyOf, type Written } from "./draft.js";
import type { AreaFormat } from "./format.js";
import { idsFromName } from "./ids.js";

const isMapping = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A key that was kept for a missing module merges too, as most do. */
const merges = (key: string, format: AreaFormat): boolean =>
  !format.on("thing").find(({ property }) => property === key)?.replaces;

const byKey = (details: readonly Detail[]): Detail[] => [
  ...new Map(details.map((detail) => [detail.key, detail])).values(),
];

/** What a thing has once `extends` is applied. Mappings merge key by key, and all else is replaced whole. */
export function inherit(parent: Written, child: Written, format: AreaFormat): Written {
  const merged: Record<string, unknown> = { ...parent, ...child, was: child.was };
  for (const [key, value] of Object.entries(child)) {
    const inherited: unknown = Reflect.get(parent, key);
    if (isMapping(inherited) && isMapping(value) && merges(key, format))
      merged[key] = { ...inherited, ...value };
  }
  if (parent.details && child.details) merged.details = byKey([...parent.details, ...child.details]);
  if (child.name) {
    merged.plural = child.plural;
    merged.presence = child.presence;
    if (parent.ids && !child.ids) merged.ids = [...new Set([...idsFromName(child.name), ...parent.ids])];
  }
  return merged;
}

function finishContainer({
  open = true,
  locked,
  transparent,
  closable,
  ...rest
}: Partial<Container>): Container {
  const hasLid = closable !== false;
  return compact({
    open: open || !hasLid,
    locked: (hasLid && locked) || undefined,
    ...rest,
    transparent: transparent || undefined,
    closable: hasLid ? undefined : false,
  });
}

/** Applies the defaults, and drops what says nothing. */
export function finish({ path, kind }: Draft, written: Written, format: AreaFormat): Blueprint {
  const name = written.name ?? keyOf(path);
  const blueprint: Record<string, unknown> = {
    path,
    kind,
    name,
    ids: written.ids ?? idsFromName(name),
    description: "",
  };
  for (const [key, value] of Object.entries(written)) {
    const isEmpty = value === undefined || value === false || (Array.isArray(value) && !value.length);
    if (!isEmpty) blueprint[key] = format.withDefaults(key, value);
  }
  if (written.container) blueprint.container = finishContainer(written.container);
  return blueprint as unknown as Blueprint;
}
