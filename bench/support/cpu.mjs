// CPU time in milliseconds, which other work on the machine disturbs less than it does the time of day.
// Only Linux tells that of another process, so elsewhere the time of day stands in.
import { existsSync, readFileSync } from "node:fs";

const HAS_PROC = existsSync("/proc/self/schedstat");
const MS_IN_A_TICK = 10;

/** Of a process's main thread, up to when it last waited. */
export const mainThreadCpuMs = (pid) =>
  HAS_PROC ? Number(readFileSync(`/proc/${pid}/schedstat`, "latin1").split(" ")[0]) / 1e6 : performance.now();

/** Of all the child processes that have ended. */
export function childrenCpuMs() {
  if (!HAS_PROC) return performance.now();
  const [user, system] = readFileSync("/proc/self/stat", "latin1").split(") ")[1].split(" ").slice(13, 15);
  return (Number(user) + Number(system)) * MS_IN_A_TICK;
}
