import type { Definitions } from "./blueprint.js";

/** The built-in features and the verbs that a world does without, by name. */
export interface LeftOut {
  readonly features: ReadonlySet<string>;
  readonly verbs: ReadonlySet<string>;
}

export const NOTHING_LEFT_OUT: LeftOut = { features: new Set(), verbs: new Set() };

const isSameSet = (a: ReadonlySet<string>, b: ReadonlySet<string>): boolean =>
  a.size === b.size && [...a].every((name) => b.has(name));

/** What all the areas together do without. It is `known` itself if that says the same. */
export function leftOutBy({ areas }: Definitions, known = NOTHING_LEFT_OUT): LeftOut {
  const lists = [...areas.values()].flatMap(({ without }) => without ?? []);
  const features = new Set(lists.flatMap((each) => each.features));
  const verbs = new Set(lists.flatMap((each) => each.verbs));
  const isSame = (other: LeftOut): boolean =>
    isSameSet(features, other.features) && isSameSet(verbs, other.verbs);
  return [known, NOTHING_LEFT_OUT].find(isSame) ?? { features, verbs };
}
