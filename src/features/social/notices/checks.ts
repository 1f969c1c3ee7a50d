import {
  type AccountRole,
  askAnAdmin,
  cannotSee,
  defineCheck,
  type Entity,
  GUEST,
  mayBuild,
  permitted,
  quotaOf,
  type Refusal,
  type Requirement,
  ROLES,
  reachable,
  roleOf,
  speechRefusal,
} from "../../../sdk.js";
import { capacityOf, notices } from "./components.js";
import { refuse } from "./messages.js";
import { noticesOn } from "./state.js";

/** A guest is below every role. */
const rankOf = (role: AccountRole | "guest"): number => (role === "guest" ? -1 : ROLES.indexOf(role));

export function roleRefusal(who: Entity, board: Entity, act: "read" | "post"): Refusal | undefined {
  const needed = notices.of(board)?.[act] ?? (act === "read" ? "guest" : "player");
  const role = roleOf(who);
  if (rankOf(role === "player" && who.get(GUEST) ? "guest" : role) >= rankOf(needed)) return undefined;

  return needed === "player"
    ? refuse.boardForAccounts({ act, board }, board)
    : refuse.boardRole({ role: needed, act, board, askAnAdmin: askAnAdmin(who.world) }, board);
}

export const canReadBoard: Requirement = [
  defineCheck("notice-board", ({ thing }) =>
    notices.of(thing) ? undefined : { ...refuse.notANoticeBoard({ thing }), givesWay: true },
  ),
  defineCheck(
    "may-read-notices",
    ({ actor, thing }) => cannotSee(actor) ?? roleRefusal(actor, thing, "read"),
  ),
];

export const canPost: Requirement = [
  canReadBoard,
  reachable,
  defineCheck(
    "may-post-notices",
    ({ actor, thing }) => roleRefusal(actor, thing, "post") ?? speechRefusal(actor),
  ),
  permitted("post"),
];

/** One poster may fill only a fifth of a board, so that no one can push the rest off. */
export function shareRefusal(who: Entity, board: Entity): Refusal | undefined {
  const share = Math.ceil(capacityOf(board) / 5);
  const own = noticesOn(board).filter(({ quota }) => quota === quotaOf(who)).length;
  return own < share || mayBuild(who, board) ? undefined : refuse.noticeLimit({ count: own }, board);
}

export const noNotice = (board: Entity, number: number): Refusal => refuse.noNotice({ number, board }, board);
