import type { Blueprint, Container, Detail } from "../world/blueprint.js";
import { type Draft, keyOf, type Written } from "./draft.js";
import { idsFromName } from "./ids.js";
import { compact } from "./values.js";

const MAPPINGS = ["container", "surface", "game", "extra"] as const;

const byKey = (details: readonly Detail[]): Detail[] => [
  ...new Map(details.map((detail) => [detail.key, detail])).values(),
];

/** What a thing has once `extends` is applied. Mappings merge key by key, and all else is replaced whole. */
export function inherit(parent: Written, child: Written): Written {
  const merged: Record<string, unknown> = { ...parent, ...child, was: child.was };
  for (const key of MAPPINGS) if (parent[key] && child[key]) merged[key] = { ...parent[key], ...child[key] };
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
export function finish({ path, kind }: Draft, written: Written): Blueprint {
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
    if (!isEmpty) blueprint[key] = value;
  }
  if (written.container) blueprint.container = finishContainer(written.container);
  return blueprint as unknown as Blueprint;
}
