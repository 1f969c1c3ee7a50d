import type { Match } from "../../ospec/match.js";
import { validate } from "../../validation/check.js";
import { canSearch } from "../../validation/everyday.js";
import { canLookInto } from "../../validation/sight.js";
import type { DetailPath } from "../../world/details.js";
import type { Entity } from "../../world/entity.js";
import { the } from "../../world/names.js";
import { contentsSeen, eyesOf } from "../../world/sight.js";
import { optional, part } from "../args.js";
import { defineCommand } from "../command.js";
import { describeContents } from "../describe/things.js";
import { type Deed, narrated, shown } from "../events.js";
import type { ModuleApi } from "../module.js";
import { offer, whenUnanswered } from "../unanswered.js";

export interface Probing extends Deed {
  readonly thing: Entity;
  readonly details: DetailPath;
}

export const searched = narrated<Probing & { what: string }>("search", "{actor} {search|searches} {what}.");

const found = shown<Probing>("found", ({ thing, details }, viewer) => {
  const holdsSomething =
    !details.length && !thing.isRoom && contentsSeen(eyesOf(viewer.who), thing).length > 0;
  return (holdsSomething && describeContents(viewer, thing)) || "You find nothing new.";
});

/** A hidden thing or detail is a secret from those who watch. */
function whatIsSearched({ target, details }: Match): string {
  if (target.blueprint.hidden || (target.isRoom && !details.length)) return "about";
  const isPublic = target.blueprint.details?.some(({ key, hidden }) => key === details[0] && !hidden);
  return isPublic ? `the ${details[0]}` : target.isRoom ? "about" : the(target);
}

const search = defineCommand({
  verb: "search",
  summary: "Look carefully for anything hidden, here or in something.",
  group: "Looking",
  local: true,
  args: { thing: optional(part([canSearch, canLookInto])) },
  natural: ["search in|under|behind|through {thing}", "look under|behind|beneath {thing}"],
  perform(turn, { thing }) {
    const { actor } = turn;
    const place = { actor, thing: thing?.target ?? actor.outermost, details: thing?.details ?? [] };
    const refusal = thing ? undefined : validate(canSearch, place);
    return refusal ?? offer(turn, searched, { ...place, what: thing ? whatIsSearched(thing) : "about" });
  },
});

export function addSearch(api: ModuleApi): void {
  api.verb(search);
  whenUnanswered(api, searched, (moment, data) => moment.emit(found, data));
}
