// Those who lie stunned or dying: what is told of them, and what they cannot do.

import {
  type ActorEvent,
  confinementOf,
  type Entity,
  type ModuleApi,
  NAME_NOTES,
  narrated,
  type Refusal,
} from "../../../sdk.js";
import { attackersOf, hasJustDied, wounded } from "../../adventure/combat/index.js";
import { healthOf, isHelpless, maximumOf } from "../../adventure/vitals/index.js";
import { stateOf, type WoundState } from "./attributes.js";
import { stateChanged } from "./character-rules.js";
import { refuse, says } from "./messages.js";
import { circleOf, isCircle } from "./tables.js";

const stateTold = narrated<ActorEvent & { state?: WoundState }>("helpless", says.state);

/** The commands that need no strength, besides those that need a role. */
const WHILE_HELPLESS =
  "score inventory equipment who time help why tell reply quit news motd credits toggle prompt alias bug typo idea".split(
    " ",
  );

function helpless(actor: Entity): Refusal | undefined {
  return isHelpless(actor) ? refuse.helpless({ state: stateOf(actor) }) : undefined;
}

export function addWounds(api: ModuleApi): void {
  api.on(stateChanged, (ctx, { actor }) => {
    if (!actor.destroyed && actor.env && !hasJustDied(actor))
      ctx.emit(stateTold, { actor, state: stateOf(actor) });
  });
  api.on(wounded, (ctx, { victim, amount }) => {
    if (!isCircle(ctx.world) || !victim.isPlayer || isHelpless(victim) || hasJustDied(victim)) return;
    const { grave } = circleOf(ctx.world).wounds;
    if (amount > maximumOf(victim, "hp") * grave) ctx.as(victim).tell(says.hurt());
    if (healthOf(victim) < grave) ctx.as(victim).tell(says.bleeding());
  });
  api.guard({
    name: "not-helpless",
    acts: ["leave", "wander", "attack", "cast", "take", "use-skill"],
    isNeeded: isCircle,
    test: ({ actor }) => helpless(actor),
  });
  api.guard({
    name: "able-to-command",
    acts: ["command"],
    isNeeded: isCircle,
    test({ actor, command }) {
      // A mobile's scripts go on, as they must when it dies.
      if (!command || command.role || !actor.isPlayer || !isHelpless(actor)) return undefined;
      const isEscape =
        command.verb === "quit" && attackersOf(actor).length > 0 && !confinementOf(actor.outermost);
      return WHILE_HELPLESS.includes(command.verb) && !isEscape ? undefined : helpless(actor);
    },
  });
  api.add(NAME_NOTES, {
    name: "helpless",
    isNeeded: isCircle,
    note: (who) => (isHelpless(who) ? says.stateNote({ state: stateOf(who), thing: who }) : undefined),
  });
}
