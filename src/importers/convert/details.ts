import type { ExtraDescription, Format } from "../../import-kit/index.js";
import { fullDirection } from "../../world/directions.js";
import { naming } from "./keywords.js";
import { description } from "./text.js";

export interface Detail {
  readonly ids: readonly string[];
  readonly text: string;
  /** Its keywords, if its ids are not the same. */
  readonly keywords: string | undefined;
}

export const detailsOf = (descriptions: readonly ExtraDescription[], format: Format): Detail[] =>
  descriptions.flatMap(({ keywords, text }) => {
    const { ids, written } = naming(keywords, format, "", "detail");
    const converted = description(text, format);
    if (!converted && !keywords) return [];
    return { ids, text: converted || "You see nothing special.", keywords: written };
  });

const isTakenByLook = (id: string): boolean => id === "around" || fullDirection(id) !== undefined;

export const joinTexts = (first: string | undefined, second: string): string =>
  !first || first === second ? second : `${first}\n\n${second}`;

/**
 * The `details` mapping. A name finds things before details, so each gets a key that is not among
 * `hiding`, the ids of the things around it. Two that can only have the same key are shown together.
 */
export function detailMap(details: readonly Detail[], hiding: ReadonlySet<string>): Map<string, unknown> {
  const uses = new Map<string, number>();
  for (const id of details.flatMap(({ ids }) => ids)) uses.set(id, (uses.get(id) ?? 0) + 1);
  const byKey = new Map<string, { ids: string[]; text: string }>();
  for (const { ids, text } of details) {
    const free = ids.filter((id) => !hiding.has(id) && !/^\d+$/.test(id));
    // A direction means the exit to `look`, and "around" the room, so any other word makes a better key.
    free.sort((a, b) => Number(isTakenByLook(a)) - Number(isTakenByLook(b)));
    const key =
      free.find((id) => uses.get(id) === 1) ??
      free.find((id) => !byKey.has(id)) ??
      free[0] ??
      `${ids[0]}-detail`;
    const earlier = byKey.get(key);
    const others = new Set([...(earlier?.ids ?? []), ...ids.filter((id) => id !== key)]);
    byKey.set(key, { ids: [...others], text: joinTexts(earlier?.text, text) });
  }
  return new Map(
    Array.from(byKey, ([key, { ids, text }]) => [key, ids.length ? { ids, description: text } : text]),
  );
}
