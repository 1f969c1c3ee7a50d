import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { hasModules } from "../../areas/files.js";
import { builtInExtensions } from "../../host/engine.js";
import { worldOf, writeNow } from "../../host/saving/saved-world.js";
import { worldFile } from "../../store/data-folder.js";
import { inspect, loadWorld } from "../../store/load.js";
import { claimFolder } from "../../store/new-world.js";
import { firstValue } from "../../store/sqlite.js";
import { UserError } from "../../user-error.js";
import { changesOf } from "../../world/changes.js";
import { PLAYER_DATA, type PlayerData } from "../../world/player-data.js";
import { holderOf, sendOrder } from "./control.js";
import { carryOut, type Order } from "./orders.js";

/** A server that is starting or stopping has the lock, but takes no orders. */
const PATIENCE = 20_000;

export function requireWorld(data: string): void {
  if (!existsSync(worldFile(data)))
    throw new UserError(
      `No world is saved in ${data}. Give the same --areas, --data or --config as the server has.`,
    );
}

/** The orders that reach what a world's modules keep about a player. */
const ABOUT_PLAYER_DATA: readonly Order["type"][] = ["rename", "delete", "export"];

async function carryOutOnFile(data: string, order: Order, areas: string | undefined): Promise<string> {
  const saved = loadWorld(data, console.error);
  const world = worldOf(saved);
  const carryOutWith = (keepers: readonly PlayerData[]): string => {
    for (const keeper of keepers) world.registry(PLAYER_DATA).add(keeper.name, keeper);
    let reply = "";
    const transaction = world.journal.transact(() => {
      reply = carryOut(world, Date.now(), order);
    });
    if (transaction.needsSaving) writeNow(data, saved.encoder.encode(changesOf(world, [transaction])).batch);
    return reply;
  };
  const folder =
    areas ??
    inspect(worldFile(data), (database) =>
      firstValue(database, "SELECT value FROM meta WHERE key = 'areas'"),
    );
  if (!ABOUT_PLAYER_DATA.includes(order.type) || typeof folder !== "string" || !hasModules(folder))
    return carryOutWith(builtInExtensions().registry(PLAYER_DATA).all());
  const { withModules } = await import("../../host/read-areas.js");
  return withModules(folder, (extended, failures) => {
    if (failures.length)
      throw new UserError(
        `Nothing was done, since a module that may keep players' data does not load. Mend it, or start its name with "_".\n${failures.join("\n")}`,
      );
    return carryOutWith(extended.registry(PLAYER_DATA).all());
  });
}

/** Has the server carry out an order if one is running, and else does it here. Resolves with the reply. */
export async function giveOrder(data: string, order: Order, areas?: string): Promise<string> {
  if (order.type !== "add" && order.type !== "invite") requireWorld(data);
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(100)) {
    const claim = claimFolder(data);
    try {
      const reply = await (claim ? carryOutOnFile(data, order, areas) : sendOrder(data, order));
      if (claim?.discard) console.error(`No world was saved in ${data}, so this starts one there.`);
      if (reply !== undefined) return reply;
    } catch (error) {
      claim?.discard?.();
      throw error;
    } finally {
      claim?.unlock();
    }
  }
  const holder = holderOf(data);
  throw new UserError(
    holder
      ? `The world in ${data} is in use by process ${holder.pid}, which cannot be reached from here. Run this on its machine and in its container, or stop it first.`
      : `The world in ${data} is in use by a process that does not answer. Run this as the server's own user.`,
  );
}
