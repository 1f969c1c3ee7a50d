import type { Owner } from "./component.js";

const ranks = (keys: string): ReadonlyMap<string, number> =>
  new Map(keys.split(/\s+/).map((key, rank) => [key, rank]));

const BLUEPRINT =
  ranks(`was name plural ids description presence details exits contents weight fixed hidden living
  seat wearable wieldable text edible drinkable container door surface game extra rules topics wander accepts plays
  resets personal goesHome`);

/** A blueprint is stored under the hash of its JSON, so the keys of format 1 keep the order that they had in it. */
const FORMAT_1: Readonly<Record<Owner, ReadonlyMap<string, number>>> = {
  area: ranks("path title credits resetEvery help"),
  room: BLUEPRINT,
  thing: BLUEPRINT,
  door: BLUEPRINT,
  exit: ranks("name to description door hidden"),
  detail: ranks("key ids description text hidden details"),
  placement: ranks("thing contents worn wielded limit"),
};

/** Both as one object, without what is undefined. Newer keys come last, by name, whichever module loaded first. */
export function inSavedOrder<T extends object>(own: T, components: object, owner: Owner): T {
  const order = FORMAT_1[owner];
  const rankOf = (key: string): number => order.get(key) ?? order.size;
  const all = { ...own, ...components } as Record<string, unknown>;
  const keys = Object.keys(all).filter((key) => all[key] !== undefined);
  const ordered: Record<string, unknown> = {};
  for (const key of keys.sort((a, b) => rankOf(a) - rankOf(b) || (a < b ? -1 : 1))) ordered[key] = all[key];
  return ordered as T;
}
