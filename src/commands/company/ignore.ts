import { fold, listed } from "../../text/grammar.js";
import { canIgnore, notIgnoring, playerNamed } from "../../validation/company.js";
import { IGNORED } from "../../world/ignoring.js";
import { optional, word } from "../args.js";
import { defineCommand } from "../command.js";
import { playerNames } from "./tell.js";

export const ignore = defineCommand({
  verb: "ignore",
  summary: "Stop hearing from a player. Alone, it lists whom you ignore.",
  help: "It covers speech, emotes, channels, tells and mail.",
  group: "Company",
  args: { name: optional(word()) },
  complete: playerNames,
  perform(turn, { name }) {
    const { actor, world } = turn;
    const ignored = actor.get(IGNORED) ?? [];
    if (name === undefined) return turn.tell(`You are ignoring ${listed(ignored) || "no one"}.`);
    const player = playerNamed(actor, name, canIgnore);
    if ("cause" in player) return player;
    world.set(actor, IGNORED, [...new Set([...ignored, player.name])]);
    return turn.tell(`You are now ignoring ${player.name}. "unignore ${fold(player.name)}" ends that.`);
  },
});

export const unignore = defineCommand({
  verb: "unignore",
  summary: "Hear from a player again.",
  group: "Company",
  args: { name: word() },
  natural: ["stop ignoring {name}"],
  complete: (actor) => (actor.get(IGNORED) ?? []).map(fold),
  perform(turn, { name }) {
    const ignored = turn.actor.get(IGNORED) ?? [];
    const known = ignored.find((each) => fold(each) === fold(name));
    if (!known) return notIgnoring(name);
    turn.world.set(
      turn.actor,
      IGNORED,
      ignored.filter((each) => each !== known),
    );
    return turn.tell(`You are no longer ignoring ${known}.`);
  },
});
