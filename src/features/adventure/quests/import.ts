import type { Extra, ImportContext, ImportMapping, Zone } from "../../../import-kit/index.js";
import { importedWhole } from "../../basics/ruleset/index.js";
import { GOALS } from "./components.js";

interface QuestRecord {
  readonly vnum: number;
  readonly name: string;
  readonly accepted: string;
  readonly completed: string;
  readonly abandoned: string;
  readonly type: number;
  readonly master: number;
  readonly flags: unknown;
  readonly target: number;
  readonly previous: number;
  readonly next: number;
  readonly needs: number;
  readonly values: readonly number[];
  readonly reward: { readonly gold: number; readonly experience: number; readonly object: number };
}

/** What each type of quest names, in the order of `GOALS`. */
const KINDS = ["item", "room", "mobile", "mobile", "mobile", "item", "room"] as const;
const SECONDS_A_TICK = 75;

const recordsOf = ({ lists }: Zone): QuestRecord[] => (lists.get("quests") ?? []) as QuestRecord[];
const positive = (value: unknown, most = 1e9): number | undefined => importedWhole(value, most) || undefined;

function questData(record: QuestRecord, context: ImportContext): Extra | undefined {
  const { refer, prose, label, bits, zone } = context;
  const kind = KINDS[record.type];
  const giver = refer("mobile", record.master);
  const target = kind && refer(kind, record.target);
  if (giver === undefined || target === undefined) return undefined;
  const [points, penalty, least, most, ticks, receiver = -1, count] = record.values;
  const item = (vnum: number): unknown => (vnum > 0 ? refer("item", vnum) : undefined);
  const time = positive(ticks, 1e5);
  return {
    title: label(record.name) || `Quest ${record.vnum}`,
    giver,
    goal: GOALS[record.type],
    target,
    to: GOALS[record.type] === "deliver" ? refer("mobile", receiver) : undefined,
    count: positive(count, 1e6),
    brief: prose(record.accepted),
    done: prose(record.completed),
    abandoned: prose(record.abandoned),
    "min-level": positive(least, 1000),
    "max-level": positive(most, 1000),
    needs: item(record.needs),
    within: time && `${time * SECONDS_A_TICK}s`,
    repeatable: bits(record.flags, zone.format).includes(0) || undefined,
    penalty: positive(penalty),
    reward: {
      coins: positive(record.reward.gold),
      experience: positive(record.reward.experience),
      points: positive(points),
      thing: item(record.reward.object),
    },
  };
}

/** How this zone's file names another quest, if that one is imported too. */
function linkTo(vnum: number, context: ImportContext): string | undefined {
  const home = context.zones.find((zone) =>
    recordsOf(zone).some((record) => record.vnum === vnum && questData(record, context)),
  );
  return home && `${home === context.zone ? "" : `${context.pathOf(home)}/`}quest-${vnum}`;
}

export const questsMapping: ImportMapping = {
  name: "quests",
  zone(context) {
    const quests = new Map<string, Extra>();
    for (const record of recordsOf(context.zone)) {
      const data = questData(record, context);
      context.note(
        data ? "runs" : "kept",
        data ? "quest" : "a quest whose giver or target is not in this world",
      );
      if (data)
        quests.set(`quest-${record.vnum}`, {
          ...data,
          after: linkTo(record.previous, context),
          next: linkTo(record.next, context),
        });
    }
    return { quests };
  },
};
