import { faultInJson } from "../world/json.js";
import { compact } from "./compact.js";
import type { Component, Owner } from "./component.js";
import { isOwnKey } from "./own-keys.js";
import type { AreaReader } from "./reader.js";
import type { SourceLocation } from "./yaml/source.js";

/** A mapping is read with no prototype. It is given one in place, to be just what a saved world reads back. */
function asSaved(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (!Object.getPrototypeOf(value)) Object.setPrototypeOf(value, Object.prototype);
  for (const inner of Object.values(value)) asSaved(inner);
  return value;
}

function readOne(reader: AreaReader, component: Component, holder: object): unknown {
  const { key } = component;
  const input: unknown = Reflect.get(holder, key);
  try {
    const value = component.read ? component.read(input, { reader, holder, key }) : input;
    const fault = faultInJson(value);
    if (!fault) return asSaved(value);
    reader.error(reader.keyAt(holder, key), `"${key}" reads as ${fault}, which cannot be saved.`);
  } catch (error) {
    reader.error(reader.keyAt(holder, key), `"${key}" could not be read: ${(error as Error)?.message}`);
  }
  return undefined;
}

/**
 * Adds to `own` the value of each component written in `input`, and each key that was kept for a missing module.
 * A thing keeps `false`, to switch off what it inherits.
 */
export function withComponents<T extends object>(reader: AreaReader, owner: Owner, input: object, own: T): T {
  const values: Record<string, unknown> = {};
  // A blueprint gets its defaults after `extends`, or they would hide what it inherits.
  const isFinal = owner !== "thing" && owner !== "room" && owner !== "door";
  for (const key in input) {
    if (isOwnKey(owner, key)) continue;
    const component = reader.format.on(owner).find((each) => each.key === key);
    const value = component ? readOne(reader, component, input) : Reflect.get(input, key);
    const property = component?.property ?? key;
    const isOff = value === undefined || value === false;
    if (!isOff || owner === "thing")
      values[property] = isOff ? false : isFinal ? reader.format.withDefaults(property, value) : value;
  }
  return compact({ ...own, ...values });
}

/** Where a room's, thing's or door's components are, and the values in their mappings, for their checks. */
export function componentLocations(
  reader: AreaReader,
  owner: Owner,
  input: object,
): Record<string, SourceLocation> {
  const locations: Record<string, SourceLocation> = {};
  for (const { key, check } of reader.format.on(owner)) {
    const value: unknown = check && Reflect.get(input, key);
    if (value === undefined) continue;
    locations[key] = reader.keyAt(input, key);
    if (typeof value === "object" && !Array.isArray(value))
      for (const inner in value) locations[`${key}.${inner}`] = reader.valueAt(value as object, inner);
  }
  return locations;
}
