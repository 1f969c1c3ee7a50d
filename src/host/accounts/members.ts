// Logins with an account.

import { defineModule, type Module } from "../../commands/module.js";
import type { Engine } from "../../engine/engine.js";
import { isDamagedAccount, updateAccount } from "../../engine/login/accounts.js";
import { damagedCharacter, wrongLogin } from "../../engine/login/checks.js";
import {
  type Admission,
  LOGIN_CHECKS,
  LOGIN_METHODS,
  type LoginCheck,
  type LoginMethod,
  NAME_PART,
  PASSWORD_PART,
} from "../../engine/login/methods.js";
import { rehashCrypted } from "../../engine/login/passwords.js";
import { commandRefusal } from "../../parser/command.js";
import { DAMAGED } from "../../store/encoder.js";
import { findAccount } from "../../world/accounts.js";
import { findPlayer } from "../../world/players.js";
import { logFailedLogin } from "./failed-logins.js";
import { Guesses } from "./guesses.js";
import { says } from "./messages.js";
import { passwordVerb } from "./password-verb.js";
import { registerVerb } from "./register-verb.js";
import { createLogin, Registrar } from "./registration.js";
import { issueTicket, ticketLogin } from "./tickets.js";

const connectLogin = (engine: Engine, guesses: Guesses): LoginMethod => ({
  word: "connect",
  get summary() {
    return says.toConnect();
  },
  parts: [NAME_PART, PASSWORD_PART],
  async attempt([name = "", password = ""], client) {
    const { world } = engine;
    const { address } = client;
    const account = findAccount(world, name);
    if (isDamagedAccount(account)) return damagedCharacter();
    const verdict = await guesses.check(address, name, password, account?.password);
    if (verdict !== true) {
      logFailedLogin(engine, name, address);
      return verdict || wrongLogin();
    }
    const rehashed = await rehashCrypted(password, account?.password, address);
    const prepare: Admission["prepare"] = (ctx) => {
      if (findAccount(world, name)?.password !== account?.password) return wrongLogin();
      if (rehashed && !world.journal.isReadOnly) updateAccount(world, name, { password: rehashed });
      issueTicket(ctx, name, client);
      return undefined;
    };
    return { name, role: "player", guest: false, prepare };
  },
});

const soundRecord: LoginCheck = {
  name: "sound-record",
  test: ({ world }, { name }) => (findPlayer(world, name)?.get(DAMAGED) ? damagedCharacter() : undefined),
};

export const accountsModule = (engine: Engine): Module =>
  defineModule({
    name: "accounts",
    setup(api) {
      const guesses = new Guesses(engine);
      api.add(LOGIN_METHODS, connectLogin(engine, guesses));
      api.add(LOGIN_METHODS, ticketLogin(engine));
      const registrar = new Registrar(engine, guesses);
      const register = registerVerb(registrar);
      // The verb is called directly, since an area may have given the word `register` a meaning of its own.
      const whilePlaying: LoginMethod["whilePlaying"] = (turn, [, ...words]) =>
        commandRefusal(turn.actor, register) ?? register.perform(turn, { password: words.join(" ") });
      api.add(LOGIN_METHODS, createLogin(registrar, whilePlaying));
      api.add(LOGIN_CHECKS, soundRecord);
      api.verb(passwordVerb(guesses), register);
    },
  });
