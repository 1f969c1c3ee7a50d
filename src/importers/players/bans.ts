import { rangeOfSite } from "../../features/diku/immortals/index.js";
import { BANS } from "../../features/staff/admin/index.js";
import { excerpt, fold, listed } from "../../text/grammar.js";
import type { World } from "../../world/world.js";
import { noteImported, wasImported } from "./ledger.js";
import type { Lib } from "./read/lib.js";
import type { Report } from "./report.js";
import { plain } from "./text.js";

const FILE = "etc/badsites";

/** A ban here keeps out everyone at an address, so one that let the old characters in is left to the admin. */
export function banSites(world: World, { bans }: Lib, report: Report): void {
  const banned: string[] = [];
  for (const { kind, site, at, by } of bans) {
    const range = rangeOfSite(fold(site));
    const what = `the "${excerpt(kind)}" ban on ${excerpt(site, 80)}`;
    if (!range) report.about(FILE)(`${what}, as only addresses can be banned here`);
    else if (kind !== "all")
      report.about(FILE)(`${what}, as "ban ${range}" would keep out the old characters too`);
    else if (!wasImported(world, `ban ${range}`)) {
      world.records.set(BANS, range, { reason: "", by: plain(by), at: new Date(at * 1000).getTime() || 0 });
      noteImported(world, `ban ${range}`);
      banned.push(range);
    }
  }
  if (banned.length) report.about(FILE, `banned ${listed(banned)}.`);
}
