// Looking beyond the room, and at how others are doing.

import {
  areaOf,
  cannotSee,
  defineCommand,
  destinationOf,
  doorOf,
  type Entity,
  type Exit,
  excerpt,
  exitsLine,
  exitsOf,
  eyesOf,
  fold,
  indented,
  isBlind,
  link,
  listThings,
  living,
  one,
  optional,
  phrase,
  shown,
  styled,
  usersSeenBy,
} from "../../../sdk.js";
import { foeOf, noFoe } from "../../adventure/combat/index.js";
import { hasTrait, isConcealedFrom } from "../../adventure/effects/index.js";
import { healthOf } from "../../adventure/vitals/index.js";
import { isDark } from "../../basics/light/index.js";
import { vnumOf } from "../triggers/index.js";
import { dikuVerb } from "./components.js";
import { refuse, says } from "./messages.js";

const LOOKING = dikuVerb("Looking");
const SCAN_RANGE = 3;
const MOST_FOUND = 50;

const isUnlit = (who: Entity, room: Entity): boolean =>
  !who.isBuilder && isDark(room) && !hasTrait(who, "sees-in-dark");

const beyond = (room: Entity, exit: Exit | undefined): Entity | undefined =>
  exit && !doorOf(room, exit)?.isClosed ? destinationOf(room, exit) : undefined;

const listedExits = shown<{ actor: Entity }>("exits", ({ actor }, viewer) => {
  const room = actor.outermost;
  const ways = exitsOf(eyesOf(actor), room);
  const lines = ways.flatMap((exit) => {
    const to = destinationOf(room, exit);
    const door = doorOf(room, exit);
    if (!to) return [];
    const way = link(styled("exit", exit.name), `walk ${exit.name}`);
    if (door?.isClosed) return says.shutWay({ way, door });
    const name = actor.isBuilder ? `[${vnumOf(to.blueprint)}] ${to.name}` : to.name;
    return says.way({ way, room: !isUnlit(actor, to) && name });
  });
  return indented(exitsLine(viewer, ways), lines);
});

const exits = defineCommand({
  verb: "exits",
  summary: "List the ways out, and where they lead.",
  ...dikuVerb("Moving"),
  perform: (turn) => cannotSee(turn.actor) ?? turn.emit(listedExits, { actor: turn.actor }),
});

/** Those in another room whom someone would see if they were there. */
const visibleIn = (who: Entity, room: Entity): Entity[] =>
  [...room.occupants].filter(
    (other) =>
      other !== who &&
      (who.isBuilder || (!isUnlit(who, room) && !other.blueprint.hidden && !isConcealedFrom(who, other))) &&
      (!other.isPlayer || usersSeenBy(who).includes(other)),
  );

function scanAlong(who: Entity, way: string): string[] {
  const lines: string[] = [];
  let room: Entity | undefined = who.outermost;
  for (let distance = 1; room && distance <= SCAN_RANGE; distance++) {
    room = beyond(
      room,
      exitsOf(eyesOf(who), room).find(({ name }) => name === way),
    );
    const seen = room ? visibleIn(who, room) : [];
    if (room && isUnlit(who, room)) return [...lines, says.scannedDark({ way })];
    if (seen.length) lines.push(says.scanned({ way, distance, people: listThings(seen) }));
  }
  return lines;
}

const scan = defineCommand({
  verb: "scan",
  summary: "See who is in the rooms that lie in a straight line from here.",
  ...LOOKING,
  perform(turn) {
    const { actor } = turn;
    if (isBlind(actor)) return cannotSee(actor);
    const lines = exitsOf(eyesOf(actor), actor.outermost).flatMap(({ name }) => scanAlong(actor, name));
    return turn.tell(lines.join("\n") || says.noOneNear());
  },
});

/** The least share of its hit points that each word is used for. */
const DIAGNOSES = [
  [1, "whole"],
  [0.9, "scratched"],
  [0.75, "bruised"],
  [0.5, "wounded"],
  [0.3, "torn"],
  [0.15, "bad"],
  [0, "awful"],
] as const;

const diagnose = defineCommand({
  verb: "diagnose",
  summary: "See how badly someone is hurt. Alone, it looks at your foe.",
  ...LOOKING,
  local: true,
  args: { patient: optional(one(living)) },
  perform(turn, { patient = foeOf(turn.actor) }) {
    if (!patient) return noFoe();
    const [, health] = DIAGNOSES.find(([least]) => healthOf(patient) >= least) ?? DIAGNOSES[6];
    return turn.tell(says.diagnosis({ patient, health }, turn.actor));
  },
});

const zoneOf = (thing: Entity): string => areaOf(thing.outermost.blueprint.path);

function whereabouts(who: Entity, name: string | undefined): Entity[] {
  const { world } = who;
  const start = name === undefined ? undefined : fold(name);
  const isMeant = (other: Entity): boolean =>
    start === undefined || other.blueprint.ids.some((id) => id.startsWith(start));
  // A mortal finds only what is in their own zone, and that has been loaded.
  const everything = (): Entity[] => [...(who.isBuilder ? world.entities() : world.loadedEntities())];
  const candidates = name === undefined ? usersSeenBy(who) : everything();
  world.work.spend(candidates.length / 8);
  const found = candidates.filter(
    (each) => each !== who && each.env && isMeant(each) && each.outermost.isRoom,
  );
  if (who.isBuilder) return found.slice(0, MOST_FOUND);
  const zone = zoneOf(who);
  const isNear = (each: Entity): boolean =>
    zoneOf(each) === zone && visibleIn(who, each.outermost).includes(each);
  return name === undefined ? found.filter(isNear) : [found.find(isNear) ?? []].flat();
}

const where = defineCommand({
  verb: "where",
  summary: "List the players in this zone, or find someone in it. An immortal finds anything, anywhere.",
  ...LOOKING,
  args: { name: optional(phrase("person")) },
  natural: ["where is|are {name}"],
  perform(turn, { name }) {
    const { actor } = turn;
    const lines = whereabouts(actor, name).map((each) => {
      const room = each.outermost;
      const holder = each.env !== room && each.env;
      return says.located({
        thing: each,
        holder,
        vnum: actor.isBuilder && `${vnumOf(room.blueprint)}`,
        room: room.name,
      });
    });
    if (name !== undefined && !lines.length) return refuse.notInZone({ name: excerpt(name) });
    return turn.tell(lines.join("\n") || says.aloneInZone());
  },
});

export const lookingVerbs = [exits, scan, diagnose, where];
