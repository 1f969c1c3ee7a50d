import { type Attempt, type Requirement, validate } from "../validation/check.js";
import { canTurnLock, hasKey, keyFor, mightLock } from "../validation/closures.js";
import type { Entity } from "../world/entity.js";
import { LOCKED, OPEN } from "../world/fields.js";
import { TheIs } from "../world/names.js";
import { one, optional, quietly } from "./args.js";
import { type Command, defineCommand } from "./command.js";
import { type ActorEvent, defineEvent, type EventKind, narrated } from "./events.js";
import { proceeds } from "./interceptors.js";
import { MORE_MENU } from "./menu/hint.js";
import type { TurnContext } from "./turn.js";
import { LAST_REFUSAL } from "./turn.js";

export interface Handling extends ActorEvent {
  readonly thing: Entity;
  readonly key?: Entity;
}

export const opened = narrated<Handling>("open", "{actor} {open|opens} {the thing}.");
export const shut = narrated<Handling>("close", "{actor} {close|closes} {the thing}.");
export const locked = narrated<Handling>("lock", "{actor} {lock|locks} {the thing} with {key}.");
export const unlocked = narrated<Handling>("unlock", "{actor} {unlock|unlocks} {the thing} with {key}.");

/** What those on the other side of a door see. */
const swung = defineEvent<{ door: Entity; room: Entity; open: boolean }>({
  type: "door",
  audience: ({ door, room }) =>
    room.exits?.some((exit) => exit.door === door.blueprint.path && !exit.hidden) ? room.occupants : [],
  render: ({ door, open }) => `${TheIs(door)} ${open ? "opened" : "closed"} from the other side.`,
  shared: true,
});

/** Opens or closes a lid or a door, for an actor who has passed the checks. */
export function swing(ctx: TurnContext, { actor, thing, quietly }: Handling, open: boolean): void {
  if (!proceeds(ctx.as(actor), { act: open ? "open" : "close", thing })) return;
  ctx.world.set(thing, OPEN, open);
  // Whatever an edit of the area file has said since, a thing that a player has had open was not locked.
  if (thing.closure?.locked || thing.get(LOCKED)) ctx.world.set(thing, LOCKED, false);
  ctx.emit(open ? opened : shut, { actor, thing, quietly });
  const exit = actor.outermost.exits?.find(({ door }) => door === thing.blueprint.path);
  const room = exit?.to === undefined ? undefined : ctx.world.find(exit.to);
  if (room && room !== actor.outermost) ctx.emit(swung, { door: thing, room, open });
}

function wasFoundLocked({ actor, thing }: Attempt): boolean {
  const last = actor.get(LAST_REFUSAL);
  return last?.cause === "locked" && last.culprit === thing;
}

/** `lock` and `unlock` differ only in their checks and in which way the key turns. */
export function lockVerb(
  verb: "lock" | "unlock",
  summary: string,
  checks: Requirement,
  event: EventKind<Handling>,
): Command {
  return defineCommand({
    verb,
    summary,
    help: "A key that you carry is found without being named.",
    group: "Things",
    local: true,
    options: [quietly],
    menu: {
      checks: mightLock,
      under: (attempt) => (verb === "unlock" && wasFoundLocked(attempt) ? undefined : MORE_MENU),
    },
    args: {
      thing: one(checks, { exits: true, deed: verb, prefer: (attempt) => !validate(hasKey, attempt) }),
      key: optional(one(canTurnLock, { with: "thing" })),
    },
    natural: [`${verb} {thing} with|using {key}`, ...(event === unlocked ? ["use {key} on|in {thing}"] : [])],
    perform(turn, { thing, key, quietly }) {
      const { actor } = turn;
      const refusal = key ? undefined : validate(hasKey, { actor, thing });
      if (refusal) return refusal;
      if (!proceeds(turn, { act: verb, thing })) return undefined;
      turn.world.set(thing, LOCKED, event === locked);
      return turn.emit(event, { actor, thing, key: key ?? keyFor(actor, thing), quietly });
    },
  });
}
