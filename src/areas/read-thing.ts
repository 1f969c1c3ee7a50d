import type { Draft, Written } from "./draft.js";
import { checkIds, idsFromName, misreading } from "./ids.js";
import { componentLocations, withComponents } from "./read-components.js";
import { oneLine, readClosure, readContents, readDetails, readIds, readWas } from "./read-parts.js";
import type { AreaReader } from "./reader.js";
import type { ThingInput } from "./schema.js";
import type { SourceLocation } from "./yaml/source.js";

function readContainer(reader: AreaReader, input: ThingInput["container"]): Written["container"] {
  if (typeof input !== "object") return input && {};
  if (input.closable === false && (input.open === false || input.locked))
    reader.error(reader.keyAt(input, "closable"), "A container with no lid cannot be closed or locked.");
  return { ...input, ...readClosure(reader, input) };
}

function locationsOf(reader: AreaReader, input: ThingInput): Record<string, SourceLocation> {
  const { container } = input;
  const locations = componentLocations(reader, "thing", input);
  for (const key of ["extends", "contents", "surface", "was"] as const)
    if (input[key]) locations[key] = reader.keyAt(input, key);
  if (typeof container === "object" && container.locked) locations.lock = reader.keyAt(container, "locked");
  return locations;
}

export function readThing(
  reader: AreaReader,
  path: string,
  location: SourceLocation,
  input: ThingInput,
): Draft {
  const { description, weight, fixed, hidden, living, surface, text } = input;
  const name = oneLine(input.name);
  if (!input.extends && !reader.has(input, "name"))
    reader.warn(location, 'This thing has no "name", so its key is shown instead.');
  if (name && !input.ids?.length && idsFromName(name).every(misreading))
    checkIds(reader, idsFromName(name).slice(0, 1), () => reader.valueAt(input, "name"));
  const written: Written = withComponents(reader, "thing", input, {
    was: readWas(reader, path, input.was),
    name,
    plural: oneLine(input.plural),
    ids: readIds(reader, input.ids),
    description,
    presence: input.presence,
    details: readDetails(reader, input.details),
    contents: readContents(reader, input.contents),
    weight,
    fixed,
    hidden,
    living,
    text,
    container: readContainer(reader, input.container),
    surface: surface === true ? {} : surface,
    extra: input.extra && { ...input.extra },
  });
  const parent = input.extends && reader.refer("thing", input, "extends");
  return { path, kind: "thing", location, extends: parent, written, locations: locationsOf(reader, input) };
}
