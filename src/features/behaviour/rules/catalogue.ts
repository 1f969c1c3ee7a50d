import type { Definitions, World } from "../../../sdk.js";
import { areaOf, type Blueprint, blueprintsWhere, isConfined, onlyWithKeys } from "../../../sdk.js";
import { taughtBy } from "./model.js";

function addTo(lists: Map<string, string[]>, key: string, path: string): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [path]);
  else if (list.at(-1) !== path) list.push(path);
}

const hasRules = onlyWithKeys(["rules"], ({ rules }: Blueprint): boolean => rules !== undefined);

/** What behaviour a world has, so that an event which no rule is for costs one look-up. */
class Catalogue {
  /** The blueprints with rules for each event. */
  readonly owners = new Map<string, string[]>();
  /** The verbs that rules for `use` name, by the confined area that alone has them, or under "" for the whole world. */
  readonly taught = new Map<string, Set<string>>();

  constructor(world: World) {
    for (const blueprint of blueprintsWhere(world, hasRules)) {
      const { path, rules = [] } = blueprint;
      const where = isConfined(world, areaOf(path)) ? areaOf(path) : "";
      for (const word of taughtBy(rules))
        this.taught.set(where, (this.taught.get(where) ?? new Set<string>()).add(word));
      for (const event of rules.flatMap(({ on }) => on))
        for (const type of event === "receive" ? ["put", "give"] : [event]) addTo(this.owners, type, path);
    }
  }
}

const CATALOGUES = new WeakMap<Definitions, Catalogue>();

export function catalogueOf(world: World): Catalogue {
  const { definitions } = world;
  let catalogue = CATALOGUES.get(definitions);
  if (!catalogue) {
    catalogue = new Catalogue(world);
    CATALOGUES.set(definitions, catalogue);
  }
  return catalogue;
}
