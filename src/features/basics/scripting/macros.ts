// A player's aliases and scripts, which differ only in how many lines they have.

import { type Entity, type Refusal, savedField } from "../../../sdk.js";
import { aliasesTooLong, tooManyAliases } from "./checks.js";
import { ALIAS_LIMIT } from "./limits.js";

export interface Macro {
  readonly name: string;
  readonly lines: readonly string[];
}

/** They are saved with the character, and so are written again each time that it moves. */
export const MAX_CHARACTERS = 32_000;

export const MACROS = savedField<readonly Macro[]>("aliases");

export const macrosOf = (actor: Entity): readonly Macro[] => actor.get(MACROS) ?? [];

export const macroNamed = (actor: Entity, name: string): Macro | undefined =>
  actor.get(MACROS)?.find((macro) => macro.name === name);

const without = (actor: Entity, name: string): Macro[] =>
  macrosOf(actor).filter((macro) => macro.name !== name);

export function noRoomFor(actor: Entity, macro: Macro): Refusal | undefined {
  const macros = [...without(actor, macro.name), macro];
  const aliases = ALIAS_LIMIT.of(actor.world);
  if (macros.length > aliases) return tooManyAliases(aliases);
  const size = macros.reduce((sum, { lines }) => sum + lines.join("\n").length, 0);
  return size > MAX_CHARACTERS ? aliasesTooLong(MAX_CHARACTERS) : undefined;
}

export function keep(actor: Entity, macro: Macro): void {
  const macros = [...without(actor, macro.name), macro].sort((a, b) => (a.name < b.name ? -1 : 1));
  actor.world.set(actor, MACROS, macros);
}

export function forget(actor: Entity, name: string): void {
  const macros = without(actor, name);
  actor.world.set(actor, MACROS, macros.length ? macros : undefined);
}
