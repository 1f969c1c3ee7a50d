import {
  capitalise,
  defineCommand,
  type Entity,
  isRefusal,
  link,
  type Match,
  phrase,
  shown,
  styled,
} from "../../../sdk.js";
import { findAll } from "./find-all.js";
import { says } from "./messages.js";
import { nameOf } from "./naming.js";
import { Namer } from "./shortest.js";

const MAX_LISTED = 20;

const located = shown<{ actor: Entity; thing: Entity; label: string; ospec: string }>(
  "where",
  ({ label, ospec }) => `${label}: ${link(styled("code", ospec), `look ${ospec}`)}`,
);

function withPlace(who: Entity, match: Match): string {
  const { target, details } = match;
  const name = nameOf(who, match);
  const holder = target.env;
  if (!holder || details.length || holder === who.env || (target.isPlayer && !who.isBuilder)) return name;
  const place =
    holder === who ? "carried" : holder.isLiving ? "held" : holder.blueprint.surface ? "on" : "in";
  return says.placed({ name, place, holder });
}

export const where = defineCommand({
  verb: "where",
  summary: "Learn the shortest ospec for something that you can see.",
  help: 'It names just that thing, from your context as it is now. See "help ospec".',
  group: "Looking",
  args: { thing: phrase() },
  natural: ["where is|are {thing}"],
  namesNothing: (actor, { thing }) => isRefusal(findAll(actor, thing)),
  perform(turn, { thing }) {
    const { actor } = turn;
    const found = findAll(actor, thing);
    if (isRefusal(found)) return found;
    const namer = new Namer(actor);
    for (const match of found.slice(0, MAX_LISTED)) {
      const label = capitalise(withPlace(actor, match));
      turn.emit(located, { actor, thing: match.target, label, ospec: namer.shortest(match) });
    }
    if (found.length > MAX_LISTED) turn.tell(says.andMore({ count: found.length - MAX_LISTED }));
  },
});
