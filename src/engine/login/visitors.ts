// Logins that need no account.
import { defineModule, type Module } from "../../commands/module.js";
import { nameInUse } from "../../validation/player-names.js";
import { GUEST, type Role } from "../../world/fields.js";
import { findPlayer } from "../../world/players.js";
import type { World } from "../../world/world.js";
import { LOGIN_METHODS, type LoginMethod, NAME_PART } from "./methods.js";
import { checkName, isSpokenFor } from "./names.js";

/** A builder may take over another builder's character, as both could be anyone. A guest takes over no one. */
const visit = (world: World, word: string, role: Role, summary: string): LoginMethod => ({
  word,
  summary,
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
          (holder.get(GUEST) && (!world.isOnline(holder) || (role !== "player" && holder.isBuilder)));
        return isFree && !isSpokenFor(world, name) ? undefined : nameInUse();
      },
    },
});

/** `scratch` lets anyone be a builder or an admin. */
export const visitorsModule = (guests: boolean, scratch: boolean): Module =>
  defineModule({
    name: "visitors",
    setup(api) {
      if (guests) api.add(LOGIN_METHODS, visit(api.world, "guest", "player", "to look around"));
      if (!scratch) return;
      api.add(LOGIN_METHODS, visit(api.world, "builder", "builder", "to build in this throw-away world"));
      api.add(LOGIN_METHODS, visit(api.world, "admin", "admin", "to run it"));
    },
  });
