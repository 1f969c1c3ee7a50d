import type { Outcome, Turn, TurnContext } from "../../actions/turn.js";
import type { Refusal } from "../../validation/check.js";
import type { AccountRole } from "../../world/accounts.js";
import type { Entity } from "../../world/entity.js";
import { extensionPoint, type OptionalHook } from "../../world/registry.js";
import type { Client, LoginRequest } from "../client.js";
import { alreadyLoggedIn } from "./checks.js";
import { says } from "./messages.js";

/** Leave to enter the world as a character, which is made if there is none of that name. */
export interface Admission {
  readonly name: string;
  /** Its account's role counts instead, if that is higher. */
  readonly role: AccountRole;
  /** A guest's character ends with its connection. */
  readonly guest: boolean;
  /** Whether a new character is asked the world's questions, or takes their defaults. By default, all but guests are asked. */
  readonly isAsked?: boolean;
  /** Runs first in the login's own turn, where what was checked before any slow work must be checked again. */
  prepare?(ctx: TurnContext): Refusal | undefined;
  /** Asked once the login is done: what a client may keep, to log this character in again. */
  again?(): LoginRequest | undefined;
}

export interface LoginPart {
  /** As usage shows it: `NAME`. */
  readonly name: string;
  /** Asks for it, when it was left out. */
  readonly prompt: string;
  readonly secret?: boolean;
  /** Asks for it a second time, where it was typed unseen and is about to be set. */
  readonly again?: string;
}

export const NAME_PART: LoginPart = {
  get name() {
    return says.name();
  },
  get prompt() {
    return says.askName();
  },
};
export const PASSWORD_PART: LoginPart = {
  get name() {
    return says.password();
  },
  get prompt() {
    return says.askPassword();
  },
  secret: true,
};

/** One first word of a login line. Its last part takes the rest of the line. */
export interface LoginMethod {
  readonly word: string;
  readonly summary: string;
  readonly parts: readonly LoginPart[];
  attempt(values: readonly string[], client: Client): Admission | Refusal | Promise<Admission | Refusal>;
  /** What its form does for a player who is already in the world. */
  whilePlaying?(turn: Turn, values: readonly string[]): Outcome;
}

export const LOGIN_METHODS = extensionPoint<LoginMethod>("logins", (method) => method.word);

export function logInWhilePlaying(turn: Turn, { way, values }: LoginRequest): Outcome {
  const method = turn.world.registry(LOGIN_METHODS).get(way);
  return method?.whilePlaying ? method.whilePlaying(turn, values) : alreadyLoggedIn();
}

/** Has a say in every login, within its turn. Bans are one. */
export interface LoginCheck {
  readonly name: string;
  test(ctx: TurnContext, admission: Admission, client: Client): Refusal | undefined;
}

export const LOGIN_CHECKS = extensionPoint<LoginCheck>("login-checks", (check) => check.name);

/** Acts in the turn of a login, while the character is still parked, and so can choose where it wakes. */
export interface LoginHook extends OptionalHook {
  readonly name: string;
  /** `isNew` is set if this login has just made the character. */
  beforeWaking(ctx: TurnContext, player: Entity, login: Admission & { readonly isNew: boolean }): void;
}

export const LOGIN_HOOKS = extensionPoint<LoginHook>("login-hooks", (hook) => hook.name);
