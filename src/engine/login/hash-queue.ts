import { subscriber } from "../subscriber.js";

/** Half of Node's pool of threads, which compression and files share. */
const AT_ONCE = 2;

let total = 0;
/** How many hashes each address has, running or waiting. */
const counts = new Map<string, number>();
/** The address whose turn is next comes first. */
const waiting = new Map<string, (() => void)[]>();

/** An address may have no more hashes in progress than there are places left, so none can take them all. */
export const hasRoomToHash = (address: string, places: number): boolean =>
  (counts.get(subscriber(address)) ?? 0) < places - total;

function count(key: string, change: number): void {
  const own = (counts.get(key) ?? 0) + change;
  total += change;
  if (own) counts.set(key, own);
  else counts.delete(key);
}

function startNext(): void {
  const [next] = waiting;
  if (!next) return;
  const [key, queue] = next;
  waiting.delete(key);
  queue.shift()?.();
  if (queue.length) waiting.set(key, queue);
}

/** Runs a hash when its turn comes. Addresses take turns, so a long queue from one delays no other. */
export async function queueHash<T>(address: string, hash: () => Promise<T>): Promise<T> {
  const key = subscriber(address);
  count(key, 1);
  if (total > AT_ONCE)
    await new Promise<void>((start) => {
      if (!waiting.get(key)?.push(start)) waiting.set(key, [start]);
    });
  try {
    return await hash();
  } finally {
    count(key, -1);
    startNext();
  }
}
