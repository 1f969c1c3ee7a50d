import { defineModule, type Module } from "../../commands/module.js";
import type { Engine } from "../engine.js";
import { LOGIN_CHECKS } from "../login/methods.js";
import { ban, notBannedCheck, unban } from "./bans.js";
import { shutdownVerb } from "./shutdown.js";
import { announce, boot, invitation, invitations, uninvite } from "./verbs.js";

export const adminModule = (engine: Engine): Module =>
  defineModule({
    name: "admin",
    setup(api) {
      api.verb(announce, boot, ban, unban, invitation, invitations, uninvite, shutdownVerb(engine, api));
      api.add(LOGIN_CHECKS, notBannedCheck);
    },
  });
