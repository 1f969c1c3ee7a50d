// Logins that need no account.
import { defineModule, type Module } from "../../commands/module.js";
import { readOrdinal } from "../../ospec/steps.js";
import { termFor } from "../../ospec/terms.js";
import type { Refusal } from "../../validation/check.js";
import { nameFault, nameInUse } from "../../validation/player-names.js";
import { GUEST, type Role } from "../../world/fields.js";
import { findPlayer } from "../../world/players.js";
import type { World } from "../../world/world.js";
import { LOGIN_METHODS, type LoginMethod, type LoginPart } from "./methods.js";

export const NAME_PART: LoginPart = { name: "NAME", prompt: "Name: " };

export const checkName = (world: World, name: string): Refusal | undefined =>
  nameFault(name, (word) => termFor(world, word) !== undefined || readOrdinal(word) !== undefined);

const guestLogin = (world: World): LoginMethod => ({
  word: "guest",
  summary: "to look around",
  parts: [NAME_PART],
  attempt: ([name = ""]) =>
    checkName(world, name) ?? {
      name,
      role: "player",
      guest: true,
      prepare() {
        const holder = findPlayer(world, name);
        return holder && (!holder.get(GUEST) || world.isOnline(holder)) ? nameInUse() : undefined;
      },
    },
});

const openLogin = (world: World, role: Role, summary: string): LoginMethod => ({
  word: role,
  summary,
  parts: [NAME_PART],
  attempt: ([name = ""]) =>
    checkName(world, name) ?? {
      name,
      role,
      guest: true,
      prepare() {
        const holder = findPlayer(world, name);
        return holder && (!holder.get(GUEST) || (world.isOnline(holder) && !holder.isBuilder))
          ? nameInUse()
          : undefined;
      },
    },
});

/** `scratch` lets anyone be a builder or an admin. */
export const visitorsModule = (guests: boolean, scratch: boolean): Module =>
  defineModule({
    name: "visitors",
    setup(api) {
      if (guests) api.add(LOGIN_METHODS, guestLogin(api.world));
      if (!scratch) return;
      api.add(LOGIN_METHODS, openLogin(api.world, "builder", "to build in this throw-away world"));
      api.add(LOGIN_METHODS, openLogin(api.world, "admin", "to run it"));
    },
  });
