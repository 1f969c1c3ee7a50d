import { SESSIONS } from "../../actions/services.js";
import { ask, type Outcome, type Turn } from "../../actions/turn.js";
import { registered } from "../../engine/login/accounts.js";
import {
  alreadyRegistered,
  passwordFault,
  passwordsDiffer,
  registrationClosed,
} from "../../engine/login/checks.js";
import type { LoginPart } from "../../engine/login/methods.js";
import { optional, text } from "../../parser/args.js";
import { type Command, defineCommand } from "../../parser/command.js";
import { GUEST } from "../../world/fields.js";
import { keepGuestVisits } from "../../world/visits.js";
import { refuse, says } from "./messages.js";
import { CODE_PART, type Registrar } from "./registration.js";
import { renewTicket } from "./tickets.js";

function askFor(
  turn: Turn,
  { prompt, secret }: Omit<LoginPart, "name">,
  then: (turn: Turn, line: string) => Outcome,
): void {
  ask(turn, {
    prompt,
    secret,
    answer: (later, line) => (line.trim() ? then(later, line.trim()) : later.tell(says.stillGuest())),
  });
}

export function registerVerb(registrar: Registrar): Command {
  function register(turn: Turn, words: readonly string[]): void {
    const { world, actor } = turn;
    const address = turn.use(SESSIONS).addressOf(actor) ?? "";
    turn.defer(
      () => registrar.apply(actor.name, words, address, actor),
      (later, makeAccount) => {
        if (typeof makeAccount !== "function") return makeAccount;
        // One who has left meanwhile is being dissolved.
        if (!world.isOnline(actor)) return undefined;
        const refusal = makeAccount(later);
        if (refusal) return refusal;
        world.set(actor, GUEST, undefined);
        keepGuestVisits(actor);
        renewTicket(later, actor);
        return later.emit(registered, { actor });
      },
    );
  }

  const askCode = (turn: Turn, password: string): void =>
    registrar.policy === "invite"
      ? askFor(turn, CODE_PART, (later, code) => register(later, [password, code]))
      : register(turn, [password]);

  const askPassword = (turn: Turn): void =>
    askFor(
      turn,
      { prompt: says.askNew(), secret: true },
      (second, password) =>
        passwordFault(password) ??
        askFor(second, { prompt: says.askNewAgain(), secret: true }, (third, again) =>
          again === password ? askCode(third, password) : passwordsDiffer(),
        ),
    );

  return defineCommand({
    verb: "register",
    summary: "Turn your guest into an account, and keep all that it has.",
    help: `Alone, it asks for a password, and hides what you type. "register PASSWORD${registrar.policy === "invite" ? " CODE" : ""}" works too.`,
    group: "You",
    secret: true,
    yields: true,
    args: { password: optional(text()) },
    perform(turn, { password }) {
      if (!turn.actor.get(GUEST)) return alreadyRegistered();
      if (registrar.policy === "closed") return registrationClosed();
      if (password === undefined) return askPassword(turn);
      const [before, code] = registrar.read([password]);
      if (code === undefined) return register(turn, [password]);
      if (!before) return passwordFault(password) ?? askCode(turn, password);
      // Every code has hyphens. A last word without one is not taken into the password, as it may be a mistyped code.
      return code.includes("-") ? register(turn, [password]) : refuse.noCode();
    },
  });
}
