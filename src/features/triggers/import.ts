import type { Extra, ImportContext, ImportMapping, Zone } from "../../sdk.js";
import { clean } from "../../sdk.js";
import { MAX_SCRIPT } from "./components.js";
import { addedByResets } from "./import-resets.js";
import { unbalanced } from "./language/faults.js";
import { Program } from "./language/program.js";
import { bitsIn, clamp, toNumber } from "./language/words.js";
import { OWNER_KINDS, type OwnerKind, TRIGGER_TYPES } from "./types.js";

interface TriggerRecord {
  readonly vnum: number;
  readonly name: string;
  readonly "attaches-to": number;
  readonly type: string | number;
  readonly number?: number | string;
  readonly argument: string;
  readonly script: string;
}

const recordsIn = ({ lists }: Zone): TriggerRecord[] => (lists.get("triggers") ?? []) as TriggerRecord[];

function triggerData(record: TriggerRecord): Extra {
  const kind = OWNER_KINDS[record["attaches-to"]] ?? "character";
  const script = record.script
    .split("\n")
    .map((line) => clean(line).trimEnd())
    .join("\n")
    .trimEnd()
    .slice(0, MAX_SCRIPT);
  return {
    name: clean(record.name).trim(),
    for: kind,
    when: bitsIn(String(record.type))
      .flatMap((bit) => TRIGGER_TYPES[kind][bit] ?? [])
      .filter((type) => type !== "-"),
    number: clamp(toNumber(String(record.number)), -1e9, 1e9),
    argument: clean(record.argument).trim(),
    // It ran at home with these faults, and runs the same here.
    lenient: unbalanced(new Program(script)).length > 0 || undefined,
    script: script.trim() ? script : "*",
  };
}

const KNOWN = new WeakMap<readonly Zone[], ReadonlySet<number>>();

function attachments(
  kind: OwnerKind,
  { vnum, extra }: { vnum: number; extra: Extra },
  { zones }: ImportContext,
): Extra {
  const known = KNOWN.get(zones) ?? new Set(zones.flatMap(recordsIn).map((record) => record.vnum));
  KNOWN.set(zones, known);
  const { triggers, variables } = addedByResets(kind, vnum, zones);
  return {
    attach: [...((extra.triggers ?? []) as number[]), ...triggers].filter((each) => known.has(each)),
    variables,
  };
}

export const triggerMapping: ImportMapping = {
  name: "triggers",
  zone: ({ zone }) => ({
    triggers: new Map(recordsIn(zone).map((record) => [record.vnum, triggerData(record)])),
  }),
  room: (room, context) => attachments("room", room, context),
  item: (item, context) => attachments("object", item, context),
  mobile: (mobile, context) => attachments("character", mobile, context),
};
