import { LOG, SESSIONS } from "../../actions/services.js";
import { ask, type Outcome, type Turn } from "../../actions/turn.js";
import { updateAccount } from "../../engine/login/accounts.js";
import {
  guestHasNoPassword,
  passwordFault,
  passwordsDiffer,
  wrongPassword,
} from "../../engine/login/checks.js";
import { hashPassword } from "../../engine/login/passwords.js";
import { optional, text } from "../../parser/args.js";
import { type Command, defineCommand } from "../../parser/command.js";
import type { Refusal } from "../../validation/check.js";
import { findAccount } from "../../world/accounts.js";
import { GUEST } from "../../world/fields.js";
import type { Guesses } from "./guesses.js";
import { says } from "./messages.js";
import { renewTicket } from "./tickets.js";

function askSecret(turn: Turn, prompt: string, then: (turn: Turn, line: string) => Outcome): void {
  ask(turn, {
    prompt,
    secret: true,
    answer: (later, line) => (line.trim() ? then(later, line) : later.tell(says.unchanged())),
  });
}

export function passwordVerb(guesses: Guesses): Command {
  function change(turn: Turn, old: string, next: string): Outcome {
    const { world, actor } = turn;
    const current = findAccount(world, actor.name)?.password;
    const address = turn.use(SESSIONS).addressOf(actor) ?? "";
    const refusal = passwordFault(next) ?? guesses.overload(address);
    if (refusal) return refusal;
    const rehash = async (): Promise<string | Refusal> => {
      const verdict = current === undefined || (await guesses.check(address, actor.name, old, current));
      return verdict === true ? hashPassword(next, address) : verdict || wrongPassword();
    };
    return turn.defer(rehash, (later, hash) => {
      if (typeof hash !== "string") return hash;
      if (findAccount(world, actor.name)?.password !== current) return wrongPassword();
      updateAccount(world, actor.name, { password: hash });
      renewTicket(later, actor);
      later.afterCommit(() => later.use(LOG).info("accounts", `${actor.name} changed their password.`));
      return later.tell(says.changed());
    });
  }

  const askNew = (turn: Turn, old: string): void =>
    askSecret(
      turn,
      says.askNew(),
      (second, next) =>
        passwordFault(next) ??
        askSecret(second, says.askNewAgain(), (third, again) =>
          again === next ? change(third, old, next) : passwordsDiffer(),
        ),
    );

  return defineCommand({
    verb: "password",
    aliases: ["passwd"],
    summary: "Change your password.",
    help: 'Alone, it asks for the old and the new one, and hides what you type. "password OLD NEW" works too.',
    group: "You",
    secret: true,
    args: { passwords: optional(text()) },
    perform(turn, { passwords = "" }) {
      if (turn.actor.get(GUEST)) return guestHasNoPassword();
      const [old = "", next, ...more] = passwords.trim().split(/\s+/);
      if (next !== undefined && !more.length) return change(turn, old, next);
      // Whoever is in a character with no password came through `play`, and so owns the world's files.
      if (findAccount(turn.world, turn.actor.name)?.password === undefined) return askNew(turn, "");
      return askSecret(turn, says.askOld(), askNew);
    },
  });
}
