import {
  canSee,
  defineCommand,
  type Entity,
  eyesOf,
  LAST_REFUSAL,
  type Markup,
  matchOf,
} from "../../../sdk.js";
import { says } from "./messages.js";
import { nameOf } from "./naming.js";
import { Namer } from "./shortest.js";

/** An object that cannot be seen reads just as no object at all. */
function atFault(who: Entity, culprit: Entity | undefined): Markup[] {
  if (!culprit || culprit.destroyed || !canSee(eyesOf(who), culprit)) return [];
  const match = matchOf(culprit, "", "name");
  return [says.atFault({ name: nameOf(who, match), ospec: new Namer(who).shortest(match) })];
}

export const why = defineCommand({
  verb: "why",
  aliases: ["why?"],
  summary: "Name the check that refused your last command, and the object at fault.",
  group: "Looking",
  unrepeatable: true,
  natural: ["why not|not?"],
  perform(turn) {
    const { world, actor } = turn;
    const refusal = actor.get(LAST_REFUSAL);
    if (!refusal) return turn.tell(says.notRefused());
    const { check, cause, message, culprit } = refusal;

    turn.tell([says.refused({ check, cause, message }), ...atFault(actor, culprit)].join("\n"));
    // A command that succeeds clears the refusal that it found, but asking why should not.
    world.set(actor, LAST_REFUSAL, { ...refusal });
  },
});
