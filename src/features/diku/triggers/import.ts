import type { Extra, ImportContext, ImportMapping, Zone } from "../../../import-kit/index.js";
import { cachedBy, clean } from "../../../sdk.js";
import { MAX_SCRIPT } from "./components.js";
import { addedByResets, isScriptReset, type Reset } from "./import-resets.js";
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
      .filter((type) => type !== "-" && type !== "action"),
    number: clamp(toNumber(String(record.number)), -1e9, 1e9),
    argument: clean(record.argument).trim(),
    // It ran at home with these faults, and runs the same here.
    lenient: unbalanced(new Program(script)).length > 0 || undefined,
    script: script.trim() ? script : "*",
  };
}

/** Returns the test of whether the world defines a trigger. */
const isTriggerIn = cachedBy((zones: readonly Zone[]): ((vnum: number) => boolean) => {
  const vnums = new Set(zones.flatMap(recordsIn).map((record) => record.vnum));
  return (vnum) => vnums.has(vnum);
});

function attachments(
  kind: OwnerKind,
  { vnum, extra }: { vnum: number; extra: Extra },
  { zones }: ImportContext,
): Extra {
  const isTrigger = isTriggerIn(zones);
  const { triggers, variables } = addedByResets(kind, vnum, zones, isTrigger);
  return { attach: [...((extra.triggers ?? []) as number[]).filter(isTrigger), ...triggers], variables };
}

const usedResetsIn = cachedBy((zones: readonly Zone[]): ReadonlySet<Reset> => {
  const isTrigger = isTriggerIn(zones);
  const resetsOf = (kind: OwnerKind, records: readonly { vnum: number }[]): Reset[] =>
    records.flatMap(({ vnum }) => addedByResets(kind, vnum, zones, isTrigger).resets);
  return new Set(
    zones.flatMap(({ rooms, items, mobiles }) => [
      ...resetsOf("room", rooms),
      ...resetsOf("object", items),
      ...resetsOf("character", mobiles),
    ]),
  );
});

/** Tells the closing summary which of a zone's `T` and `V` resets take effect. */
function noteResets({ zone, zones, note }: ImportContext): void {
  for (const reset of zone.resets.filter(isScriptReset)) {
    if (usedResetsIn(zones).has(reset)) note("runs", "T or V reset");
    else note("kept", "a T or V reset that has no effect");
  }
}

export const triggerMapping: ImportMapping = {
  name: "triggers",
  zone(context) {
    noteResets(context);
    return { triggers: new Map(recordsIn(context.zone).map((record) => [record.vnum, triggerData(record)])) };
  },
  room: (room, context) => attachments("room", room, context),
  item: (item, context) => attachments("object", item, context),
  mobile: (mobile, context) => attachments("character", mobile, context),
};
