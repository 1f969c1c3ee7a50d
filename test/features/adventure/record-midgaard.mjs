// Plays a new warrior to level 3 in the imported CircleMUD world, and writes midgaard.transcript. Build first.
// Only the commands and the engine's own words are kept, as that world's text may not be copied.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as mud from "../../../dist/unstable.js";
import { copyWithShop, TRANSCRIPT } from "./midgaard-world.mjs";

const folder = mkdtempSync(join(tmpdir(), "ospec-mud-midgaard-"));
const areas = join(folder, "areas");
const run = (...words) => execFileSync(process.execPath, ["bin/ospec-mud.js", ...words], { stdio: "ignore" });
// The transcript is of the standard ruleset, which an import keeps if it finds it there.
mkdirSync(areas);
run("ruleset", areas);
run("import", "--force", copyWithShop(join(folder, "source")), areas);
const running = await mud.runWorld({ areas });
const player = await running.join("traveller");
const me = player.entity;
const lines = ["# Written by record-midgaard.mjs, which records it afresh."];

const KEPT =
  /^You gain \d+ experience\.|^You are now level \d+\.|^You now have \d+ coins\.|(?<=^You (?:buy|sell) .*) for \d+ coins\.$/;
function note(head, text) {
  const kept = text.split("\n").flatMap((line) => {
    const [found] = KEPT.exec(line) ?? [];
    return found ? [found[0] === " " ? `${line.slice(0, 8).trim()} [...]${found}` : found, "..."] : [];
  });
  lines.push(head, "...", ...kept);
}
const send = async (line) => note(`> ${line}`, (await player.send(line)).text + player.heard().text);
async function wait(seconds) {
  await running.wait(seconds * 1000);
  note(`@wait ${seconds}s`, player.heard().text);
}

const isSafe = (room) =>
  !mud.isDark(room) &&
  !room.blueprint.deadly &&
  ![...room.occupants].some((who) => who.blueprint.temper?.includes("aggressive") && mud.levelOf(who) > 2);

/** Takes one step towards the nearest room that `isGoal`, and says whether it is there already. */
async function approach(isGoal) {
  const routes = new Map([[me.env, undefined]]);
  for (const [room, first] of routes) {
    if (isGoal(room)) {
      if (first?.door && running.world.find(first.door).isClosed) await send(`open ${first.name}`);
      if (first) await send(first.name);
      return !first;
    }
    for (const exit of room.blueprint.exits ?? []) {
      const next = running.world.find(exit.to ?? "");
      const isLocked = exit.door && running.world.find(exit.door).isLocked;
      const isGuarded = [...room.occupants].some((who) =>
        who.blueprint.guards?.some((post) => post.exit === exit.name),
      );
      if (
        next &&
        !routes.has(next) &&
        !isLocked &&
        !isGuarded &&
        isSafe(next) &&
        !/water|air/.test(next.blueprint.terrain)
      )
        routes.set(next, first ?? exit);
    }
  }
  // Night has closed the way, or all the prey is dead for now.
  await wait(300);
  return false;
}

const isPrey = (who) =>
  !who.isPlayer &&
  // The city's guards would take its side.
  mud.alignmentOf(who) <= mud.alignmentOf(me) &&
  mud.levelOf(who) <= mud.levelOf(me) + 1 &&
  mud.vitalOf(who, "hp") < mud.maximumOf(me, "hp") &&
  !mud.isConcealedFrom(me, who);
let hasShopped = false;

await send("class warrior");
for (let step = 0; mud.levelOf(me) < 3 || !hasShopped; step++) {
  if (step > 2000) throw new Error("It never got there.");
  if (mud.foeOf(me)) await wait(10);
  else if (mud.isDark(me.env)) await wait(300);
  else if ([...me.env.contents].some((thing) => mud.isCorpse(thing) && thing.contents.size))
    await send("loot");
  else if (mud.healthOf(me) < 0.8 || mud.vitalOf(me, "moves") < 10) {
    await send("rest");
    await wait(120);
    await send("stand");
  } else if (!hasShopped && mud.coinsOf(me) > 90) {
    hasShopped = await approach((room) => [...room.occupants].some(mud.shopKey.of));
    if (hasShopped)
      for (const line of ["list", "buy dagger", "sell all", "buy #2", "wield sword"]) await send(line);
  } else {
    if (await approach((room) => !mud.isPeaceful(room) && [...room.occupants].some(isPrey)))
      await send(`kill "${mud.addressOf(me, [...me.env.occupants].find(isPrey))}"`);
  }
}
await running.close();
rmSync(folder, { recursive: true });
writeFileSync(TRANSCRIPT, `${lines.join("\n")}\n`);
