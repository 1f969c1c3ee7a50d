import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

// Reading extra certificates slows every start of Node, which would flatter the ratio.
const { NODE_EXTRA_CA_CERTS, ...env } = process.env;

/** Milliseconds from starting Node with `args` to its first prompt, or else to its end. */
export async function timeOf(args, untilPrompt) {
  const start = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ["pipe", "pipe", "inherit"] });
  let [text, prompted] = ["", undefined];
  child.stdout.on("data", (chunk) => {
    text += chunk;
    if (!text.includes("here> ")) return;
    prompted ??= performance.now();
    child.stdin.end();
  });
  await once(child, "exit");
  if (untilPrompt && !prompted) throw new Error(`There was no prompt: ${text}`);
  return (prompted ?? performance.now()) - start;
}

/** Has a player look again and again, and gives their longest wait and the 99th percentile, in milliseconds. */
export async function worstWait(player, isOver) {
  const waits = [];
  for (; !isOver(); await sleep(20)) {
    const began = performance.now();
    await player.send("look");
    waits.push(performance.now() - began);
  }
  waits.sort((a, b) => a - b);
  return { worst: waits.at(-1), p99: waits[Math.floor(waits.length * 0.99)] };
}
