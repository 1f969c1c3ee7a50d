import { z } from "zod";
import { excerpt, fold, listed } from "../../text/grammar.js";
import { cleanLines } from "../../text/markup.js";
import { closest } from "../../text/suggest.js";
import type { Problem } from "../problems.js";
import { asBoolean, asData, asNumber, spelling } from "./scalars.js";
import {
  type Choices,
  definitionOf,
  likeliest,
  nativeChoicesOf,
  requiredKeysOf,
  type Schema,
  wanted,
} from "./shapes.js";
import type { Source, SourceLocation } from "./source.js";
import { type Entry, isNothing, type Mapping, type Text, type Tree } from "./tree.js";

type Place = Pick<Entry, "at" | "value">;

/** A key with not even a colon after it, which is what YAML makes of text after a comma inside { }. */
const isStray = (entry: Entry): boolean => isNothing(entry.value) && entry.value.at === entry.at;
const STRAY_ADVICE = "Inside { }, text that holds a comma needs quotes.";

/** Words zod's commonest faults to follow a key's name, where the schema gives no message of its own. */
function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type" && issue.expected === "int") return "must be a whole number";
  if (issue.code !== "too_small" && issue.code !== "too_big") return undefined;
  const bound =
    issue.code === "too_small"
      ? `${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`
      : `${issue.inclusive ? "at most" : "less than"} ${issue.maximum}`;
  if (issue.origin === "string") return `must have ${bound} characters`;
  return issue.origin === "array" ? `must have ${bound} items` : `must be ${bound}`;
}

/**
 * Reads a tree as a zod schema directs. Unlike `parse`, it forgives spelling that has one meaning,
 * leaves out only the values at fault, so that the rest can still be checked, and remembers where each value was.
 */
export class Fitter {
  readonly #places = new Map<object, Map<string | number, Place>>();

  constructor(
    readonly source: Source,
    readonly problems: Problem[],
  ) {}

  fit<S extends Schema>(schema: S, tree: Tree, label: string): z.output<S> | undefined {
    const choices = nativeChoicesOf(schema);
    const value = choices
      ? this.#choose(choices, tree, label)
      : this.#parse(schema, asData(tree), tree, label);
    return value as z.output<S> | undefined;
  }

  /** Where a value of a fitted mapping or list was written. */
  valueAt(holder: object, key: string | number): SourceLocation {
    return this.source.at(this.#places.get(holder)?.get(key)?.value.at ?? 0);
  }

  keyAt(holder: object, key: string | number): SourceLocation {
    return this.source.at(this.#places.get(holder)?.get(key)?.at ?? 0);
  }

  /** The entries of a fitted mapping in the order written, which an object does not keep for numbers. */
  entries<T>(record: Readonly<Record<string, T>> | undefined): [string, T][] {
    if (!record) return [];
    const keys = [...(this.#places.get(record)?.keys() ?? [])].filter((key) => key in record);
    return keys.map((key) => [key as string, record[key] as T]);
  }

  /** Whether a key was written, even if its value was refused. */
  has(holder: object, key: string): boolean {
    return this.#places.get(holder)?.has(key) ?? false;
  }

  /** Whether a key that this shape lacks is kept as written, with a warning. */
  protected keeps(_shape: object, _key: string): boolean {
    return false;
  }

  #choose(choices: Choices, tree: Tree, label: string): unknown {
    const { all } = choices;
    const fitting = choices[tree.kind];
    const [first] = fitting;
    if (definitionOf(all[0] as Schema).type === "unknown") return asData(tree);
    if (tree.kind === "text" && tree.plain && !tree.text) {
      const [map] = choices.map;
      if (!map || first) return this.#error(tree.at, `${label} has no value.`);
      return this.#compound(map, { kind: "map", at: tree.at, entries: [] }, label);
    }
    if (first && tree.kind === "text") return this.#scalar(fitting, tree, label, all);
    if (first) return this.#compound(likeliest(fitting, tree), tree, label);
    const [list] = choices.list;
    if (!list) return this.#mismatch(all, tree, label);
    if (tree.kind === "text" && tree.plain && tree.text.includes(",") && !/[.!?]/.test(tree.text))
      return this.#error(
        tree.at,
        `Write a list in brackets, [${excerpt(tree.text)}], or one item in quotes.`,
      );
    return this.#compound(list, { kind: "list", at: tree.at, items: [tree] }, label);
  }

  #scalar(fitting: readonly Schema[], tree: Text, label: string, all: readonly Schema[]): unknown {
    for (const schema of fitting) {
      const def = definitionOf(schema);
      let value: unknown;
      if (def.type === "boolean") value = asBoolean(tree.text);
      else if (def.type === "number") value = asNumber(tree.text);
      else if (def.type === "enum" || def.type === "literal")
        value = (def.type === "enum" ? Object.values(def.entries) : def.values).find(
          (option) => option === asBoolean(tree.text) || String(option) === spelling(tree.text),
        );
      else value = cleanLines(tree.text).trimEnd();
      if (value !== undefined) return this.#checked(schema, value, tree, label);
    }
    return this.#mismatch(all, tree, label);
  }

  #compound(schema: Schema, tree: Tree, label: string): unknown {
    const def = definitionOf(schema);
    const places = new Map<string | number, Place>();
    const faults = this.problems.length;
    let result: object | undefined;
    if (def.type === "array" && tree.kind === "list") {
      const items: unknown[] = [];
      for (const item of tree.items) {
        const value = this.fit(def.element, item, `An item of ${label}`);
        if (value !== undefined) places.set(items.push(value) - 1, { at: item.at, value: item });
      }
      result = items;
    } else if (def.type === "record") result = this.#record(def.valueType, tree as Mapping, places);
    else if (def.type === "object") result = this.#object(def.shape, tree as Mapping, places, label);
    if (!result) return undefined;
    this.#places.set(result, places);
    if (this.problems.length === faults) return this.#checked(schema, result, tree, label);
    return result;
  }

