import { existsSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../../package-files.js";
import { VERBS } from "../command.js";
import { defineModule, type Module, type ModuleApi } from "../module.js";
import { addChannel, channelVerbs } from "./channels.js";
import { emote } from "./emote.js";
import { ignore, unignore } from "./ignore.js";
import { addMail } from "./mail.js";
import { readSocials } from "./socials.js";
import { reply, tell } from "./tell.js";
import { whisper } from "./whisper.js";
import { who } from "./who.js";

/** A social never displaces a real verb, and a world's own displace the shipped ones. */
function addSocials(api: ModuleApi, file: string, priority: number): void {
  try {
    for (const social of readSocials(file)) api.add(VERBS, social, priority);
  } catch (error) {
    api.log.warn("areas", `${file} was left out: ${(error as Error).message}`);
  }
}

export const companyModule = (areas: string | undefined): Module =>
  defineModule({
    name: "company",
    setup(api) {
      api.verb(tell, reply, whisper, emote, who, ignore, unignore, ...channelVerbs);
      addChannel(api, { name: "chat", aliases: ["shout", "gossip", "ooc"], summary: "Talk to everyone." });
      addChannel(api, { name: "newbie", summary: "Ask for help, or give it." });
      addChannel(api, { name: "builders", summary: "Talk to the other builders.", role: "builder" });
      addMail(api);
      addSocials(api, packageFile("data/socials.json"), -2);
      const own = areas && join(areas, "socials.json");
      if (own && existsSync(own)) addSocials(api, own, -1);
    },
  });
