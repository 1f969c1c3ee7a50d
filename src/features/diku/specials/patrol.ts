import {
  type Entity,
  homeOf,
  onlyWithKeys,
  savedField,
  type TurnContext,
  transientField,
  travel,
} from "../../../sdk.js";
import { gameDay, gameHour, hasClock } from "../../adventure/weather/index.js";
import type { AwakeArea, Routine } from "../../behaviour/active-areas/index.js";
import { patrolKey } from "./components.js";
import { isIdle } from "./habits.js";

const STEP_EVERY = 4000;

/** The round that it is on, by its hour, and the next step of it. It goes on from there when its area next wakes. */
const ON_PATROL = savedField<readonly [hour: number, step: number]>("onPatrol", { safe: true });
/** The day and hour at which it last set out. */
const SET_OUT = transientField<string>("setOut");

function takeStep(ctx: TurnContext, actor: Entity, [hour, step]: readonly [number, number]): void {
  const line = patrolKey.of(actor)?.find((round) => round.hour === hour)?.steps[step];
  ctx.world.set(actor, ON_PATROL, line === undefined ? undefined : [hour, step + 1]);
  if (line !== undefined) return void ctx.as(actor).run(line);
  // A shut door or a flight may have put it off its route, and the next round starts from its post.
  const post = homeOf(actor);
  if (post?.isRoom && post !== actor.env) travel(ctx.as(actor), post);
}

function stepLater(actor: Entity, area: AwakeArea): void {
  area.setTimer(`patrol ${actor.id}`, STEP_EVERY, (ctx) => {
    const progress = area.holds(actor) && actor.get(ON_PATROL);
    if (!progress) return;
    stepLater(actor, area);
    if (isIdle(actor)) ctx.onBehalfOf(actor, () => takeStep(ctx, actor, progress));
  });
}

export const patrolRoutine: Routine = {
  name: "patrol",
  isFor: onlyWithKeys(
    [patrolKey.property],
    (blueprint) => blueprint.living === true && patrolKey.of(blueprint) !== undefined,
  ),
  start({ world }, actor, area) {
    if (!hasClock(world)) return;
    const hour = gameHour(world);
    const now = `${gameDay(world)} ${hour}`;
    if (
      !actor.get(ON_PATROL) &&
      actor.get(SET_OUT) !== now &&
      patrolKey.of(actor)?.some((round) => round.hour === hour)
    ) {
      world.set(actor, ON_PATROL, [hour, 0]);
      world.set(actor, SET_OUT, now);
    }
    if (actor.get(ON_PATROL) && !area.hasTimer(`patrol ${actor.id}`)) stepLater(actor, area);
  },
};
