import { fold } from "../../text/grammar.js";
import { capitalise } from "../../text/markup.js";
import type { Refusal } from "../../validation/check.js";
import { nameInUse } from "../../validation/player-names.js";
import { findPlayer } from "../../world/players.js";
import type { Engine } from "../engine.js";
import { subscriber } from "../subscriber.js";
import { updateAccount } from "./accounts.js";
import { badInvitation, passwordFault, registrationClosed, tooManyAccounts } from "./checks.js";
import type { Guesses } from "./guesses.js";
import { endInvitation, isInvited } from "./invitations.js";
import { type LoginMethod, type LoginPart, NAME_PART, PASSWORD_PART } from "./methods.js";
import { checkName, isSpokenFor } from "./names.js";
import { hashPassword } from "./passwords.js";
import { Tally } from "./tally.js";

const HOUR = 3_600_000;
const CODE_PART: LoginPart = { name: "CODE", prompt: "Invitation code: " };

/** A password may hold spaces, so the code is the last word of all. */
function splitOffCode(words: readonly string[]): [password: string, code: string] {
  const all = words.join(" ").split(/\s+/);
  return [all.slice(0, -1).join(" "), all.at(-1) ?? ""];
}

export function createLogin(engine: Engine, guesses: Guesses): LoginMethod {
  const { world, clock, log, options } = engine;
  const { registration = "open" } = options;
  if (registration === "closed")
    return { word: "create", summary: "", parts: [], attempt: registrationClosed };
  const made = new Tally(HOUR);

  // A character without an account is a guest's, or one made by `play`. Neither is anyone's to claim.
  const obstacle = (name: string, code: string | undefined, address: string): Refusal | undefined => {
    if (findPlayer(world, name) || isSpokenFor(world, name)) return nameInUse();
    if (code !== undefined) return isInvited(world, code, clock.now()) ? undefined : badInvitation();
    const isOver =
      options.rateLimit !== false && made.count(subscriber(address), clock.now()) >= world.limits.newAccounts;
    return isOver ? tooManyAccounts() : undefined;
  };

  return {
    word: "create",
    summary: registration === "invite" ? "to make an account with an invitation" : "to make an account",
    parts: [
      NAME_PART,
      { ...PASSWORD_PART, again: "Password again: " },
      ...(registration === "invite" ? [CODE_PART] : []),
    ],
    async attempt([name = "", ...rest], { address }) {
      const [password = "", code] = registration === "invite" ? splitOffCode(rest) : rest;
      const refusal =
        checkName(world, name) ??
        obstacle(name, code, address) ??
        passwordFault(password) ??
        guesses.overload(address);
      if (refusal) return refusal;
      const hash = await hashPassword(password, address);
      return {
        name,
        role: "player",
        guest: false,
        prepare(ctx) {
          const late = obstacle(name, code, address);
          if (late) return late;
          updateAccount(world, name, { password: hash });
          if (code !== undefined) endInvitation(world, code, ctx.now);
          made.add(subscriber(address), ctx.now);
          world.journal.log(undefined, () => void made.add(subscriber(address), clock.now(), -1));
          ctx.afterCommit(() =>
            log.info("accounts", `${capitalise(fold(name))} made an account.`, { address }),
          );
          return undefined;
        },
      };
    },
  };
}
