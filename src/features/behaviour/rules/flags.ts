// How rules and `progress` write flags.

import { fold } from "../../../sdk.js";
import type { Flag, Target } from "./model.js";

const FLAG = /^(?:(player|me|thing|other|each|here|world)\.)?([\p{L}\p{N}_][\p{L}\p{M}\p{N}_:-]{0,99})$/u;

/** Reads `met-keeper` or `world.bell`. */
export function readFlag(text: string): Flag | undefined {
  const [, of = "player", name] = FLAG.exec(fold(text)) ?? [];
  return name === undefined ? undefined : { of: of as Flag["of"], name };
}

export const spellFlag = ({ of, name, target }: Flag): string =>
  of === "player" ? name : `${target?.ospec ?? of}.${name}`;

/** Reads `keeper.mood`: the flag of whatever a key or an ospec names. */
export function readNamedFlag(text: string, target: (ospec: string) => Target): Flag | undefined {
  const folded = fold(text);
  const at = folded.lastIndexOf(".");
  const name = at > 0 ? readFlag(folded.slice(at + 1))?.name : undefined;
  return name === undefined ? undefined : { of: "named", name, target: target(folded.slice(0, at)) };
}
