// Reading one room, thing, door or area as its file has it, and saving what a form has changed.

import {
  areaOf,
  clean,
  cleanLines,
  defineRequest,
  type Edit,
  type Entity,
  excerpt,
  fold,
  isRefusal,
  keyOf,
  type Refusal,
  refusalToBuild,
  spelling,
  type Workbench,
} from "../../../sdk.js";
import { applyPlan, withWorkbench } from "../building/index.js";
import { anchorOf } from "./areas.js";
import { changesBetween, clashesWith, commandsFor, isMapping, type Mapping } from "./changes.js";
import { refuse, says } from "./messages.js";
import type { Kind } from "./protocol.js";

const SECTIONS = ["rooms", "things", "doors"];

interface Subject {
  readonly path: string;
  readonly kind: Kind;
  readonly area: string;
}

/** It is refused by its path alone, so that an author cannot learn which keys another area has. */
function subjectAt(actor: Entity, path: string, kind: string): Subject | Refusal {
  const area = kind === "area" ? path : areaOf(path);
  const { areas, blueprints } = actor.world.definitions;
  const exists = kind === "area" ? areas.has(path) : blueprints.get(path)?.kind === kind;
  return refusalToBuild(actor, area) ?? (exists ? { path, kind: kind as Kind, area } : notWritten(path));
}

const notWritten = (path: string): Refusal => refuse.notWritten({ path: excerpt(clean(path)) });

const entriesOf = (value: unknown): [string, unknown][] => Object.entries(isMapping(value) ? value : {});

function writtenFor({ path, kind, area }: Subject, workbench: Workbench): Mapping | undefined {
  const file = entriesOf(workbench.dataIn(workbench.sourceOf(area).text));
  if (kind === "area") return Object.fromEntries(file.filter(([key]) => !SECTIONS.includes(spelling(key))));
  const section = file.find(([key]) => spelling(key) === `${kind}s`)?.[1];
  const entry = entriesOf(section).find(([key]) => fold(key) === keyOf(path));
  return entry && Object.fromEntries(entriesOf(entry[1]));
}

/** A command cannot hold a control character, and so neither can a form. */
function cleaned(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(cleaned);
  if (isMapping(value))
    return Object.fromEntries(entriesOf(value).map(([key, inner]) => [clean(key), cleaned(inner)]));
  return typeof value === "string" ? cleanLines(value) : value;
}

const read = defineRequest({
  name: "build.form",
  verb: "stat",
  takes: { path: "string", kind: "string" },
  perform(turn, { path, kind }, answer) {
    const subject = subjectAt(turn.actor, path, kind);
    if (isRefusal(subject)) return subject;
    return withWorkbench(turn, (later, workbench) => {
      const written = writtenFor(subject, workbench);
      return written ? answer(later, written) : notWritten(path);
    });
  },
});

const save = defineRequest({
  name: "build.save",
  verb: "set",
  takes: { path: "string", kind: "string", before: "object", after: "object" },
  perform(turn, { path, kind, before, after }) {
    const subject = subjectAt(turn.actor, path, kind);
    if (isRefusal(subject)) return subject;
    if (!isMapping(before) || !isMapping(after)) return notWritten(path);
    const changes = changesBetween(before, after);
    const edits = changes.map(({ keys, value }): Edit => {
      const target = { path, kind: subject.kind, keys: keys.map(clean) };
      return value === undefined ? { remove: target } : { put: target, value: cleaned(value) };
    });
    const line = clean(commandsFor(subject, before, after, anchorOf(turn.world, subject.area)).join("; "));
    return withWorkbench(turn, (later, workbench) => {
      const plan: Parameters<typeof applyPlan>[1] = () => {
        const current = writtenFor(subject, workbench);
        if (!current) return notWritten(path);
        if (clashesWith(current, before, changes).length) return refuse.overtaken({ what: path });
        return { edits, done: says.saved({ what: path }) };
      };
      return applyPlan(later, plan, excerpt(line, later.world.limits.lineLength));
    });
  },
});

export const formRequests = [read, save];
