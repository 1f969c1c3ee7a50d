// Changing what is in the world for now. None of these writes to an area file.

import {
  type ActorEvent,
  type Command,
  clearAway,
  defineCommand,
  defineEvent,
  type Entity,
  groupsOf,
  isRefusal,
  narrated,
  needs,
  one,
  optional,
  playerNamed,
  reachable,
  spawn,
  type Turn,
  text,
  wholeNumber,
  word,
  wrongForm,
} from "../../../sdk.js";
import { disengage, isPlayersCorpse } from "../../adventure/combat/index.js";
import { placesReset, Restocking } from "../../adventure/resets/index.js";
import { hasToggle } from "../mortals/index.js";
import { refuse, says } from "./messages.js";
import { IMMORTAL, kindCalled, numbered, zoneCalled } from "./vnums.js";

const MOST_LOADED = 100;

const loaded = narrated<ActorEvent & { things: Entity[] }>("load", says.loaded);
const purged = narrated<ActorEvent & { things: Entity[] }>("purge", says.purged);
const calmed = narrated<ActorEvent>("peace", says.calmed);

const load = defineCommand({
  verb: "load",
  summary: "Make a mobile or an object, by its vnum.",
  help: 'Try "load mob 3062" or "load obj 3022 5". You hold an object if it can be carried. "clone" places one for good.',
  ...IMMORTAL,
  args: { kind: word(), vnum: wholeNumber(), count: optional(wholeNumber()) },
  perform(turn, { kind: typed, vnum, count = 1 }) {
    const { actor, world } = turn;
    const kind = kindCalled(typed);
    if (!kind || kind === "room") return wrongForm(["load mob VNUM [COUNT]", "load obj VNUM [COUNT]"]);
    if (count < 1 || count > MOST_LOADED) return refuse.loadCount({ most: MOST_LOADED });
    const blueprint = numbered(world, kind, vnum);
    if (isRefusal(blueprint)) return blueprint;
    const isCarried =
      kind === "object" && !blueprint.fixed && actor.contents.size + count <= world.limits.carriedThings;
    const things = Array.from({ length: count }, () =>
      spawn(world, blueprint, isCarried ? actor : actor.outermost),
    );
    return turn.emit(loaded, { actor, things });
  },
});

const isPurgeable = (thing: Entity): boolean =>
  thing.isClone && !thing.isPlayer && ![...thing.occupants].some(({ isPlayer }) => isPlayer);

const purgeable = needs("purgeable", isPurgeable, (thing) => says.notPurgeable({ thing }));

function remove(thing: Entity): void {
  if (thing.isLiving) disengage(thing);
  clearAway(thing);
}

const purge = defineCommand({
  verb: "purge",
  summary:
    "Remove a mobile or an object until the next reset. Alone, it clears the room, but for players' corpses.",
  ...IMMORTAL,
  args: { thing: optional(one([reachable, purgeable])) },
  perform(turn, { thing }) {
    const { actor } = turn;
    const things = thing
      ? [thing]
      : [...actor.outermost.contents].filter((each) => isPurgeable(each) && !isPlayersCorpse(each));
    if (!things.length) return refuse.nothingToPurge();
    turn.emit(purged, { actor, things });
    return things.forEach(remove);
  },
});

/** A zone a turn, so that others have theirs in between. */
function resetZones(turn: Turn, paths: readonly string[], done = 0): void {
  const { world } = turn;
  const path = paths[done];
  if (path === undefined) {
    turn.tell(says.zonesReset({ count: done, path: paths[0] }));
    return;
  }
  const places = (groupsOf(world.definitions).get(path) ?? []).flatMap((each) =>
    each.kind !== "thing" ? (world.find(each.path) ?? []) : [],
  );
  const restocking = new Restocking(world, "now");
  world.work.excusing(() => {
    for (const place of places) restocking.restock(place);
  });
  turn.emit(placesReset, { places });
  turn.next((later) => resetZones(later, paths, done + 1));
}

const zreset = defineCommand({
  verb: "zreset",
  summary: "Reset this zone now, or one by its number, or with * every one.",
  ...IMMORTAL,
  args: { zone: optional(word()) },
  perform(turn, { zone: typed }) {
    if (typed === "*") return resetZones(turn, [...turn.world.definitions.areas.keys()]);
    const zone = zoneCalled(turn.actor, typed);
    return isRefusal(zone) ? zone : resetZones(turn, [zone.path]);
  },
});

const peace = defineCommand({
  verb: "peace",
  summary: "Stop every fight in the room.",
  ...IMMORTAL,
  perform(turn) {
    for (const who of turn.actor.outermost.occupants) disengage(who);
    turn.emit(calmed, { actor: turn.actor });
  },
});

const echoed = defineEvent<{ hearers: readonly Entity[]; words: string }>({
  type: "echo",
  sense: "remote",
  shared: true,
  audience: ({ hearers }) => hearers,
  render: ({ words }) => words,
});

const echoVerb = (verb: string, summary: string, hearersOf: (actor: Entity) => Iterable<Entity>): Command =>
  defineCommand({
    verb,
    summary,
    ...IMMORTAL,
    args: { words: text() },
    perform: (turn, { words }) =>
      turn.emit(echoed, { hearers: [...new Set([turn.actor, ...hearersOf(turn.actor)])], words }),
  });

const send = defineCommand({
  verb: "send",
  summary: "Show a line to one player, with no name on it.",
  ...IMMORTAL,
  args: { name: word("person"), words: text() },
  perform(turn, { name, words }) {
    const player = playerNamed(turn.actor, name, []);
    if (isRefusal(player)) return player;
    if (!turn.world.isOnline(player)) return refuse.notPlaying({ name: player.name });
    turn.emit(echoed, { hearers: [player], words });
    return turn.tell(says.sent({ name: player.name }));
  },
});

export const toolVerbs = [
  load,
  purge,
  zreset,
  peace,
  send,
  echoVerb("echo", "Show a line to the room, with no name on it.", (actor) => actor.outermost.occupants),
  echoVerb("gecho", "Show a line to every player, with no name on it.", ({ world }) => world.users()),
  echoVerb("qecho", 'Show a line to those who have typed "toggle quest".', ({ world }) =>
    world.users().filter((user) => hasToggle(user, "quest")),
  ),
];
