import { excerpt } from "../text/grammar.js";
import { capitalise } from "../text/markup.js";
import type { Exit } from "../world/blueprint.js";
import { exitName, fullDirection } from "../world/directions.js";
import { compact, unlessBare } from "./compact.js";
import { type Draft, keyOf } from "./draft.js";
import { idsFromName } from "./ids.js";
import { componentLocations, withComponents } from "./read-components.js";
import { oneLine, readClosure, readContents, readDetails, readIds, readWas } from "./read-parts.js";
import type { AreaReader } from "./reader.js";
import type { DoorInput, ExitInput, RoomInput } from "./schema.js";
import type { SourceLocation } from "./yaml/source.js";

/** Any word may name an exit, so only a direction with two letters swapped is taken for a slip. */
function unswapped(name: string): string | undefined {
  if (name.length < 4 || name.length > "northeast".length || fullDirection(name)) return undefined;
  for (let at = 1; at < name.length; at++) {
    const direction = fullDirection(name.slice(0, at - 1) + name[at] + name[at - 1] + name.slice(at + 1));
    if (direction) return direction;
  }
  return undefined;
}

export function readDoor(
  reader: AreaReader,
  path: string,
  location: SourceLocation,
  input: DoorInput,
  formerly: readonly string[] = [],
): Draft {
  const name = oneLine(input.name) ?? "a door";
  const { open = false, locked, key } = readClosure(reader, input);
  const written = withComponents(reader, "door", input, {
    was: [...new Set([...(readWas(reader, path, input.was) ?? []), ...formerly])],
    name,
    ids: readIds(reader, input.ids) ?? [...new Set([...idsFromName(name), "door"])],
    description: input.description,
    details: readDetails(reader, input.details),
    door: compact({ open, locked: locked || undefined, key }),
    extra: input.extra && { ...input.extra },
  });
  return {
    path,
    kind: "door",
    location,
    written,
    locations: unlessBare({
      ...componentLocations(reader, "door", input),
      ...(locked && { lock: reader.keyAt(input, "locked") }),
    }),
  };
}

/** A room, followed by the doors that are written in its exits. */
export function readRoom(
  reader: AreaReader,
  path: string,
  location: SourceLocation,
  input: RoomInput,
): Draft[] {
  const was = readWas(reader, path, input.was);
  const doors: Draft[] = [];

  const doorOf = (name: string, exit: ExitInput): string | undefined => {
    if (typeof exit.door !== "object") return exit.door && reader.refer("door", exit, "door");
    const suffix = `:${name.replace(/[/#*]/g, "-")}`;
    const formerly = was?.map((former) => former + suffix);
    doors.push(readDoor(reader, path + suffix, reader.keyAt(exit, "door"), exit.door, formerly));
    return path + suffix;
  };

  const exits: Exit[] = [];
  const all = input.exits ?? {};
  const spellings = new Map<string, string>();
  for (const [written, exit] of reader.entries(input.exits)) {
    const name = exitName(written);
    const at = reader.keyAt(all, written);
    const earlier = spellings.get(name);
    spellings.set(name, written);
    const meant = unswapped(name);
    if (meant) reader.warn(at, `The exit "${name}" is not a direction. Did you mean "${meant}"?`);
    if (!name) reader.error(at, "An exit needs a name.");
    else if (earlier) {
      const places = `${reader.keyAt(all, earlier)} and ${at}`;
      reader.error(at, `Duplicate exit "${excerpt(name)}": it is defined twice, at ${places}.`);
    } else if (typeof exit === "string") exits.push({ name, to: reader.refer("room", all, written) });
    else {
      if (!reader.has(exit, "to") && exit.description === undefined && !exit.door)
        reader.error(
          at,
          `The exit "${excerpt(name)}" needs "to", or a "description" if it is only to look at.`,
        );
      const to = exit.to && reader.refer("room", exit, "to");
      const { description, hidden } = exit;
      exits.push(
        withComponents(reader, "exit", exit, {
          name,
          to,
          description,
          door: doorOf(name, exit),
          hidden: hidden || undefined,
        }),
      );
    }
  }

  if (!reader.has(input, "title"))
    reader.warn(location, 'This room has no "title", so its key is shown instead.');
  const written = withComponents(reader, "room", input, {
    was,
    name: oneLine(input.title) ?? capitalise(keyOf(path)),
    ids: [],
    description: input.description,
    details: readDetails(reader, input.details),
    exits,
    contents: readContents(reader, input.contents),
    extra: input.extra && { ...input.extra },
  });
  const locations = unlessBare({
    ...componentLocations(reader, "room", input),
    ...(input.contents && { contents: reader.keyAt(input, "contents") }),
  });
  return [{ path, kind: "room", location, written, locations }, ...doors];
}
