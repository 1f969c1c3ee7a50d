import {
  deletedName,
  type Entity,
  type PlayerData,
  type Quota,
  savedTable,
  updateRows,
  type World,
} from "../../../sdk.js";

export interface Report {
  readonly kind: string;
  readonly words: string;
  readonly from: string;
  /** The id of an account's character, or a guest's quota. */
  readonly quota: Quota;
  readonly room: string;
  readonly at: number;
}

/** The open ones, by number. */
export const REPORTS = savedTable<Report>("reports", { literal: true });
const COUNT = savedTable<number>("reports-counted");

export function addReport({ records }: World, report: Report): number {
  const number = (records.get(COUNT, "all") ?? 0) + 1;
  records.set(COUNT, "all", number);
  records.set(REPORTS, String(number), report);
  return number;
}

export function openReports(world: World): [number, Report][] {
  const reports = world.records.all(REPORTS);
  world.work.spend(4 * reports.size);
  return Array.from(reports, ([key, report]): [number, Report] => [Number(key), report]).sort(
    ([a], [b]) => a - b,
  );
}

export const reporterOf = (world: World, { quota }: Report): Entity | undefined =>
  typeof quota === "number" ? world.entity(quota) : undefined;

const sign = (player: Entity, from: string): void =>
  updateRows(player.world, REPORTS, (report) =>
    report.quota === player.id ? { ...report, from } : undefined,
  );

export const ownReports: PlayerData = {
  name: "reports",
  rename: (player) => sign(player, player.name),
  remove: (player) => sign(player, deletedName(player.name)),
  export: (player) =>
    openReports(player.world).flatMap(([, { kind, words, at, quota }]) =>
      quota === player.id ? { kind, words, at } : [],
    ),
};
