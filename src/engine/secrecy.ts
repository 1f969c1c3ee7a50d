// Which lines of a player who is in the world may hold a password. Clients follow this and judge nothing themselves.

import { grammarOf } from "../parser/grammar.js";
import { INTERPRETERS } from "../parser/interpreters.js";
import { questionOf } from "../parser/modes.js";
import { wordsBeforeSecret } from "../text/secret-starts.js";
import { hasRole } from "../validation/roles.js";
import type { Entity } from "../world/entity.js";
import { GUEST } from "../world/fields.js";

function commandStarts(actor: Entity): string[] {
  const grammar = grammarOf(actor.world);
  // Players type a login by habit, and a guest may well try the line that makes an account in the lobby.
  const logins = ["connect", ...(actor.get(GUEST) ? ["create"] : [])].filter(
    (word) => !grammar.parse(word).commands.some(({ verb, role }) => verb === word && hasRole(actor, role)),
  );
  return [...grammar.secretVerbs, ...logins.map((word) => `${word} *`)];
}

/** The starts of a typed line after which the rest is secret. */
export function secretStarts(actor: Entity): string[] {
  const question = questionOf(actor);
  return question?.secret ? [""] : question?.takesProse ? [] : commandStarts(actor);
}

/** How many words of a line may be shown, or nothing if it holds no secret. */
export function openWords(actor: Entity, line: string, isTyped: boolean): number | undefined {
  const { world } = actor;
  const count = wordsBeforeSecret(isTyped ? secretStarts(actor) : commandStarts(actor), line);
  if (count !== undefined || !isTyped || questionOf(actor)?.takesProse) return count;
  // The verb may come later in the line, as in `look; password OLD NEW`.
  const isLater =
    grammarOf(world).mayHoldSecret(line) &&
    /\S[\s;]+\S/.test(line) &&
    world
      .registry(INTERPRETERS)
      .all()
      .every((interpreter) => interpreter.holdsSecret?.(actor, line) !== false);
  return isLater ? 0 : undefined;
}
