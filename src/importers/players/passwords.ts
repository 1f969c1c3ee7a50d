import { hashCrypted, hashPassword } from "../../engine/login/passwords.js";
import type { Character } from "./read/characters.js";

/** The last character of DES crypt's result holds only four bits. */
const WHOLE = /^[./\dA-Za-z]{12}[.26AEIMQUYcgkosw]$/;
const CUT_SHORT = /^[./\dA-Za-z]{10}$/;

/**
 * CircleMUD keeps only ten characters of the hash, whose salt is the start of the name. A server that was built
 * without crypt, as on Windows, keeps the password itself.
 */
export function kindOfPassword({
  texts: { Name = "", Pass = "" },
}: Character): "crypt" | "plain" | undefined {
  if (WHOLE.test(Pass) || (CUT_SHORT.test(Pass) && Pass.startsWith(Name.slice(0, 2)))) return "crypt";
  return /^(?:$|\*\d?$|\$\w+\$)/.test(Pass) ? undefined : "plain";
}

/** What the account keeps. */
export async function hashOldPassword(character: Character): Promise<string | undefined> {
  const kind = kindOfPassword(character);
  return kind && (kind === "crypt" ? hashCrypted : hashPassword)(character.texts.Pass as string);
}
