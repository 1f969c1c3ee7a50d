// Logins that need no account.

import { defineModule, type Module } from "../../commands/module.js";
import type { EngineOptions } from "../../engine/engine.js";
import { tooManyGuests } from "../../engine/login/checks.js";
import {
  LOGIN_CHECKS,
  LOGIN_METHODS,
  type LoginCheck,
  type LoginMethod,
  NAME_PART,
} from "../../engine/login/methods.js";
import { checkName, isSpokenFor } from "../../engine/login/names.js";
import { nameInUse } from "../../validation/player-names.js";
import { type AccountRole, roleOf } from "../../world/accounts.js";
import { GUEST } from "../../world/fields.js";
import { findPlayer } from "../../world/players.js";
import type { World } from "../../world/world.js";
import { says } from "./messages.js";

/** A builder may take over another builder's character, as both could be anyone. A guest takes over no one. */
const visit = (world: World, word: string, role: AccountRole, purpose?: () => string): LoginMethod => ({
  word,
  get summary() {
    return purpose?.() ?? "";
  },
  parts: [NAME_PART],
  attempt: ([name = ""]) =>
    checkName(world, name) ?? {
      name,
      role,
      guest: true,
      prepare() {
        const holder = findPlayer(world, name);
        const isFree =
          !holder ||
          (holder.get(GUEST) &&
            (!world.isOnline(holder) || (role !== "player" && roleOf(holder) !== "player")));
        return isFree && !isSpokenFor(world, name) ? undefined : nameInUse();
      },
    },
});

/** Keeps some of the server's connections for those with accounts. */
const roomForGuests: LoginCheck = {
  name: "room-for-guests",
  test({ world }, { guest }) {
    const isFull = guest && world.users().filter((user) => user.get(GUEST)).length >= world.limits.guests;
    return isFull ? tooManyGuests() : undefined;
  },
};

/** `scratch` lets anyone be an author, a builder or an admin. */
export const visitorsModule = ({ guests = true, scratch = false, rateLimit = true }: EngineOptions): Module =>
  defineModule({
    name: "visitors",
    setup(api) {
      if (guests) api.add(LOGIN_METHODS, visit(api.world, "guest", "player", says.toVisit));
      if (rateLimit) api.add(LOGIN_CHECKS, roomForGuests);
      if (!scratch) return;
      api.add(LOGIN_METHODS, visit(api.world, "author", "author"));
      api.add(LOGIN_METHODS, visit(api.world, "builder", "builder", says.toBuild));
      api.add(LOGIN_METHODS, visit(api.world, "admin", "admin", says.toRun));
    },
  });
