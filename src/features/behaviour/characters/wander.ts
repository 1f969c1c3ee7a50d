import {
  areaOf,
  type Entity,
  isRefusal,
  passage,
  permitted,
  type TurnContext,
  transientField,
  travel,
  validate,
} from "../../../sdk.js";
import type { AwakeArea, Routine } from "../active-areas/index.js";
import type { Wandering } from "./components.js";

const DETAINED_UNTIL = transientField<number>("detainedUntil");
const ATTENTION = 30_000;
const mayWander = permitted("wander");

/** Keeps a character from walking off in the middle of a conversation. */
export const detain = ({ world, now }: TurnContext, character: Entity): void =>
  world.set(character, DETAINED_UNTIL, now + ATTENTION);

/** Takes one of the ways that `walk` would allow, if there is one. */
function takeStep(ctx: TurnContext, character: Entity, { leavesArea, rooms }: Wandering): void {
  const room = character.env;
  if (!room?.isRoom || (character.get(DETAINED_UNTIL) ?? 0) > ctx.now) return;
  if (validate(mayWander, { actor: character, thing: room })) return;
  const area = areaOf(room.blueprint.path);
  const exits = (room.exits ?? []).filter(
    ({ to, hidden }) => to && !hidden && (rooms ? rooms.includes(to) : leavesArea || areaOf(to) === area),
  );
  while (exits.length) {
    const [exit] = exits.splice(Math.floor(ctx.random() * exits.length), 1);
    const way = passage(character, exit?.name ?? "");
    if (isRefusal(way)) continue;
    travel(ctx.as(character), way.to, way.exit);
    return;
  }
}

function stepAfter(delay: number, character: Entity, area: AwakeArea): void {
  area.setTimer(`wander ${character.id}`, Math.ceil(delay), (ctx) => {
    const { wander } = character.blueprint;
    if (!wander || !character.isLiving || !area.holds(character)) return;
    stepAfter((0.5 + ctx.random()) * wander.every * 1000, character, area);
    takeStep(ctx, character, wander);
  });
}

/** Each wanderer has a timer of its own, so their steps are spread out. */
export const wandering: Routine = {
  name: "wander",
  isFor: ({ wander, living }) => wander !== undefined && living === true,
  start(ctx, character, area) {
    if (!area.hasTimer(`wander ${character.id}`))
      stepAfter(ctx.random() * (character.blueprint.wander?.every ?? 0) * 1000, character, area);
  },
};
