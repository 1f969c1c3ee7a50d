import { canTell, noOneToReplyTo, playerNamed } from "../../validation/company.js";
import type { Entity } from "../../world/entity.js";
import { passingField } from "../../world/fields.js";
import { text, word } from "../args.js";
import { defineCommand } from "../command.js";
import { narrated } from "../events.js";
import type { Outcome, Turn } from "../turn.js";
import type { Speech } from "./spoken.js";

const LAST_TELLER = passingField<string>("lastTeller");

export const told = narrated<Speech>("tell", '{actor} {tell|tells} {target}, "{words}"');

export const playerNames = (actor: Entity): string[] =>
  actor.world.users().map(({ name }) => name.toLowerCase());

function tellPlayer(turn: Turn, name: string, words: string): Outcome {
  const { actor, world } = turn;
  const target = playerNamed(actor, name, canTell);
  if ("cause" in target) return target;
  if (actor.isPlayer) world.set(target, LAST_TELLER, actor.name);
  return turn.emit(told, { actor, target, words, quietly: true });
}

export const tell = defineCommand({
  verb: "tell",
  summary: "Speak privately to a player, wherever they are.",
  group: "Company",
  args: { name: word(), words: text() },
  complete: playerNames,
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
