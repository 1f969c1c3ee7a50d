// The `action` type of trigger, which tbaMUD lacks. Its argument names any action, a module's included.

import { ACTIONS, type Entity, type Interception, type Turn, type World } from "../../../sdk.js";
import { perDefinitions } from "./catalogue.js";
import { triggersKey } from "./components.js";
import { fire, scriptedPeople } from "./firing.js";
import { seal } from "./language/words.js";
import { mayHaveTriggers } from "./state.js";
import { hasType, OWNER_KINDS, type Trigger } from "./types.js";

export const actionsNamedBy = ({ argument }: Trigger): string[] => argument.toLowerCase().match(/\S+/g) ?? [];

/** A script can attach a trigger to another kind of owner than it was written for. */
const isForActions = (trigger: Trigger): boolean =>
  OWNER_KINDS.some((kind) => hasType(trigger, kind, "action"));

const actionsAwaited = perDefinitions(
  ({ areas }) =>
    new Set(
      [...areas.values()]
        .flatMap((area) => triggersKey.of(area) ?? [])
        .flatMap((trigger) => (isForActions(trigger) ? actionsNamedBy(trigger) : [])),
    ),
);

/** Whether there is such an action, and scripts may hear of it. */
function isPublicAction(world: World, name: string): boolean {
  const action = world.registry(ACTIONS).get(name);
  return action !== undefined && !action.isPrivate;
}

/** Asks what takes part in the action, then the characters here, then the room. Says whether it goes ahead. */
export function fireActionTriggers(turn: Turn, { act, thing, other, exit, words }: Interception): boolean {
  const { actor } = turn;
  if (!actionsAwaited(turn.world).has(act) || !isPublicAction(turn.world, act)) return true;
  const room = actor.outermost;
  const parts = [thing, other].filter((each): each is Entity => each?.isRoom === false && each !== actor);
  const owners = new Set([...parts, ...scriptedPeople(room).filter((who) => who !== actor), room]);
  for (const owner of owners) {
    if (!mayHaveTriggers(owner)) continue;
    const result = fire(turn, owner, "action", {
      when: (trigger) => actionsNamedBy(trigger).includes(act) && turn.random() * 100 < trigger.number,
      actor,
      action: act,
      object: parts.find((each) => !each.isLiving),
      victim: parts.find((each) => each.isLiving),
      direction: exit?.name,
      arg: words === undefined ? undefined : seal(words),
    });
    // The action was checked for this room, so it cannot go on once a script has moved its actor.
    if (result === 0 || actor.outermost !== room) return false;
  }
  return true;
}
