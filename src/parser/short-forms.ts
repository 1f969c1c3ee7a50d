import { memoised } from "../text/memo.js";
import type { Refusal } from "../validation/check.js";
import { typeInFull } from "../validation/phrasing.js";
import { mayUse } from "../validation/roles.js";
import { directionStarting, fullDirection } from "../world/directions.js";
import type { Entity } from "../world/entity.js";
import { exitsOf, eyesOf } from "../world/sight.js";
import type { Command } from "./command.js";
import { WORDS } from "./english.js";
import { grammarOf, parseFor } from "./grammar.js";
import { perRole } from "./per-role.js";

const isGuarded = ({ irreversible, secret, role }: Command): boolean =>
  Boolean(irreversible || secret) || role === "admin";

/** The listed words that have some start: verbs before their other names, and a player's before a builder's. */
const wordsStarting = perRole((actor) => {
  const grammar = grammarOf(actor.world);
  const found = grammar.leads().flatMap(([word, all]) => {
    const commands = all.filter((command) => mayUse(actor, command));
    const command = commands.find(({ verb }) => verb === word) ?? commands[0];
    if (!command) return [];
    const tier = command.minor ? 3 : command.role ? 2 : Number(command.verb !== word);
    const rank = tier * grammar.commands.length + grammar.commands.indexOf(command);
    return { word, isGuarded: commands.some(isGuarded), rank };
  });
  found.sort((a, b) => a.rank - b.rank);
  return memoised(1024, (start) => found.filter(({ word }) => word.startsWith(start)));
});

/** The direction, exit or verb that a first word is the start of. `rest` is the line after it. */
export function spelledOut(actor: Entity, lead: string, rest: string): string | Refusal | undefined {
  const isWhole =
    grammarOf(actor.world).formsFor(lead).length || fullDirection(lead) || WORDS.articles.includes(lead);
  if (isWhole || !/^\p{L}+$/u.test(lead)) return undefined;
  const ways = rest || lead.length < 2 ? [] : exitsOf(eyesOf(actor), actor.outermost).map(({ name }) => name);
  const way = rest ? undefined : (directionStarting(lead) ?? ways.find((name) => name.startsWith(lead)));
  if (way) return way;
  const verbs = wordsStarting(actor)(lead);
  // A lone letter is more often a slip than a verb.
  const usable =
    lead.length > 1 || rest ? verbs.filter((verb) => !verb.isGuarded).map(({ word }) => word) : [];
  const fitting = rest
    ? usable.find((word) => parseFor(actor, `${word} ${rest}`).readings.length)
    : undefined;
  const guarded = verbs.find((verb) => verb.isGuarded);
  return fitting ?? usable[0] ?? (guarded && typeInFull(lead, guarded.word));
}
