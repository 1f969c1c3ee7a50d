import {
  type Budget,
  cachedBy,
  defineLimit,
  defineMessages,
  type Entity,
  homeAreaOf,
  mayBuild,
  requireBudget,
  sizeOf,
  type World,
} from "../../../sdk.js";
import { addEntry, type Entry, entryAt, lastNumber } from "./entries.js";

const says = defineMessages("budgets", { history: "{amount} bytes of history" });

export const AREA_HISTORY = defineLimit(
  "areaHistory",
  4_000_000,
  "Bytes of history from its authors' commands. Past it, those commands are refused.",
);

/** The bytes that are charged to each area. They are added up once, and then kept in step with each new entry. */
const bytesByArea = cachedBy((world: World) => {
  const totals = new Map<string, number>();
  for (let number = lastNumber(world); number > 0; number--) {
    const entry = entryAt(world, number);
    if (entry?.chargedTo) totals.set(entry.chargedTo, (totals.get(entry.chargedTo) ?? 0) + sizeOf(entry));
  }
  return totals;
});

/** The entries that authors have made. Those of builders and admins are free, so staff can always mend an area. */
export const HISTORY_BYTES: Budget = {
  name: "history",
  unit: says.history,
  limit: (world) => AREA_HISTORY.of(world),
  used: (world, area) => bytesByArea(world).get(area) ?? 0,
};

/** Adds an entry, or undoes the turn if the area that it is charged to has no room for it. */
export function addWithinBudget(world: World, entry: Entry): void {
  const area = entry.chargedTo;
  if (area !== undefined) {
    requireBudget(world, HISTORY_BYTES, area, sizeOf(entry));
    const totals = bytesByArea(world);
    const before = totals.get(area) ?? 0;
    world.journal.log(undefined, () => void totals.set(area, before));
    totals.set(area, before + sizeOf(entry));
  }
  addEntry(world, entry);
}

/** The area that pays for what someone does in `area`. An author's home pays for what they do outside their own areas. */
export function payerFor(actor: Entity, area: string | undefined): string | undefined {
  if (actor.isBuilder) return undefined;
  const payer = area !== undefined && mayBuild(actor, area) ? area : homeAreaOf(actor);
  return actor.world.definitions.areas.get(payer)?.trusted === true ? undefined : payer;
}
