// Turns the area format's schema into nested lists of keys.
import { z } from "zod";
import { formatOf } from "../../src/areas/format.js";
import { duration } from "../../src/areas/values.js";
import * as md from "./markdown.mjs";

/** The parts of the schema that have a section of their own, by their id in it. */
const SECTIONS = {
  room: "area-keys.md#rooms",
  thing: "area-keys.md#things",
  door: "area-keys.md#doors",
  exit: "area-keys.md#exits",
  detail: "area-keys.md#details",
  placement: "area-keys.md#placements",
  choice: "area-keys.md#choices",
  rule: "rules.md#the-keys-of-a-rule",
  condition: "rules.md#conditions",
  step: "rules.md#steps",
};

/** A bound that is this large only keeps numbers sane, and tells a builder nothing. */
const HUGE = 1e9;

const toJson = (schema) => z.toJSONSchema(schema, { target: "draft-7", io: "input", unrepresentable: "any" });
const DURATION = toJson(duration).pattern;
const isMapping = (node) => typeof node.additionalProperties === "object";

function numberOf({ type, minimum = -HUGE, maximum = HUGE }, many) {
  const noun = `${many ? "" : "a "}${type === "integer" ? "whole " : ""}number${many ? "s" : ""}`;
  if (minimum <= -HUGE) return noun;
  return `${noun} from ${md.figure(minimum)}${maximum < HUGE ? ` to ${md.figure(maximum)}` : ""}`;
}

export class Keys {
  constructor(world) {
    this.area = toJson(formatOf(world).schema);
    const { definitions, properties } = this.area;
    const room = this.resolve(properties.rooms).additionalProperties;
    const exit = this.resolve(room.properties.exits).additionalProperties.anyOf.at(-1);
    this.parts = { ...definitions, room, exit, thing: this.resolve(properties.things).additionalProperties };
    this.sections = new Map(Object.keys(SECTIONS).map((id) => [this.parts[id], id]));
  }

  /** Follows references, as far as a part that has a section. */
  resolve(node) {
    const { $ref, allOf, ...own } = node;
    if (this.sections?.has(node)) return { section: this.sections.get(node) };
    if (!$ref && !allOf) return node;
    const target = allOf?.[0] ?? this.area.definitions[$ref.split("/").at(-1)];
    return { ...this.resolve(target), ...own };
  }

  /** What may be written, in words. With `many` it is in the plural, as after "a list of". */
  typeOf(written, many = false) {
    const node = this.resolve(written);
    const noun = (word) => (many ? `${word}s` : `${/^[aeiou]/.test(word) ? "an" : "a"} ${word}`);
    const options =
      node.anyOf ?? node.oneOf ?? (Array.isArray(node.type) && node.type.map((type) => ({ type })));
    if (node.section) return noun(node.section).replace(/\w+$/, `[$&](${SECTIONS[node.section]})`);
    if (options) return [...new Set(options.map((option) => this.typeOf(option, many)))].join(", or ");
    if (node.enum || "const" in node) return md.either((node.enum ?? [node.const]).map(md.code));
    if (node.refers) return `${many ? "keys" : "the key"} of ${md.either(node.refers.map(noun))}`;
    if (node.type === "string") return node.pattern === DURATION ? noun("time") : many ? "texts" : "text";
    if (node.type === "boolean") return "`true` or `false`";
    if (node.type === "number" || node.type === "integer") return numberOf(node, many);
    if (node.type === "array")
      return `${noun("list")}${node.items?.length ? "" : ` of ${this.typeOf(node.items, true)}`}`;
    if (node.type !== "object") return "anything";
    if (node.properties || !isMapping(node)) return noun("mapping");
    const names = node.propertyNames?.enum;
    const from = names ? md.either(names.map(md.code)) : "names";
    return `${noun("mapping")} from ${from} to ${this.typeOf(node.additionalProperties, true)}`;
  }

  /** The keys of a mapping, wherever it is among the alternatives, lists and names that a value may have. */
  keysOf(written) {
    const node = this.resolve(written);
    if (node.section) return [];
    const inner = [node.anyOf, node.oneOf, node.items, isMapping(node) && node.additionalProperties].flat();
    const own = Object.entries(node.properties ?? {}).map(([key, value]) => ({
      key,
      value,
      isRequired: node.required?.includes(key),
    }));
    const all = [...own, ...inner.filter(Boolean).flatMap((each) => this.keysOf(each))];
    return all.filter(({ key }, at) => all.findIndex((other) => other.key === key) === at);
  }

  /** The keys of a part that has a section. */
  keysOfPart(id) {
    return this.keysOf({ ...this.parts[id] });
  }

  /** The dotted name of each key of the format that has no description, at any depth. */
  undescribed() {
    const among = (keys, owner) =>
      keys.flatMap(({ key, value }) => [
        ...(this.resolve(value).description ? [] : [`${owner}.${key}`]),
        ...among(this.keysOf(value), `${owner}.${key}`),
      ]);
    return [
      ...among(this.keysOf(this.area), "area"),
      ...Object.keys(SECTIONS).flatMap((id) => among(this.keysOfPart(id), id)),
    ];
  }

  /** Keys as a list, each with its own keys beneath it. `noteOn` adds a sentence to one at the top. */
  list(keys, noteOn = () => undefined) {
    const lines = keys.map(({ key, value, isRequired }) => {
      const node = this.resolve(value);
      const facts = [
        this.typeOf(value),
        isRequired && "required",
        "default" in node && `${md.code(JSON.stringify(node.default))} by default`,
      ];
      const words = md.sentences(node.description && md.sentence(node.description), noteOn(key));
      return {
        keys: [key],
        rest: ` (${facts.filter(Boolean).join("; ")})${words && `: ${words}`}${this.list(this.keysOf(value))
          .replace(/^(?=.)/, "\n")
          .replaceAll("\n", "\n  ")}`,
      };
    });
    // Neighbours of which all the same is said share a line.
    const merged = [];
    for (const line of lines)
      if (merged.at(-1)?.rest === line.rest) merged.at(-1).keys.push(...line.keys);
      else merged.push(line);
    return md.bullets(merged.map(({ keys, rest }) => `${keys.map(md.code).join(", ")}${rest}`));
  }
}
