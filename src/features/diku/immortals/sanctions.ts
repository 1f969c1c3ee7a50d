// `ban` and `mute`, as a Diku MUD's immortals type them.

import { isIP } from "node:net";
import { excerpt, findPlayer, fold, hasRole, type Interpreter, instead } from "../../../sdk.js";
import { isSilenced } from "../../staff/admin/index.js";
import { isDiku } from "../mortals/index.js";
import { refuse } from "./messages.js";

/**
 * The address or range that a banned site stands for, such as 192.0.2.0/24 for "192.0.2.". A host name stands for
 * none, since the server never looks one up.
 */
export function rangeOfSite(site: string): string | undefined {
  if (isIP(site.replace(/\/\d+$/, ""))) return site;
  if (!/^\d+\.(?:\d+\.?|\d+\.\d+\.?)?$/.test(site)) return undefined;
  const numbers = site.split(".").filter(Boolean);
  const address = [...numbers, 0, 0, 0].slice(0, 4).join(".");
  return isIP(address) ? `${address}/${8 * numbers.length}` : undefined;
}

const SITE_BAN = /^bans? +(all|new|select)(?: +(\S+)(.*))? *$/i;

/** Without this, `ban new SITE` would ban the name "new", and take the site for the reason. */
export const banningASite: Interpreter = {
  name: "ban-site",
  stage: "command",
  isNeeded: isDiku,
  concerns: (actor, line) => SITE_BAN.test(line) && hasRole(actor, "admin"),
  interpret({ world }, line) {
    const [, typed = "", site = "", reason = ""] = SITE_BAN.exec(line) ?? [];
    const kind = fold(typed);
    if (findPlayer(world, kind) && !/[.:]/.test(site)) return "ignored";
    if (kind !== "all") return refuse.partialBan({ kind });
    const range = rangeOfSite(site);
    return range ? instead(`ban ${range}${reason}`) : refuse.notAnAddress({ site: excerpt(site) });
  },
};

/** `mute NAME` silences a player, and the same command again lifts that. */
export const muteAgain: Interpreter = {
  name: "mute-again",
  stage: "command",
  isNeeded: isDiku,
  concerns: (actor, line) => actor.isBuilder && /^mute \S+$/i.test(line),
  interpret({ world, now }, line) {
    const name = fold(line).slice("mute ".length);
    const player = findPlayer(world, name);
    return instead(player && isSilenced(player, now) ? `unsilence ${name}` : undefined);
  },
};
