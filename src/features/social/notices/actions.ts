import {
  type ActorEvent,
  askAnAdmin,
  defineAction,
  type Entity,
  mayBuild,
  narrated,
  notOfHigherRole,
  overlong,
  quotaOf,
  type Refusal,
  reachable,
  staffActed,
  validate,
} from "../../../sdk.js";
import { canPost, canReadBoard, noNotice, shareRefusal } from "./checks.js";
import { capacityOf } from "./components.js";
import { refuse, says } from "./messages.js";
import { type Notice, noticesOn, pin, unpin } from "./state.js";

export const posted = narrated<ActorEvent & { thing: Entity }>("post", says.posted);

/** Puts a notice up on the board `thing`. The report leaves the notice out, since not everyone may read every board. */
export const post = defineAction<{ thing: Entity; subject: string; body: string }>({
  name: "post",
  roles: { thing: canPost },
  check: (actor, { thing, body }) => overlong(body) ?? shareRefusal(actor, thing),
  perform(turn, { actor, thing, subject, body }) {
    while (noticesOn(thing).length >= capacityOf(thing)) unpin(thing, 0);
    pin(thing, { subject, words: body, from: actor.name, quota: quotaOf(actor), at: turn.now });
    turn.emit(posted, { actor, thing });
  },
  report: null,
});

const isBy = (who: Entity, { quota, from }: Notice): boolean => quota === quotaOf(who) && from === who.name;

function moderationRefusal(actor: Entity, board: Entity, { quota }: Notice): Refusal | undefined {
  const { world } = actor;
  if (!mayBuild(actor, board)) return refuse.notYourNotice({ askAnAdmin: askAnAdmin(world) });
  const poster = typeof quota === "number" ? world.entity(quota) : undefined;
  return poster && validate(notOfHigherRole, { actor, thing: poster });
}

/** Takes the notice at `index`, from 0, off the board `thing`. No area may refuse it, since staff moderate with it. */
export const unpost = defineAction<{ thing: Entity; index: number }>({
  name: "unpost",
  roles: { thing: [canReadBoard, reachable] },
  check(actor, { thing, index }) {
    const notice = noticesOn(thing)[index];
    if (!notice) return noNotice(thing, index + 1);
    return isBy(actor, notice) ? undefined : moderationRefusal(actor, thing, notice);
  },
  perform(turn, { actor, thing, index }) {
    const notice = noticesOn(thing)[index] as Notice;
    const line = `unpost ${index + 1} from ${thing.blueprint.path} (${notice.from}: ${notice.subject})`;
    if (!isBy(actor, notice)) turn.emit(staffActed, { actor, line });
    unpin(thing, index);
  },
  report: says.unposted,
  isPrivate: true,
});
