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
  refusal,
  roleOf,
  speechRefusal,
  TheIs,
  tally,
  the,
} from "../../../sdk.js";
import { capacityOf, notices } from "./components.js";
import { noticesOn } from "./state.js";

/** A guest is below every role. */
const rankOf = (role: AccountRole | "guest"): number => (role === "guest" ? -1 : ROLES.indexOf(role));

export function roleRefusal(who: Entity, board: Entity, act: "read" | "post"): Refusal | undefined {
  const needed = notices.of(board)?.[act] ?? (act === "read" ? "guest" : "player");
  const role = roleOf(who);
  if (rankOf(role === "player" && who.get(GUEST) ? "guest" : role) >= rankOf(needed)) return undefined;
  const doing = `${act === "read" ? "read" : "post on"} ${the(board)}`;
  return needed === "player"
    ? refusal("guest", `A guest cannot ${doing}. "register" makes you an account.`, board)
    : refusal("role", `Only ${needed}s can ${doing}. ${askAnAdmin(who.world)} for that role.`, board);
}

export const canReadBoard: Requirement = [
  defineCheck("notice-board", ({ thing }) =>
    notices.of(thing)
      ? undefined
      : { ...refusal("not-a-notice-board", `${TheIs(thing)} not a notice board.`, thing), givesWay: true },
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
  return own < share || mayBuild(who, board)
    ? undefined
    : refusal(
        "notice-limit",
        `You have ${tally(own, "notice")} there, which is the limit. "unpost" takes one down.`,
        board,
      );
}

export const noNotice = (board: Entity, number: number): Refusal =>
  refusal("no-notice", `There is no notice ${number} on ${the(board)}.`, board);
