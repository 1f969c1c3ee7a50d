import {
  areaOf,
  defineAction,
  type Entity,
  findExit,
  type Outcome,
  onlyWithKeys,
  type Turn,
  type TurnContext,
  transientField,
  walk,
} from "../../../sdk.js";
import type { AwakeArea, Routine } from "../active-areas/index.js";
import type { Wandering } from "./components.js";
import { refuse } from "./messages.js";

const DETAINED_UNTIL = transientField<number>("detainedUntil", { safe: true });
const ATTENTION = 30_000;

/** Keeps a character from walking off in the middle of a conversation. */
export const detain = ({ world, now }: TurnContext, character: Entity): void =>
  world.set(character, DETAINED_UNTIL, now + ATTENTION);

function takeAnyExit(turn: Turn, room: Entity, { leavesArea, rooms }: Partial<Wandering>): Outcome {
  const area = areaOf(room.blueprint.path);
  const exits = (room.exits ?? []).filter(
    ({ to, hidden }) => to && !hidden && (rooms ? rooms.includes(to) : leavesArea || areaOf(to) === area),
  );
  while (exits.length) {
    const [exit] = exits.splice(Math.floor(turn.random() * exits.length), 1);
    if (exit && findExit(turn.actor, exit.name) && !turn.perform(walk, { exit })) return undefined;
  }
  return refuse.noWay({ actor: turn.actor });
}

/** Walks through one of the exits that the actor may take, at random. To guards and rules, `thing` is the room. */
export const wander = defineAction<object>({
  name: "wander",
  safe: true,
  involves: ({ actor }) => ({ thing: actor.outermost }),
  perform: (turn, { actor }) => takeAnyExit(turn, actor.outermost, actor.blueprint.wander ?? {}),
});

function stepAfter(delay: number, character: Entity, area: AwakeArea): void {
  area.setTimer(`wander ${character.id}`, Math.ceil(delay), (ctx) => {
    const every = character.blueprint.wander?.every;
    if (!every || !character.isLiving || !area.holds(character)) return;
    stepAfter((0.5 + ctx.random()) * every * 1000, character, area);
    const isDetained = (character.get(DETAINED_UNTIL) ?? 0) > ctx.now;
    if (character.env?.isRoom && !isDetained) ctx.as(character).perform(wander, {});
  });
}

/** Each wanderer has a timer of its own, so their steps are spread out. */
export const wandering: Routine = {
  name: "wander",
  isFor: onlyWithKeys(["wander"], ({ wander, living }) => wander !== undefined && living === true),
  start(ctx, character, area) {
    if (!area.hasTimer(`wander ${character.id}`))
      stepAfter(ctx.random() * (character.blueprint.wander?.every ?? 0) * 1000, character, area);
  },
};
