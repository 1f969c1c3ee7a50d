import type { Extra, ImportContext, ImportMapping, Zone } from "../../sdk.js";
import { clean } from "../../sdk.js";
import { MAX_SCRIPT } from "./components.js";
import { unbalanced } from "./language/faults.js";
import { Program } from "./language/program.js";
import { bitsIn, clamp, toNumber } from "./language/words.js";
import { OWNER_KINDS, TRIGGER_TYPES } from "./types.js";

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

function attached(vnums: unknown, { zones }: ImportContext): number[] {
  const known = KNOWN.get(zones) ?? new Set(zones.flatMap(recordsIn).map(({ vnum }) => vnum));
  KNOWN.set(zones, known);
  return ((vnums ?? []) as number[]).filter((vnum) => known.has(vnum));
}

/** The zone resets `T 0 2 TRIGGER ROOM`, which attach a trigger to a room. */
const attachedByResets = (room: number, { resets }: Zone): number[] =>
  resets.flatMap(({ command, args: [kind, trigger = -1, where] }) =>
    command === "T" && kind === 2 && where === room ? trigger : [],
  );

export const triggerMapping: ImportMapping = {
  name: "triggers",
  zone: ({ zone }) => ({
    triggers: new Map(recordsIn(zone).map((record) => [record.vnum, triggerData(record)])),
  }),
  room: ({ vnum, extra }, context) => ({
    attach: attached(
      [...((extra.triggers ?? []) as number[]), ...attachedByResets(vnum, context.zone)],
      context,
    ),
  }),
  item: ({ extra }, context) => ({ attach: attached(extra.triggers, context) }),
  mobile: ({ extra }, context) => ({ attach: attached(extra.triggers, context) }),
};