  #record(values: Schema, tree: Mapping, places: Map<string | number, Place>): object {
    const record: Record<string, unknown> = Object.create(null);
    const seen = new Map<string | number, Place>();
    for (const entry of tree.entries) {
      if (this.#repeats(fold(entry.key), entry, seen)) continue;
      const key = cleanLines(entry.key);
      places.set(key, entry);
      if (isStray(entry)) {
        this.#error(entry.at, `"${excerpt(key)}" has no value. ${STRAY_ADVICE}`);
        continue;
      }
      const value = this.fit(values, entry.value, `"${excerpt(key)}"`);
      if (value !== undefined) record[key] = value;
    }
    return record;
  }

  #object(
    shape: z.core.$ZodShape,
    tree: Mapping,
    places: Map<string | number, Place>,
    label: string,
  ): object | undefined {
    const result: Record<string, unknown> = {};
    const faults = this.problems.length;
    for (const entry of tree.entries) {
      if (this.#keep(entry, shape, places, result)) continue;
      const key = Object.hasOwn(shape, entry.key) ? entry.key : this.#respell(entry, shape, places);
      if (key === undefined || this.#repeats(key, entry, places)) continue;
      const schema = shape[key] as Schema;
      if (isNothing(entry.value) && schema._zod.optin) continue;
      const value = this.fit(schema, entry.value, `"${key}"`);
      if (value !== undefined) result[key] = value;
    }
    const missing = requiredKeysOf(shape).find((key) => !(key in result));
    if (missing === undefined) return result;
    return this.problems.length > faults ? undefined : this.#error(tree.at, `${label} needs "${missing}".`);
  }

  #keep(
    entry: Entry,
    shape: object,
    places: Map<string | number, Place>,
    result: Record<string, unknown>,
  ): boolean {
    if (Object.hasOwn(shape, entry.key)) return false;
    const key = spelling(entry.key);
    if (Object.hasOwn(shape, key) || isNothing(entry.value) || !this.keeps(shape, key)) return false;
    if (this.#repeats(key, entry, places)) return true;
    result[key] = asData(entry.value);
    const meant = closest(key, Object.keys(shape));
    const message = `No loaded module declares the key "${excerpt(key)}", so it is kept but not used.`;
    this.problems.push(
      this.source.at(entry.at).warning(meant ? `${message} Did you mean "${meant}"?` : message),
    );
    return true;
  }

  #respell(entry: Entry, shape: object, places: Map<string | number, Place>): string | undefined {
    const spelt = spelling(entry.key);
    if (Object.hasOwn(shape, spelt)) return spelt;
    const keys = Object.keys(shape);
    const meant = closest(spelt, keys) ?? keys.find((key) => spelt.length > 2 && key.startsWith(spelt));
    let advice = `The keys here are ${listed(keys)}.`;
    if (meant) advice = `Did you mean "${meant}"?`;
    else if (isStray(entry)) advice = STRAY_ADVICE;
    this.#error(entry.at, `Unknown key "${excerpt(entry.key)}". ${advice}`);
    // Reading on as if it were spelt rightly finds the faults inside it, and spares false ones elsewhere.
    return meant && !places.has(meant) && !isNothing(entry.value) ? meant : undefined;
  }

  #repeats(key: string, entry: Entry, seen: Map<string | number, Place>): boolean {
    const earlier = seen.get(key);
    if (earlier) {
      const places = `${this.source.at(earlier.at)} and ${this.source.at(entry.at)}`;
      this.#error(entry.at, `Duplicate key "${excerpt(entry.key)}": it is defined twice, at ${places}.`);
    } else seen.set(key, entry);
    return earlier !== undefined;
  }

  #checked(schema: Schema, value: unknown, tree: Tree, label: string): unknown {
    const def = definitionOf(schema);
    const isChecked = def.checks?.length || "check" in def;
    return isChecked && this.#parse(schema, value, tree, label) === undefined ? undefined : value;
  }

  #parse(schema: Schema, value: unknown, tree: Tree, label: string): unknown {
    // Giving zod our own wording slows it down, so that is left for the few values that fail.
    const { success, data } = z.safeParse(schema, value);
    if (success) return data;
    const { error } = z.safeParse(schema, value, { error: plainMessage });
    const message = error?.issues[0]?.message.replace(/\.$/, "");
    if (message === undefined) return data;
    return this.#error(
      tree.at,
      /^\p{Lu}/u.test(message) ? `${label} is not valid. ${message}.` : `${label} ${message}.`,
    );
  }

  #mismatch(choices: readonly Schema[], tree: Tree, label: string): undefined {
    const found =
      tree.kind === "text" ? `"${excerpt(tree.text)}"` : `a ${tree.kind === "map" ? "mapping" : "list"}`;
    const quotable = tree.kind !== "text" && choices.some((choice) => wanted(choice) === "text");
    const advice = quotable ? ' Text that starts with [ or {, or holds ": ", needs quotes.' : "";
    const expected = [...new Set(choices.map(wanted))].join(", or ");
    return this.#error(tree.at, `${label} must be ${expected}, not ${found}.${advice}`);
  }

  #error(at: number, message: string): undefined {
    this.problems.push(this.source.at(at).error(message));
    return undefined;
  }
}
