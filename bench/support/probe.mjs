// Preloaded into a server under measurement, to tell the benchmark its CPU time and memory.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  process.on("message", ({ collect }) => {
    if (collect) {
      setFlagsFromString("--expose-gc");
      runInNewContext("gc")();
    }
    const { user, system } = process.cpuUsage();
    const { rss, heapUsed } = process.memoryUsage();
    process.send({
      cpuMicros: user + system,
      rssMb: rss / 2 ** 20,
      heapMb: heapUsed / 2 ** 20,
      peakMb: process.resourceUsage().maxRSS / 1024,
    });
  });
  process.on("disconnect", () => process.exit(1));
  process.channel.unref();
}
