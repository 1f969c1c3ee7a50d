import {
  defineAction,
  defineCommand,
  type Entity,
  findPlayer,
  fold,
  isRefusal,
  KEYWORDS,
  matchesFor,
  narrated,
  type Outcome,
  playerNamed,
  type Speech,
  shownWord,
  type Turn,
  termFor,
  text,
  usersSeenBy,
  word,
} from "../../../sdk.js";
import { canTell, LAST_TELLER, noOneToReplyTo } from "./checks.js";
import { says } from "./messages.js";

/** The actor has told `words` to `target`, who may be anywhere in the world. */
export const told = narrated<Speech>("tell", says.told, { sense: "remote" });

export const playerNames = (actor: Entity): string[] =>
  usersSeenBy(actor).map(({ name }) => name.toLowerCase());

/** Says `words` to the player `target`, wherever they are. */
export const tell = defineAction<{ target: Entity; words: string }>({
  name: "tell",
  roles: { target: canTell },
  perform(turn, { actor, target, words }) {
    if (actor.isPlayer) turn.world.set(target, LAST_TELLER, actor.name);
    turn.emit(told, { actor, target, words, quietly: true });
  },
  report: null,
  isPrivate: true,
});

/** The other players that a module's term names, as `guildmates` might. `users` and `all` are no way to reach everyone. */
function companyCalled(actor: Entity, name: string): Entity[] {
  const word = fold(name).replace(/^users\.|[,:]$/g, "");
  if (findPlayer(actor.world, word) || KEYWORDS.has(word) || !termFor(actor.world, word)) return [];
  const named = [word, `users.${word}`].flatMap((ospec) => matchesFor(actor, ospec));
  return [...new Set(named.map(({ target }) => target))].filter((each) => each.isPlayer && each !== actor);
}

function tellPlayer(turn: Turn, name: string, words: string): Outcome {
  const company = companyCalled(turn.actor, name);
  if (company.length) return turn.perform(tell, { target: company, words });
  const target = playerNamed(turn.actor, name, []);
  return isRefusal(target) ? target : turn.perform(tell, { target, words });
}

export const tellVerb = defineCommand({
  verb: "tell",
  summary: "Speak privately to a player, wherever they are.",
  group: "Company",
  args: { name: word("person"), words: text() },
  complete: playerNames,
  menu: {
    draft: ({ actor, thing }) =>
      thing.isPlayer && thing !== actor ? `${shownWord("tell")} ${fold(thing.name)} ` : undefined,
  },
  namesNothing: (actor, { name }) =>
    !findPlayer(actor.world, name.replace(/^users\.|[,:]$/gi, "")) &&
    fold(name) !== "me" &&
    !companyCalled(actor, name).length,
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
