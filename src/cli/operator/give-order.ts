import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { builtInExtensions } from "../../host/features.js";
import { holderOf, sendOrder } from "../../host/operator/control.js";
import { carryOut, type Order } from "../../host/operator/orders.js";
import { worldOf, writeNow } from "../../host/saving/saved-world.js";
import { lockFolder, worldFile } from "../../store/data-folder.js";
import { loadWorld } from "../../store/load.js";
import { UserError } from "../../user-error.js";
import { changesOf } from "../../world/changes.js";
import { PLAYER_DATA } from "../../world/player-data.js";

/** A server that is starting or stopping has the lock, but takes no orders. */
const PATIENCE = 20_000;

export function requireWorld(data: string): void {
  if (!existsSync(worldFile(data)))
    throw new UserError(
      `No world is saved in ${data}. Give the same --areas, --data or --config as the server has.`,
    );
}

function carryOutOnFile(data: string, order: Order): string {
  const saved = loadWorld(data, console.error);
  const world = worldOf(saved);
  for (const keeper of builtInExtensions().registry(PLAYER_DATA).all())
    world.registry(PLAYER_DATA).add(keeper.name, keeper);
  let reply = "";
  const transaction = world.journal.transact(() => {
    reply = carryOut(world, Date.now(), order);
  });
  if (transaction.needsSaving) writeNow(data, saved.encoder.encode(changesOf(world, [transaction])).batch);
  return reply;
}

/** Has the server carry out an order if one is running, and else does it here. Resolves with the reply. */
export async function giveOrder(data: string, order: Order): Promise<string> {
  if (order.type !== "add" && order.type !== "invite") requireWorld(data);
  else if (!existsSync(worldFile(data)))
    console.error(`No world was saved in ${data}, so this starts one there.`);
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(100)) {
    const unlock = lockFolder(data);
    try {
      const reply = unlock ? carryOutOnFile(data, order) : await sendOrder(data, order);
      if (reply !== undefined) return reply;
    } finally {
      unlock?.();
    }
  }
  const holder = holderOf(data);
  throw new UserError(
    holder
      ? `The world in ${data} is in use by process ${holder.pid}, which cannot be reached from here. Run this on its machine and in its container, or stop it first.`
      : `The world in ${data} is in use by a process that does not answer. Run this as the server's own user.`,
  );
}
