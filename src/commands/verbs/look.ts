import { defineAction } from "../../actions/action.js";
import { shownAsAuthored } from "../../actions/events.js";
import type { Outcome, Turn } from "../../actions/turn.js";
import { setContext } from "../../ospec/context.js";
import type { Match } from "../../ospec/match.js";
import { one, optional, part, parts } from "../../parser/args.js";
import { defineCommand } from "../../parser/command.js";
import type { Markup } from "../../text/markup.js";
import { canLookAt, canLookInto } from "../../validation/sight.js";
import type { Exit } from "../../world/blueprint.js";
import type { DetailPath, Viewer } from "../../world/details.js";
import { DETAIL_SOURCES } from "../../world/details.js";
import { isOnShow } from "../../world/displays.js";
import type { Entity } from "../../world/entity.js";
import { nameWithState } from "../../world/name-notes.js";
import { alike } from "../../world/names.js";
import { isOpaque } from "../../world/sight.js";
import { describeExit, describeRoom } from "../describe/rooms.js";
import { describeDetail, describeThing } from "../describe/things.js";

/** This is the data of `looked` and `wasRead`. */
export interface Sight {
  readonly actor: Entity;
  readonly thing: Entity;
  readonly details: DetailPath;
  readonly exit?: Exit;
}

function describe({ thing, details, exit }: Sight, viewer: Viewer): Markup {
  if (exit) return describeExit(viewer.who.outermost, exit);
  if (details.length) return describeDetail(viewer, thing, details);
  return thing.isRoom ? describeRoom(viewer, thing) : describeThing(viewer, thing);
}

/** The actor has looked at `thing`, or at the part of it that `details` names. */
export const looked = shownAsAuthored<Sight>("look", describe);

/** Looking at what is only on show is no action. Its rules must not run, since they could hand over its stand-in. */
const browsed = shownAsAuthored<Sight>("browse", describe);

/** Shows the actor `thing`, or the detail of it or the exit that is given. */
export const look = defineAction<Omit<Sight, "actor">>({
  name: "look",
  safe: true,
  roles: { thing: canLookAt },
  report: looked,
  onDetails: true,
});

const hasComputedDetails = (thing: Entity): boolean =>
  thing.world
    .registry(DETAIL_SOURCES)
    .all()
    .some((source) => source.list(thing, []).length);

/** Three pebbles need one description. */
const appearance = ({ target, details }: Match): string =>
  `${target.held?.size || hasComputedDetails(target) ? target.path : target.blueprint.path} ${nameWithState(target)} ${details}`;

/** Looks at each match, and at like things once. */
export function showAll(turn: Turn, matches: readonly Match[]): Outcome {
  const lookAt = ({ target, details, exit }: Match): Outcome =>
    isOnShow(target)
      ? turn.emit(browsed, { actor: turn.actor, thing: target, details })
      : turn.perform(look, { thing: target, details, exit });
  if (matches.length === 1) return lookAt(matches[0] as Match);
  return turn.excuse(alike(matches, appearance).flatMap(([match]) => lookAt(match) ?? []));
}

export const lookVerb = defineCommand({
  verb: "look",
  aliases: ["l"],
  summary: "Look at the room, or at something in it.",
  help: "Looking at something makes it your context, so the next name you type is looked for in it first. Alone, look shows the room and sets the context back to here.",
  group: "Looking",
  local: true,
  args: {
    things: optional(parts(canLookAt, { exits: true, setsContext: true, within: "container", onShow: true })),
    container: optional(one(canLookInto)),
    holder: optional(part([canLookInto, canLookAt], { setsContext: true })),
  },
  natural: [
    "look around",
    "look at|to {things}",
    "look at {things} in|inside|on {container}",
    "look in|inside|into|on|through|out {holder}",
    "look out of {holder}",
    "where am i",
    "look {things} in|inside|on {container}",
  ],
  unix: ["look", "look {things}"],
  perform(turn, { things, holder }) {
    const { actor } = turn;
    const sights = holder ? [holder] : things;
    if (sights) return showAll(turn, sights);
    const thing = actor.enclosure && isOpaque(actor.enclosure) ? actor.enclosure : actor.outermost;
    setContext(actor, "here");
    return turn.perform(look, { thing, details: [] });
  },
});
