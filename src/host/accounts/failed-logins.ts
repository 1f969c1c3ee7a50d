import type { Engine } from "../../engine/engine.js";
import { fold } from "../../text/grammar.js";
import { capitalise } from "../../text/markup.js";
import { findAccount } from "../../world/accounts.js";

export function logFailedLogin({ world, log }: Engine, name: string, address: string): void {
  // A name that is no account's may be a password in the wrong place.
  const shown = findAccount(world, name) ? capitalise(fold(name)) : "an unknown name";
  log.warn("login", `A login as ${shown} failed.`, { address });
}
