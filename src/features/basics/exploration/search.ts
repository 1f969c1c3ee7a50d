import {
  type ActorEvent,
  canLookInto,
  contentsSeen,
  type DetailPath,
  defineAction,
  defineCommand,
  describeContents,
  type Entity,
  eyesOf,
  MORE_MENU,
  type ModuleApi,
  narrated,
  offer,
  optional,
  part,
  shown,
  the,
  whenUnanswered,
} from "../../../sdk.js";
import { canSearch } from "./checks.js";

export interface Probing extends ActorEvent {
  readonly thing: Entity;
  readonly details: DetailPath;
}

/** The actor has searched `thing`. A listener that makes something of it calls `markAnswered`. */
export const searched = narrated<Probing & { what: string }>("search", "{actor} {search|searches} {what}.");

const found = shown<Probing>("found", ({ thing, details }, viewer) => {
  const holdsSomething =
    !details.length && !thing.isRoom && contentsSeen(eyesOf(viewer.who), thing).length > 0;
  return (holdsSomething && describeContents(viewer, thing)) || "You find nothing new.";
});

/** A hidden thing or detail is a secret from those who watch. */
function whatIsSearched({ thing: target, details }: Probing): string {
  if (target.blueprint.hidden || (target.isRoom && !details.length)) return "about";
  const isPublic = target.blueprint.details?.some(({ key, hidden }) => key === details[0] && !hidden);
  return isPublic ? `the ${details[0]}` : target.isRoom ? "about" : the(target);
}

/** Searches `thing`, which may be the room, or a detail of it. Listeners decide what is found. */
export const search = defineAction<Omit<Probing, "actor">>({
  name: "search",
  safe: true,
  roles: { thing: [canSearch, canLookInto] },
  perform: (turn, place) => offer(turn, searched, { ...place, what: whatIsSearched(place) }),
  report: null,
  onDetails: true,
});

const searchVerb = defineCommand({
  verb: "search",
  summary: "Look carefully for anything hidden, here or in something.",
  group: "Looking",
  local: true,
  menu: { under: MORE_MENU },
  args: { thing: optional(part(search.roles.thing)) },
  natural: ["search in|under|behind|through {thing}", "look under|behind|beneath {thing}"],
  perform: (turn, { thing }) =>
    turn.perform(search, { thing: thing?.target ?? turn.actor.outermost, details: thing?.details ?? [] }),
});

export function addSearch(api: ModuleApi): void {
  api.action(search);
  api.verb(searchVerb);
  whenUnanswered(api, searched, (ctx, data) => ctx.emit(found, data));
}
