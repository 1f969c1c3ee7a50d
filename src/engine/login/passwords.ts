import { randomBytes, randomInt, scrypt, timingSafeEqual } from "node:crypto";
import crypt from "unix-crypt-td-js";
import { queueHash } from "./hash-queue.js";

/** 32 MB a hash. Each hash records its own cost, so this can be raised. */
const COST = { logN: 15, r: 8, p: 1 };
const MAX_MEMORY = 256 * 2 ** 20;
const FORM = /^scrypt\$(\d+)\$(\d+)\$(\d+)\$([\w-]+)\$([\w-]{43})$/;

/** The same keys pressed give the same password, whatever the keyboard or client makes of accents and spaces. */
const normal = (password: string): string => password.normalize("NFKC").replace(/\s+/g, " ").trim();

const derive = (
  password: string,
  salt: string,
  { logN, r, p }: typeof COST,
  address: string,
): Promise<Buffer> =>
  queueHash(
    address,
    () =>
      new Promise((resolve, reject) =>
        scrypt(normal(password), salt, 32, { N: 2 ** logN, r, p, maxmem: MAX_MEMORY }, (error, key) =>
          error ? reject(error) : resolve(key),
        ),
      ),
  );

/** `address` is that of whoever asks. The operator has none. */
export async function hashPassword(password: string, address = ""): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(password, salt, COST, address);
  return ["scrypt", COST.logN, COST.r, COST.p, salt, key.toString("base64url")].join("$");
}

/**
 * The salt and the length of a DES hash, and then our own hash of it. After a space there may be a hash of the whole
 * password that was typed at the last login.
 */
const CRYPTED = /^crypt\$(..)\$(\d+)\$(\S*)(?: (\S+))?$/;
/** DES crypt reads only this many bytes of a password. */
const CRYPTED_BYTES = 8;

/**
 * For a password that another MUD has hashed with DES crypt, which is quick to crack. That hash is hashed again, so it
 * never reaches the saved world, its log, its free pages or a backup.
 */
export const hashCrypted = async (crypted: string): Promise<string> =>
  ["crypt", crypted.slice(0, 2), crypted.length, await hashPassword(crypted)].join("$");

/**
 * What an account is to keep after its owner has typed a password that fits a DES hash. It gives nothing for any other
 * hash. A slip after the eighth character fits too, and keeping that would lock the owner out. So a long password takes
 * the place of the DES hash only when it has been typed alike at two logins in a row.
 */
export async function rehashCrypted(
  password: string,
  hash: string | undefined,
  address: string,
): Promise<string | undefined> {
  const [, salt, length, inner, lastTyped] = CRYPTED.exec(hash ?? "") ?? [];
  if (!salt) return undefined;
  if (lastTyped && (await isPassword(password, lastTyped, address))) return lastTyped;
  const whole = await hashPassword(password, address);
  const isCertain = Buffer.byteLength(password.trimStart()) < CRYPTED_BYTES;
  return isCertain ? whole : `${["crypt", salt, length, inner].join("$")} ${whole}`;
}

/** Takes as long for a missing hash as for a wrong password. */
export async function isPassword(
  password: string,
  hash: string | undefined,
  address: string,
): Promise<boolean> {
  const [, cryptSalt, length, inner] = CRYPTED.exec(hash ?? "") ?? [];
  if (cryptSalt) {
    const crypted = crypt([...Buffer.from(password.trimStart()).subarray(0, CRYPTED_BYTES)], cryptSalt);
    return isPassword(crypted.slice(0, Number(length)), inner, address);
  }
  const [, logN, r, p, salt = "", key] = FORM.exec(hash ?? "") ?? [];
  const derived = await derive(
    password,
    salt,
    key ? { logN: Number(logN), r: Number(r), p: Number(p) } : COST,
    address,
  );
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, "base64url"));
}

const UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789";

/** Three groups of four characters, for an invitation or a new password. */
export function randomCode(): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => UNMISTAKABLE[randomInt(UNMISTAKABLE.length)]).join("");
  return [group(), group(), group()].join("-");
}
