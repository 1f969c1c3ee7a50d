import type { Refusal } from "../../validation/check.js";
import { typeInFull } from "../../validation/phrasing.js";
import { mayUse } from "../../validation/roles.js";
import { directionStarting, fullDirection } from "../../world/directions.js";
import type { Entity } from "../../world/entity.js";
import { exitsOf, eyesOf } from "../../world/sight.js";
import type { Command } from "../command.js";
import { grammarOf, type Parsed } from "../parsing/parse.js";
import { understand } from "./understand.js";

const isGuarded = ({ irreversible, secret, role }: Command): boolean =>
  Boolean(irreversible || secret) || role === "admin";

/** The listed words that start with `start`: verbs before their other names, and a player's before a builder's. */
function wordsStarting(actor: Entity, start: string): { word: string; isGuarded: boolean; rank: number }[] {
  const grammar = grammarOf(actor.world);
  const found = [...grammar.leads()].flatMap(([word, all]) => {
    const commands = word.startsWith(start) ? all.filter((command) => mayUse(actor, command)) : [];
    const command = commands.find(({ verb }) => verb === word) ?? commands[0];
    if (!command) return [];
    const tier = command.group === "Socials" ? 3 : command.role ? 2 : Number(command.verb !== word);
    const rank = tier * grammar.commands.length + grammar.commands.indexOf(command);
    return { word, isGuarded: commands.some(isGuarded), rank };
  });
  return found.sort((a, b) => a.rank - b.rank);
}

/** The line with its first word finished: as a direction, or else as a verb. */
export function spelledOut(
  actor: Entity,
  { adverbs, lead, rest, commands }: Parsed,
): string | Refusal | undefined {
  const words = rest.slice(lead.length);
  if (commands.length || !/^\p{L}+$/u.test(lead) || fullDirection(lead) || /^an?$/.test(lead))
    return undefined;
  const line = (word: string): string => [...adverbs, word + words].join(" ");
  const ways = exitsOf(eyesOf(actor), actor.outermost).map(({ name }) => name);
  const direction = words ? undefined : directionStarting(lead);
  if (direction) return line(direction);
  const verbs = wordsStarting(actor, lead);
  // A lone letter is more often a slip than a verb.
  const usable =
    lead.length > 1 || words ? verbs.filter((verb) => !verb.isGuarded).map(({ word }) => line(word)) : [];
  const exit = words || lead.length < 2 ? undefined : ways.find((name) => name.startsWith(lead));
  const fitting = words ? usable.find((each) => understand(actor, each).readings.length) : undefined;
  const guarded = verbs.find((verb) => verb.isGuarded);
  return (exit && line(exit)) ?? fitting ?? usable[0] ?? (guarded && typeInFull(lead, guarded.word));
}
