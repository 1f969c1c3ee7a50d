import type { Match, Pool } from "../ospec/match.js";
import { shownWord } from "../text/vocabulary.js";
import { detailNames } from "../world/details.js";
import type { Entity } from "../world/entity.js";
import { nameWithState } from "../world/name-notes.js";
import { alike } from "../world/names.js";
import { says } from "./messages.js";
import { waysThrough } from "./sight.js";

export interface Choice {
  readonly label: string;
  readonly match: Match;
}

const WORK_PER_LABEL = 20;

function what(actor: Entity, { target, details }: Match): string {
  const [way] = waysThrough(actor, target);
  const name = way === undefined ? nameWithState(target) : `${target.name} (${shownWord(way)})`;
  const wholeOf = (whole: string, detail: string): string =>
    whole ? says.detailOf({ detail, whole }) : says.detail({ detail });
  return details.length
    ? detailNames(actor, target, details).reduce(wholeOf, target.isRoom ? "" : name)
    : name;
}

function withPlace(actor: Entity, { target: { env: holder } }: Match, name: string): string {
  if (!holder || holder === actor.env) return says.choiceHere({ name });
  if (holder === actor) return says.choiceCarried({ name });
  return holder.isLiving
    ? says.choiceHeld({ name, holder })
    : says.choiceInside({ name, holder, isOn: !!holder.blueprint.surface });
}

/** One choice for each candidate that a player could tell from the rest, by its name or else by where it is. */
const labelled = (actor: Entity, candidates: Pool): Choice[] =>
  alike(candidates, (match) => what(actor, match)).flatMap((namesakes) => {
    const places = alike(namesakes, (match) => withPlace(actor, match, ""));
    return places.map(([match]) => ({
      label: places.length > 1 ? withPlace(actor, match, what(actor, match)) : what(actor, match),
      match,
    }));
  });

/** What to offer in a question. Fewer than two means that there is nothing to ask. */
export function choicesAmong(actor: Entity, candidates: Pool): Choice[] {
  const [{ target: first }] = candidates as [Match];
  const isTwin = ({ target, details }: Match): boolean =>
    target.blueprint === first.blueprint &&
    target.env === first.env &&
    !details.length &&
    !target.closure &&
    !target.env?.isLiving;
  if (candidates.every(isTwin)) return [];
  actor.world.work.spend(WORK_PER_LABEL * candidates.length);
  return labelled(actor, candidates);
}
