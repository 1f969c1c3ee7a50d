import { confinementOf, type Entity, fold, isInvisibleTo, withoutArticle } from "../../../sdk.js";
import { hasMark, hasTrait, isConcealedFrom } from "../../adventure/effects/index.js";

/** Each word may be the start of any of its keywords. */
const answersTo = ({ blueprint }: Entity, words: readonly string[]): boolean =>
  words.every((word) => blueprint.ids.some((id) => id.startsWith(word) || id.includes(` ${word}`)));

export const isSensedBy = (seeker: Entity, each: Entity): boolean =>
  !each.blueprint.hidden &&
  !isInvisibleTo(seeker, each) &&
  (each.isLiving
    ? !isConcealedFrom(seeker, each)
    : !hasMark(each, "invisible") || hasTrait(seeker, "sees-invisible"));

/** A spell's search does not have to look closely at each thing, so this many count as one piece of work. */
const GLANCES = 50;

/** All in the world that the words name: those here first, then whole keywords, then the newest. `2.guard` skips the first. */
export function findAnywhere(seeker: Entity, typed: string, isWanted: (each: Entity) => boolean): Entity[] {
  const { world, outermost: here } = seeker;
  const [, rank = "1", name = ""] = /^(?:(\d{1,6})\.)?(.*)$/s.exec(fold(withoutArticle(typed))) ?? [];
  const words = name.split(" ").filter(Boolean);
  if (!words.length) return [];
  world.work.spend(Math.ceil(world.size / GLANCES));
  const found: Entity[] = [];
  for (const each of world.entities()) {
    if (!each.env || !isWanted(each) || !answersTo(each, words)) continue;
    const room = each.outermost;
    if (room.isRoom && confinementOf(room) === confinementOf(here) && isSensedBy(seeker, each))
      found.push(each);
  }
  const nearness = (each: Entity): number =>
    2 * Number(each.outermost === here) + Number(each.blueprint.ids.includes(name));
  return found.sort((a, b) => nearness(b) - nearness(a) || b.id - a.id).slice(Math.max(0, Number(rank) - 1));
}
