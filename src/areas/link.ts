import { isDeepStrictEqual } from "node:util";
import type { Area, Blueprint, Definitions } from "../world/blueprint.js";
import { cachedBy, type Group, isSameList, joinGroups } from "../world/groups.js";
import { eachSliced, type Sliced } from "../world/slices.js";
import { type AreaDraft, type Draft, keyOf, locationOf } from "./draft.js";
import type { AreaFormat } from "./format.js";
import { finish, inherit } from "./inherit.js";
import type { Problem } from "./problems.js";

/** One area of a linked world. It is the same object for as long as its file, and all that it extends, are unchanged. */
export interface LinkedArea {
  readonly file: AreaDraft;
  /** Without any whose key is taken. Each has the blueprint of the same index. */
  readonly drafts: readonly Draft[];
  readonly blueprints: Group;
}

/** Every file's drafts joined into one world, which may still have errors. */
export interface Linked extends Definitions {
  readonly files: readonly AreaDraft[];
  readonly drafts: ReadonlyMap<string, Draft>;
  readonly byArea: ReadonlyMap<string, LinkedArea>;
}

const MAX_ANCESTORS = 50;
/** A draft gives the same blueprint for as long as it has the same ancestors. */
const FINISHED = new WeakMap<Draft, { readonly line: readonly Draft[]; readonly blueprint: Blueprint }>();

const hasHeirs = cachedBy((file: AreaDraft) => file.drafts.some((draft) => draft.extends));

/** Adds a file's drafts to `drafts`, and returns those whose keys were free. */
function collect(file: AreaDraft, drafts: Map<string, Draft>, problems: Problem[]): readonly Draft[] {
  const { size } = drafts;
  for (const draft of file.drafts) {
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
  const areAllFree = drafts.size === size + file.drafts.length;
  return areAllFree ? file.drafts : file.drafts.filter((draft) => drafts.get(draft.path) === draft);
}

/** A draft, then what it extends, and so on. */
function lineOf(draft: Draft, drafts: ReadonlyMap<string, Draft>, problems: Problem[]): Draft[] {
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
  return line;
}

function blueprintOf(line: readonly Draft[], format: AreaFormat, previous: Linked | undefined): Blueprint {
  const draft = line[0] as Draft;
  const known = FINISHED.get(draft);
  if (known && isSameList(known.line, line)) return known.blueprint;
  const written = line
    .map((each) => each.written)
    .reduceRight((parent, child) => inherit(parent, child, format));
  const fresh = finish(draft, written, format);
  const before = previous?.blueprints.get(draft.path);
  const blueprint = before && isDeepStrictEqual(before, fresh) ? before : fresh;
  FINISHED.set(draft, { line, blueprint });
  return blueprint;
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
export function* link(
  files: readonly AreaDraft[],
  format: AreaFormat,
  previous: Linked | undefined,
  problems: Problem[],
): Sliced<Linked> {
  const drafts = new Map<string, Draft>();
  const collected = new Map<string, Omit<LinkedArea, "blueprints">>();
  for (const file of files) {
    const { area, source } = file;
    const first = collected.get(area.path)?.file.source.file;
    if (first === undefined) collected.set(area.path, { file, drafts: collect(file, drafts, problems) });
    else {
      const message = `Duplicate area ${area.path}: it is defined twice, by ${first} and ${source.file}.`;
      problems.push(source.at(0).error(message));
    }
    yield;
  }

  const areas = new Map<string, Area>();
  const byArea = new Map<string, LinkedArea>();
  const groups = new Map<string, Group>();
  for (const [path, own] of collected) {
    let linked = previous?.byArea.get(path);
    const isSameFile = linked?.file === own.file && linked.drafts === own.drafts;
    if (!linked || !isSameFile || hasHeirs(own.file)) {
      const blueprints: Blueprint[] = [];
      yield* eachSliced(own.drafts, (draft) =>
        blueprints.push(blueprintOf(lineOf(draft, drafts, problems), format, previous)),
      );
      if (!linked || !isSameFile || !isSameList(linked.blueprints, blueprints))
        linked = { ...own, blueprints };
      yield;
    }
    areas.set(path, own.file.area);
    byArea.set(path, linked);
    if (linked.blueprints.length) groups.set(path, linked.blueprints);
  }
  const blueprints = yield* joinGroups(groups);
  return { start: chooseStart(files, drafts.values(), problems), areas, blueprints, files, drafts, byArea };
}
