import {
  alike,
  counted,
  detailNames,
  type Entity,
  listed,
  type Match,
  type Pool,
  the,
} from "../../../sdk.js";
import { says } from "./messages.js";

const MAX_NAMED = 8;
const WORK_PER_NAME = 25;

/** "an apple", "the sticker of the apple", "you". A builder reads the path too. */
export function nameOf(who: Entity, { target, details }: Pick<Match, "target" | "details">): string {
  const whole = target === who ? says.you() : target === who.outermost ? says.thisRoom() : undefined;
  const owner = whole ?? (details.length ? the(target) : target.name);
  const name = detailNames(who, target, details).reduce(
    (inner, detail) => says.detail({ detail, whole: inner }),
    owner,
  );
  return who.isBuilder ? `${name} (${target.path})` : name;
}

export function namesOf(who: Entity, pool: Pool): string {
  who.world.work.spend(WORK_PER_NAME * pool.length);
  const groups = alike(pool, (match) => nameOf(who, match));
  const names = groups
    .slice(0, MAX_NAMED)
    .map((group) =>
      group.length > 1 && !group[0].details.length
        ? counted(group[0].target, group.length)
        : `${nameOf(who, group[0])}${group.length > 1 ? ` (${group.length})` : ""}`,
    );
  const more = groups.slice(MAX_NAMED).flat().length;
  return pool.length ? listed(more ? [...names, says.more({ count: more })] : names) : says.nothing();
}
