import {
  deletedName,
  type Entity,
  type PlayerData,
  type Quota,
  savedTable,
  updateRows,
} from "../../../sdk.js";

export interface Notice {
  readonly subject: string;
  readonly words: string;
  readonly from: string;
  /** The id of an account's character, or a guest's quota. */
  readonly quota: Quota;
  readonly at: number;
}

/** From a board's path to the keys of its notices. Apart from their words, so that it follows a `was` and they do not. */
const BOARDS = savedTable<readonly number[]>("notice-boards");
const NOTICES = savedTable<Notice>("notices", { literal: true });
const COUNT = savedTable<number>("notices-counted");

/** Every clone of a board shows the same notices. */
type Board = Pick<Entity, "world" | "blueprint">;

const keysOn = ({ world, blueprint }: Board): readonly number[] =>
  world.records.get(BOARDS, blueprint.path) ?? [];

/** Oldest first. */
export const noticesOn = (board: Entity): Notice[] =>
  keysOn(board).flatMap((key) => board.world.records.get(NOTICES, String(key)) ?? []);

export function pin(board: Board, notice: Notice): void {
  const { records } = board.world;
  const key = (records.get(COUNT, "all") ?? 0) + 1;
  records.set(COUNT, "all", key);
  records.set(NOTICES, String(key), notice);
  records.set(BOARDS, board.blueprint.path, [...keysOn(board), key]);
}

export function unpin(board: Entity, index: number): void {
  const { records } = board.world;
  const keys = keysOn(board);
  records.set(NOTICES, String(keys[index]), undefined);
  records.set(BOARDS, board.blueprint.path, keys.length > 1 ? keys.toSpliced(index, 1) : undefined);
}

const sign = (player: Entity, from: string): void =>
  updateRows(player.world, NOTICES, (notice) =>
    notice.quota === player.id ? { ...notice, from } : undefined,
  );

export const ownNotices: PlayerData = {
  name: "notices",
  rename: (player) => sign(player, player.name),
  remove: (player) => sign(player, deletedName(player.name)),
  export: ({ world, id }) =>
    [...world.records.all(NOTICES).values()].flatMap(({ subject, words, at, quota }) =>
      quota === id ? { subject, words, at } : [],
    ),
};
