import {
  areaOf,
  type Blueprint,
  cachedBy,
  destinationOf,
  type Entity,
  exitsOf,
  eyesOf,
  fold,
  fullDirection,
  type Group,
  groupsOf,
  hasVisited,
  isBlind,
} from "../../../sdk.js";

const WORK_PER_ROOM = 20;
/** Going through this many rooms costs less than asking the whole world's titles, which may not be loaded yet. */
const SHORT_WALK = 100;
const WHOLE_TITLE = 3;
export const MAX_STEPS = 200;

export interface Leg {
  readonly exit: string;
  readonly from: Entity;
  readonly to: Entity;
}

/** Each room that can be walked to through rooms that the player has seen, nearest first, with the last leg of the way. */
export function* knownRooms(who: Entity): Generator<[room: Entity, route: () => Leg[]]> {
  const legs = new Map<Entity, Leg | undefined>([[who.outermost, undefined]]);
  const routeTo = (room: Entity): Leg[] => {
    const route: Leg[] = [];
    for (let leg = legs.get(room); leg; leg = legs.get(leg.from)) route.push(leg);
    return route.reverse();
  };
  for (const from of legs.keys()) {
    if (!who.world.work.hasSpare) return;
    yield [from, () => routeTo(from)];
    const exits = exitsOf(eyesOf(who), from);
    who.world.work.spend(WORK_PER_ROOM + 4 * exits.length);
    for (const exit of exits) {
      const to = destinationOf(from, exit, who);
      if (to && !legs.has(to) && hasVisited(who, to)) legs.set(to, { exit: exit.name, from, to });
    }
  }
}

const wordsOf = (text: string): string[] =>
  (
    fold(text)
      .replace(/['\u2019]s\b/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).filter((word) => !/^(?:the|an?)$/.test(word));

const namesOf = cachedBy(({ name, path }: Blueprint) => ({
  title: wordsOf(name),
  area: wordsOf(areaOf(path)),
}));

/** Every word by which a room of an area can be called, each after a space. */
const vocabularyOf = cachedBy((group: Group) => {
  const titles = group.filter(({ kind }) => kind === "room").map(({ name }) => name);
  return ` ${[...new Set(wordsOf([areaOf(group[0]?.path ?? ""), ...titles].join(" ")))].join(" ")}`;
});

/** Most for the whole title, 2 for some of its words, less for its area's name or the beginnings of words. */
function likeness(room: Blueprint, typed: readonly string[]): number {
  const { title, area } = namesOf(room);
  if (title.length === typed.length && title.every((word, at) => word === typed[at])) return WHOLE_TITLE;
  if (typed.every((word) => title.includes(word))) return 2;
  // The nearest room of the area `inn` is the inn.
  if (typed.every((word) => title.includes(word) || area.includes(word))) return 1.5;
  return Number(typed.every((start) => start.length > 2 && title.some((word) => word.startsWith(start))));
}

/**
 * How well the words fit the best of the rooms that someone has seen. A walk through all those rooms is slow, and this
 * tells it when to stop, which after a slip of the finger is at once.
 */
function bestLikeness(who: Entity, typed: readonly string[]): number {
  const { world } = who;
  const starts = typed.map((word) => ` ${word}`);
  const isSeen = (room: Entity): boolean => hasVisited(who, room);
  let best = 0;
  // Rooms that were made in play are in no area file.
  for (const path of world.undefinedPaths().filter((each) => !each.startsWith("/players/")))
    for (const made of world.instances(path))
      if (made.isRoom && isSeen(made)) best = Math.max(best, likeness(made.blueprint, typed));
  for (const group of groupsOf(world.definitions).values()) {
    if (!starts.every((start) => vocabularyOf(group).includes(start))) continue;
    world.work.spend(group.length);
    for (const blueprint of group) {
      const score = blueprint.kind === "room" ? likeness(blueprint, typed) : 0;
      if (score > best && [...world.instances(blueprint.path)].some(isSeen)) best = score;
    }
  }
  return best;
}

/** The way to `#NUM`, or to the nearest of the rooms that best fit a name. */
export function routeTo(who: Entity, place: string): Leg[] | undefined {
  const number = /^#(\d{1,15})$/.exec(place)?.[1];
  const typed = wordsOf(place).slice(0, 12);
  if (!typed.length || isBlind(who)) return undefined;
  let highest = WHOLE_TITLE;
  let best: { score: number; route?: () => Leg[] } = { score: 0 };
  let count = 0;
  for (const [room, route] of knownRooms(who)) {
    const score =
      number === undefined
        ? likeness(room.blueprint, typed)
        : WHOLE_TITLE * Number(room.id === Number(number));
    if (score > best.score) best = { score, route };
    if (++count === SHORT_WALK && number === undefined) highest = bestLikeness(who, typed);
    if (best.score >= highest) break;
  }
  return best.route?.();
}

const RUN =
  /(\d{1,9})? ?(northeast|northwest|southeast|southwest|north|south|east|west|up|down|[ns][ew]|[nsewud])[ ,.]*/gy;

/** The steps of `3s`, `2n3e` or `n, n, w`. Letters alone, as in "news", are a word and not a walk. */
export function speedwalk(typed: string): string[] | undefined {
  if (!/[\d ,]|^\./.test(typed) || !/^\s*[.\dnsewud]/i.test(typed)) return undefined;
  const text = fold(typed)
    .replace(/^\./, "")
    .replace(/^(\S+) (\d+)(?: times| rooms| steps)?$/, "$2 $1");
  const runs = [...text.matchAll(RUN)];
  if (!runs.length || runs.map(([run]) => run).join("") !== text) return undefined;
  if (!/[\d.]/.test(typed) && !text.split(/[ ,]+/).every(fullDirection)) return undefined;
  return runs.flatMap(([, count = "1", direction = ""]) =>
    Array<string>(Math.min(Number(count), MAX_STEPS + 1)).fill(direction),
  );
}
