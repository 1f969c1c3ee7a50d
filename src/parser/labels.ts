import type { Match, Pool } from "../ospec/match.js";
import { inOrOn } from "../validation/wording.js";
import type { Entity } from "../world/entity.js";
import { nameWithState } from "../world/name-notes.js";
import { alike, the } from "../world/names.js";
import { waysThrough } from "./sight.js";

export interface Choice {
  readonly label: string;
  readonly match: Match;
}

const WORK_PER_LABEL = 20;

function what(actor: Entity, { target, details }: Match): string {
  const [way] = waysThrough(actor, target);
  const name = way === undefined ? nameWithState(target) : `${target.name} (${way})`;
  if (!details.length) return name;
  return `the ${details.toReversed().join(" of the ")}${target.isRoom ? "" : ` of ${name}`}`;
}

function where(actor: Entity, { target: { env } }: Match): string {
  if (!env || env === actor.env) return "here";
  if (env.isLiving) return env === actor ? "that you carry" : `that ${the(env)} has`;
  return `${inOrOn(env)} ${the(env)}`;
}

/** One choice for each candidate that a player could tell from the rest, by its name or else by where it is. */
const labelled = (actor: Entity, candidates: Pool): Choice[] =>
  alike(candidates, (match) => what(actor, match)).flatMap((namesakes) => {
    const places = alike(namesakes, (match) => where(actor, match));
    return places.map(([match]) => ({
      label: places.length > 1 ? `${what(actor, match)} ${where(actor, match)}` : what(actor, match),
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
