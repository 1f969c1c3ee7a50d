// The keys of `shop` that are sums.

import { type AreaReader, closest } from "../../../sdk.js";
import { type Expression, RuleReader } from "../../behaviour/rules/index.js";

const OWN_NAMES = ["stock", "purse", "cost"];

export function readPrice<K extends string>(
  reader: AreaReader,
  holder: { readonly [_ in K]?: number | string },
  key: K,
): Expression | undefined {
  const written = holder[key];
  if (typeof written !== "string") return written;
  const rule = new RuleReader(reader, [], { hasPlayer: true, refuses: true });
  const location = reader.valueAt(holder, key);
  const sum = rule.expression(
    written,
    location,
    "A price cannot roll dice. Let a rule set a flag by them, and use that.",
  );
  for (const note of rule.notes) {
    const name = note.kind === "tests" && note.flag.of === "player" ? note.flag.name : "";
    const meant = name && !OWN_NAMES.includes(name) && closest(name, OWN_NAMES);
    if (meant) reader.warn(location, `"${name}" is read as a flag of the customer. Did you mean "${meant}"?`);
  }
  return sum;
}

/** A mapping from the keys of things, as one from their paths. */
export function byThing<T>(reader: AreaReader, written: object, read: (key: string) => T): Record<string, T> {
  const values: Record<string, T> = {};
  for (const key of Object.keys(written)) {
    const path = reader.pathOf(key);
    reader.references.push({ path, kinds: ["thing"], location: reader.keyAt(written, key), supplies: false });
    values[path] = read(key);
  }
  return values;
}
