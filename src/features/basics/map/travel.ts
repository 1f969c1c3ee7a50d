import {
  awaitsAnswer,
  cannotSee,
  defineCommand,
  type Entity,
  excerpt,
  fold,
  fullDirection,
  type Interpreter,
  instead,
  isBlind,
  isPreposition,
  link,
  matchesFor,
  optional,
  PASSING_THROUGH,
  phrase,
  placeFrom,
  quietly,
  type Refusal,
  showArrival,
  type Turn,
} from "../../../sdk.js";
import { takeStep } from "../exploration/index.js";
import { refuse, says } from "./messages.js";
import { knownRooms, type Leg, MAX_STEPS, routeTo, speedwalk } from "./routes.js";

const MAX_LISTED = 30;
const MAX_NAMED = 6;

const noRoute = (place: string): Refusal => refuse.noRoute({ place: excerpt(place) });
const tooLong = (): Refusal => refuse.routeLength({ limit: MAX_STEPS });

function placesKnown(who: Entity): Entity[] {
  const rooms: Entity[] = [];
  for (const [room] of knownRooms(who)) if (rooms.push(room) > MAX_LISTED) break;
  return rooms.slice(1);
}

function listPlaces(turn: Turn): void {
  const links = placesKnown(turn.actor).map((room) => link(room.name, `travel #${room.id}`));
  turn.tell(links.length ? says.known({ places: links }) : says.noneKnown());
}

/**
 * Takes one step a turn, until one is refused, a question is asked, or the walker is not where a step starts from. Of
 * the rooms on a known route, they are shown only the one where they stop. `unseen` is the room that was last left out.
 */
function walkAlong(
  turn: Turn,
  steps: readonly (Partial<Leg> & { exit: string })[],
  quietly: boolean,
  unseen?: Entity,
): void {
  const { actor, world } = turn;
  const [step, ...rest] = steps;
  const passed = rest.length ? step?.to : undefined;
  const mayGo = step && !awaitsAnswer(actor) && (!step.from || actor.env === step.from);
  world.set(actor, PASSING_THROUGH, passed);
  const hasGone = mayGo && turn.attempt(() => takeStep(turn, step.exit, quietly));
  world.set(actor, PASSING_THROUGH, undefined);
  if (unseen && actor.outermost === unseen) showArrival(turn);
  if (hasGone && rest.length) turn.next((later) => walkAlong(later, rest, quietly, passed));
}

function setOff(turn: Turn, route: readonly Leg[], quietly: boolean): void {
  const { actor } = turn;
  const start = actor.outermost;
  const [place, ...before] = route.map(({ to }) => to.name).reverse();
  walkAlong(turn, route, quietly);
  if (before.length && actor.outermost !== start)
    turn.tell(
      says.setOff({
        place,
        through: before.slice(-MAX_NAMED).reverse(),
        more: Math.max(0, before.length - MAX_NAMED),
      }),
    );
}

export const travelTo = defineCommand({
  verb: "travel",
  summary: "Walk to a room that you have seen, by the shortest way that you know.",
  help: '"travel square" and "go to the square" stop at whatever stops a step. "3s" and "2n3e" walk as they say. Alone, it lists the nearest places.',
  group: "Moving",
  yields: true,
  options: [quietly],
  args: { place: optional(phrase("place")) },
  natural: ["travel to {place}"],
  complete: (actor) => placesKnown(actor).flatMap(({ name }) => fold(name).match(/[\p{L}-]{4,}/gu) ?? []),
  perform(turn, { place, quietly }) {
    const { actor } = turn;
    const steps =
      place === undefined ? undefined : speedwalk(fullDirection(fold(place)) ? `1${place}` : place);
    if (steps)
      return steps.length && steps.length <= MAX_STEPS
        ? walkAlong(
            turn,
            steps.map((exit) => ({ exit })),
            quietly,
          )
        : tooLong();
    if (place === undefined || isBlind(actor)) return cannotSee(actor) ?? listPlaces(turn);
    const route = routeTo(actor, place);
    if (!route) return noRoute(place);
    if (!route.length) return turn.tell(says.thereAlready());
    return setOff(turn, route.slice(0, MAX_STEPS), quietly);
  },
});

const GOING =
  /^(?:(?:go|walk|run|head|return|move)(?: back)?(?: to| into| towards?)?|goto|visit|enter|to|speedwalk) (.+)$/;

/** A place that is known is walked to all the way, though an exit here may point towards it under the same name. */
export const knownJourneys: Interpreter = {
  name: "known-journeys",
  stage: "unknown",
  interpret({ actor }, _, line) {
    const place = /^\S+ (?:back )?to (.+)$/i.test(line) ? GOING.exec(fold(line))?.[1] : undefined;
    const end =
      place !== undefined && !matchesFor(actor, place).some(({ details }) => !details.length)
        ? routeTo(actor, place)?.at(-1)
        : undefined;
    return instead(end && `travel #${end.to.id}`);
  },
};

/** `go to the office`, `3s`, and `recall`, which walks back to where the world starts. */
export const journeys: Interpreter = {
  name: "journeys",
  stage: "unknown",
  interpret({ actor }, _, typed) {
    const line = fold(typed);
    const place = GOING.exec(line)?.[1];
    if (speedwalk(place ?? line)) return instead(`travel ${place ?? line}`);
    if (/^(?:recall|home|go home|return home)$/.test(line)) {
      const start = `#${placeFrom(actor, actor.world.definitions.start, actor)?.id}`;
      return routeTo(actor, start) ? instead(`travel ${start}`) : (cannotSee(actor) ?? noRoute("home"));
    }
    const route = place && !isPreposition(place) ? routeTo(actor, place) : undefined;
    return instead(route && `travel #${(route.at(-1)?.to ?? actor.outermost).id}`);
  },
};
