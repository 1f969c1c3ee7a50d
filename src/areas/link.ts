import { isDeepStrictEqual } from "node:util";
import type { Area, Blueprint, Definitions } from "../world/blueprint.js";
import { type AreaDraft, type Draft, keyOf, locationOf, type Written } from "./draft.js";
import type { AreaFormat } from "./format.js";
import { finish, inherit } from "./inherit.js";
import type { Problem } from "./problems.js";

/** Every file's drafts joined into one world, which may still have errors. */
export interface Linked extends Definitions {
  readonly files: readonly AreaDraft[];
  readonly drafts: ReadonlyMap<string, Draft>;
}

const MAX_ANCESTORS = 50;
/** A draft that extends nothing gives the same blueprint for as long as its file is unchanged. */
const FINISHED = new WeakMap<Draft, Blueprint>();

function collect(files: readonly AreaDraft[], problems: Problem[]): [Map<string, Area>, Map<string, Draft>] {
  const areas = new Map<string, Area>();
  const drafts = new Map<string, Draft>();
  for (const { area, source, drafts: written } of files) {
    if (areas.has(area.path)) {
      const first = files.find((file) => file.area.path === area.path)?.source.file;
      const message = `Duplicate area ${area.path}: it is defined twice, by ${first} and ${source.file}.`;
      problems.push(source.at(0).error(message));
      continue;
    }
    areas.set(area.path, area);
    for (const draft of written) {
      const earlier = drafts.get(draft.path);
      if (!earlier) {
        drafts.set(draft.path, draft);
        continue;
      }
      const places = `as a ${earlier.kind} at ${earlier.location} and as a ${draft.kind} at ${draft.location}`;
      problems.push(
        draft.location.error(`Duplicate key "${keyOf(draft.path)}": it is defined twice, ${places}.`),
      );
    }
  }
  return [areas, drafts];
}

function withAncestors(
  draft: Draft,
  drafts: ReadonlyMap<string, Draft>,
  format: AreaFormat,
  problems: Problem[],
): Written {
  const line = [draft];
  for (
    let next = drafts.get(draft.extends ?? "");
    next?.kind === "thing";
    next = drafts.get(next.extends ?? "")
  ) {
    const location = locationOf(draft, "extends");
    if (next === draft) {
      const loop = [...line, draft].map(({ path }) => keyOf(path)).join(" extends ");
      problems.push(location.error(`"${keyOf(draft.path)}" extends itself: ${loop}.`));
    }
    if (line.includes(next)) break;
    if (line.push(next) > MAX_ANCESTORS) {
      problems.push(location.error(`A chain of "extends" may be at most ${MAX_ANCESTORS} things long.`));
      break;
    }
  }
  return line.map(({ written }) => written).reduceRight((parent, child) => inherit(parent, child, format));
}

function chooseStart(files: readonly AreaDraft[], drafts: Iterable<Draft>, problems: Problem[]): string {
  const [first, ...others] = files.flatMap((file) => file.start ?? []);
  if (first) {
    for (const { path, location } of others) {
      if (path === first.path) continue;
      problems.push(
        location.warning(`A world has one "start", and ${first.path} (${first.location}) is used.`),
      );
    }
    return first.path;
  }
  const rooms = [...drafts].filter((draft) => draft.kind === "room");
  const [room] = rooms;
  if (files.some((file) => !file.readable)) return "";
  if (!room) {
    const message = 'This world has no rooms. Define at least one under "rooms", for players to start in.';
    if (files[0]) problems.push(files[0].source.at(0).error(message));
  } else if (rooms.length > 1) {
    problems.push(room.location.warning(`No area names a "start", so players start here, in ${room.path}.`));
  }
  return room?.path ?? "";
}

/** Joins the files. A blueprint that reads as it did in `previous` is the same object, so changes are cheap to find. */
export function link(
  files: readonly AreaDraft[],
  format: AreaFormat,
  previous: Linked | undefined,
  problems: Problem[],
): Linked {
  const [areas, drafts] = collect(files, problems);
  const blueprints = new Map<string, Blueprint>();
  for (const [path, draft] of drafts) {
    let blueprint = FINISHED.get(draft);
    if (!blueprint) {
      const before = previous?.blueprints.get(path);
      const fresh = finish(draft, withAncestors(draft, drafts, format, problems), format);
      blueprint = before && isDeepStrictEqual(before, fresh) ? before : fresh;
      if (!draft.extends) FINISHED.set(draft, blueprint);
    }
    blueprints.set(path, blueprint);
  }
  return { start: chooseStart(files, drafts.values(), problems), areas, blueprints, files, drafts };
}
