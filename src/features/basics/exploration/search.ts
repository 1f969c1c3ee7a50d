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
import { says } from "./messages.js";

export interface Probing extends ActorEvent {
  readonly thing: Entity;
  readonly details: DetailPath;
}

/** The actor has searched `thing`. A listener that makes something of it calls `markAnswered`. */
/** What bystanders are told is searched: a detail, a thing's name, or with neither just the place. */
interface Searched {
  readonly part: string | false;
  readonly what: string | false;
}

/** The actor has searched `thing`, or the `details` of it. A listener that finds them something calls `markAnswered`. */
export const searched = narrated<Probing & Searched>("search", says.searched);

const found = shown<Probing>("found", ({ thing, details }, viewer) => {
  const holdsSomething =
    !details.length && !thing.isRoom && contentsSeen(eyesOf(viewer.who), thing).length > 0;
  return (holdsSomething && describeContents(viewer, thing)) || says.nothingFound();
});

/** A hidden thing or detail is a secret from those who watch. */
function whatIsSearched({ thing: target, details }: Probing): Searched {
  const { hidden, details: written } = target.blueprint;
  const detail = written?.find(({ key, hidden }) => key === details[0] && !hidden);
  return { part: !hidden && (detail?.key ?? false), what: !hidden && !target.isRoom && the(target) };
}

/** Searches `thing`, which may be the room, or a detail of it. Listeners decide what is found. */
export const search = defineAction<Omit<Probing, "actor">>({
  name: "search",
  safe: true,
  roles: { thing: [canSearch, canLookInto] },
  perform: (turn, place) => offer(turn, searched, { ...place, ...whatIsSearched(place) }),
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
