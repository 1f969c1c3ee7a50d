import type { TurnContext } from "../../actions/turn.js";
import type { Engine } from "../../engine/engine.js";
import { updateAccount } from "../../engine/login/accounts.js";
import {
  badInvitation,
  passwordFault,
  registrationClosed,
  tooManyAccounts,
} from "../../engine/login/checks.js";
import { endInvitation, isInvited } from "../../engine/login/invitations.js";
import { type LoginMethod, type LoginPart, NAME_PART, PASSWORD_PART } from "../../engine/login/methods.js";
import { checkName, isSpokenFor } from "../../engine/login/names.js";
import { hashPassword } from "../../engine/login/passwords.js";
import { subscriber } from "../../engine/subscriber.js";
import { fold } from "../../text/grammar.js";
import { capitalise } from "../../text/markup.js";
import type { Refusal } from "../../validation/check.js";
import { nameInUse } from "../../validation/player-names.js";
import type { Entity } from "../../world/entity.js";
import { findPlayer } from "../../world/players.js";
import type { Guesses } from "./guesses.js";
import { says } from "./messages.js";
import { Tally } from "./tally.js";
import { issueTicket } from "./tickets.js";

const HOUR = 3_600_000;
export const CODE_PART: LoginPart = {
  get name() {
    return says.code();
  },
  get prompt() {
    return says.askCode();
  },
};

/** A password may hold spaces, so the code is the last word of all. */
function splitOffCode(words: readonly string[]): [password: string, code: string] {
  const all = words.join(" ").split(/\s+/);
  return [all.slice(0, -1).join(" "), all.at(-1) ?? ""];
}

/** Makes the account, in the turn that follows the slow work of hashing its password. */
type MakeAccount = (ctx: TurnContext) => Refusal | undefined;

/** Who may make an account, and how. It is one for the lobby and for guests, who share its limits. */
export class Registrar {
  readonly policy: NonNullable<Engine["options"]["registration"]>;
  readonly #made = new Tally(HOUR);

  constructor(
    private readonly engine: Engine,
    private readonly guesses: Guesses,
  ) {
    this.policy = engine.options.registration ?? "open";
  }

  /** `words` are the password and then any code. */
  read(words: readonly string[]): [password: string, code?: string] {
    return this.policy === "invite" ? splitOffCode(words) : [words[0] ?? ""];
  }

  /** A `guest` may claim its own name. */
  async apply(
    name: string,
    words: readonly string[],
    address: string,
    guest?: Entity,
  ): Promise<MakeAccount | Refusal> {
    const { world, clock, log } = this.engine;
    const [password, code] = this.read(words);
    const obstacle = (): Refusal | undefined => this.#obstacle(name, code, address, guest);
    const refusal =
      checkName(world, name) ?? obstacle() ?? passwordFault(password) ?? this.guesses.overload(address);
    if (refusal) return refusal;
    const hash = await hashPassword(password, address);
    return (ctx) => {
      const late = obstacle();
      if (late) return late;
      updateAccount(world, name, { password: hash });
      if (code !== undefined) endInvitation(world, code, ctx.now);
      this.#made.add(subscriber(address), ctx.now);
      world.journal.log(undefined, () => void this.#made.add(subscriber(address), clock.now(), -1));
      ctx.afterCommit(() => log.info("accounts", `${capitalise(fold(name))} made an account.`, { address }));
      return undefined;
    };
  }

  #obstacle(name: string, code: string | undefined, address: string, guest?: Entity): Refusal | undefined {
    const { world, clock, options } = this.engine;
    // A character without an account is a guest's, or one made by `play`. Neither is anyone else's to claim.
    if (findPlayer(world, name) !== guest || isSpokenFor(world, name)) return nameInUse();
    if (code !== undefined) return isInvited(world, code, clock.now()) ? undefined : badInvitation();
    const isOver =
      options.rateLimit !== false &&
      this.#made.count(subscriber(address), clock.now()) >= world.limits.newAccounts;
    return isOver ? tooManyAccounts() : undefined;
  }
}

export function createLogin(registrar: Registrar, whilePlaying: LoginMethod["whilePlaying"]): LoginMethod {
  const { policy } = registrar;
  if (policy === "closed")
    return { word: "create", summary: "", parts: [], whilePlaying, attempt: () => registrationClosed() };
  return {
    word: "create",
    whilePlaying,
    get summary() {
      return says.toCreate({ isByInvitation: policy === "invite" });
    },
    get parts() {
      return [
        NAME_PART,
        { ...PASSWORD_PART, again: says.askAgain() },
        ...(policy === "invite" ? [CODE_PART] : []),
      ];
    },
    async attempt([name = "", ...words], client) {
      const makeAccount = await registrar.apply(name, words, client.address);
      if (typeof makeAccount !== "function") return makeAccount;
      const prepare: MakeAccount = (ctx) => makeAccount(ctx) ?? void issueTicket(ctx, name, client);
      return { name, role: "player", guest: false, prepare };
    },
  };
}
