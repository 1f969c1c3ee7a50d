// Which flags a world's files speak of. It is read from the definitions, since the files may not have been parsed.

import { type Area, type Blueprint, cachedBy, type Definitions, groupsOf } from "../../../sdk.js";
import { readFlag } from "./flags.js";
import type { Flag } from "./model.js";

export interface Mentions {
  readonly all: Set<string>;
  /** Those that a step sets or clears, or that `values` gives. */
  readonly set: Set<string>;
}

/** These hold no rules, and are most of a large world. */
const PLAIN_KEYS = new Set(["ids", "exits", "contents", "extra", "description"]);

function note(value: unknown, found: Mentions): Mentions {
  if (typeof value === "string" && value.includes("{flag "))
    for (const [, text = ""] of value.matchAll(/\{flag ([^{}]+)\}/g))
      found.all.add(readFlag(text)?.name ?? text);
  if (typeof value !== "object" || value === null) return found;
  const { flag, sum, values } = value as { flag?: Flag; sum?: Flag; values?: object };
  const name = (flag ?? sum)?.name;
  for (const each of name ? [name] : values && "path" in value ? Object.keys(values) : []) {
    found.all.add(each);
    if (!name || "do" in value) found.set.add(each);
  }
  for (const [key, inner] of Object.entries(value)) if (!PLAIN_KEYS.has(key)) note(inner, found);
  return found;
}

const mentionsIn = cachedBy((part: Area | readonly Blueprint[]) =>
  note(part, { all: new Set(), set: new Set() }),
);

export const flagsMentioned = cachedBy((definitions: Definitions): Mentions => {
  const parts = [...definitions.areas.values(), ...groupsOf(definitions).values()].map(mentionsIn);
  return {
    all: new Set(parts.flatMap(({ all }) => [...all])),
    set: new Set(parts.flatMap(({ set }) => [...set])),
  };
});
