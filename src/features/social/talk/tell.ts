import {
  defineCommand,
  type Entity,
  findPlayer,
  fold,
  isRefusal,
  narrated,
  type Outcome,
  playerNamed,
  type Speech,
  type Turn,
  text,
  usersSeenBy,
  word,
} from "../../../sdk.js";
import { canTell, LAST_TELLER, noOneToReplyTo } from "./checks.js";

export const told = narrated<Speech>("tell", '{actor} {tell|tells} {target}, "{words}"', { sense: "remote" });

export const playerNames = (actor: Entity): string[] =>
  usersSeenBy(actor).map(({ name }) => name.toLowerCase());

function tellPlayer(turn: Turn, name: string, words: string): Outcome {
  const { actor, world } = turn;
  const target = playerNamed(actor, name, canTell);
  if (isRefusal(target)) return target;
  if (actor.isPlayer) world.set(target, LAST_TELLER, actor.name);
  return turn.emit(told, { actor, target, words, quietly: true });
}

export const tell = defineCommand({
  verb: "tell",
  summary: "Speak privately to a player, wherever they are.",
  group: "Company",
  args: { name: word(), words: text() },
  complete: playerNames,
  namesNothing: (actor, { name }) =>
    !findPlayer(actor.world, name.replace(/^users\.|[,:]$/gi, "")) && fold(name) !== "me",
  perform: (turn, { name, words }) => tellPlayer(turn, name, words),
});

export const reply = defineCommand({
  verb: "reply",
  aliases: ["r"],
  summary: "Answer whoever last told you something.",
  group: "Company",
  args: { words: text() },
  perform(turn, { words }) {
    const name = turn.actor.get(LAST_TELLER);
    return name === undefined ? noOneToReplyTo() : tellPlayer(turn, name, words);
  },
});
