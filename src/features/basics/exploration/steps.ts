import {
  commandRefusal,
  findWay,
  isRefusal,
  type Outcome,
  proceeds,
  type Turn,
  VERBS,
  walk,
} from "../../../sdk.js";

/**
 * Has the actor take an exit without typing `walk`, as a follower or a traveller does. Whatever keeps them from that
 * verb, such as being asleep, keeps them from this too. Interceptors see it first as "step", since a script that waits
 * for the line "north" would otherwise be walked past.
 */
export function takeStep(turn: Turn, way: string, quietly = false): Outcome {
  const { actor, world } = turn;
  if (!proceeds(turn, { act: "step", thing: actor.outermost, words: way })) return undefined;
  const verb = world.registry(VERBS).get("walk");
  const exit = (verb && commandRefusal(actor, verb)) ?? findWay(actor, way);
  return isRefusal(exit) ? exit : turn.perform(walk, { exit, quietly });
}
