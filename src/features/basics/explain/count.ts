import {
  alike,
  defineCommand,
  type Entity,
  inOrOn,
  isRefusal,
  type Match,
  optional,
  type Pool,
  parts,
  phrase,
  type Synonym,
  showAll,
  writtenDetail,
} from "../../../sdk.js";
import { findAll } from "./find-all.js";
import { says } from "./messages.js";

const MAX_PLACES = 8;
/** A count takes in every depth at once, where a verb would stop at the first place that has any. */
const EVERYWHERE = parts([], { context: "(here,here.**)", roots: [""] });

/** What holds it, as far as the counter may know. `users` names players without saying where they are. */
const holderOf = (who: Entity, { target, details }: Match): Entity | undefined =>
  details.length
    ? target
    : target.env?.outermost === who.outermost && !target.isPlayer
      ? target.env
      : undefined;

function placesOf(who: Entity, matches: Pool): string[] {
  const groups = alike(matches, (match) => holderOf(who, match)?.path ?? "");
  const several = groups.length > 1;
  const places = groups.slice(0, MAX_PLACES).map((group) => {
    const holder = holderOf(who, group[0]);
    const place = !holder
      ? "about"
      : holder.isRoom
        ? "here"
        : holder === who
          ? "carried"
          : holder.isLiving
            ? "held"
            : group[0].details.length
              ? "on"
              : inOrOn(holder);
    return says.countedAt({ count: group.length, place, holder, several });
  });
  const rest = groups.slice(MAX_PLACES).flat().length;
  return rest ? [...places, says.more({ count: rest })] : places;
}

export const count = defineCommand({
  verb: "count",
  summary: "Say how many of something you can see, and where they are.",
  help: '"count pebbles", "count my coins", "count all open things".',
  group: "Looking",
  yields: true,
  args: { things: optional(phrase()), mine: optional(phrase()) },
  natural: ["count my {mine}"],
  unix: ["count {things}"],
  namesNothing: (actor, { things, mine }) => isRefusal(findAll(actor, things ?? mine ?? "", EVERYWHERE)),
  perform(turn, { things, mine }) {
    const { actor } = turn;
    const found = findAll(actor, things ?? mine ?? "", EVERYWHERE);
    if (isRefusal(found)) return mine && found.cause === "not-found" ? turn.tell(says.haveNone()) : found;
    // How many stars there are is for their description to say.
    if (found.every(({ target, details }) => writtenDetail(target, details))) return showAll(turn, found);
    const matches = mine ? found.filter(({ target }) => target.isWithin(actor)) : found;
    const [first] = matches;
    if (!first) return turn.tell(says.haveNone());
    const isOneKind = matches.every(
      ({ target, details }) => !details.length && target.name === first.target.name,
    );
    const thing = isOneKind && first.target.isClone ? first.target : undefined;
    const places = placesOf(actor, matches);
    return turn.tell(says.counted({ count: matches.length, thing, places, several: places.length > 1 }));
  },
});

/** A question with more fixed words, such as one about money, comes before these. */
export const HOW_MANY: readonly Synonym[] = [
  {
    means: "count my ...",
    forms: ["do i have|carry|hold", "have i", "have i got", "am i carrying|holding"].map(
      (end) => `how many ... ${end}`,
    ),
  },
  { means: "count ...", forms: ["how many ...", "how many ... are there|here", "how many ... can i see"] },
];
