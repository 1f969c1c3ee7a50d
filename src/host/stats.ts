import { defineModule, type Module } from "../commands/module.js";
import type { Engine } from "../engine/engine.js";
import type { Timings } from "../engine/metrics/timings.js";
import { defineCommand } from "../parser/command.js";
import { tally } from "../text/grammar.js";

const spread = (timings: Timings): string =>
  timings.count
    ? `half within ${timings.percentile(50)} ms, 99% within ${timings.percentile(99)} ms`
    : "none timed yet";

function report(
  { meter, world, sessions, committer, options, playerCount, startedAt }: Engine,
  now: number,
): string {
  const minutes = Math.floor((now - startedAt) / 60_000);
  const disk = !options.store ? "nothing is saved" : committer.acceptsChanges ? "writing works" : "READ-ONLY";
  return [
    `Uptime: ${Math.floor(minutes / 60)} h ${minutes % 60} min`,
    `Players: ${playerCount}, on ${tally(sessions.size, "connection")}`,
    `Entities: ${world.size}`,
    `Commands: ${meter.commands.count}; latency ${spread(meter.commands)}`,
    `Commits: ${meter.commits.count}, and ${meter.failedCommits} failed; ${spread(meter.commits)}; ${disk}`,
    `Event-loop delay: ${spread(meter.loopDelay)}`,
    `Memory: ${Math.round(process.memoryUsage.rss() / 2 ** 20)} MB`,
  ].join("\n");
}

export const metricsModule = (engine: Engine): Module =>
  defineModule({
    name: "metrics",
    setup(api) {
      api.onStart(() => api.onUnload(engine.meter.watchLoop()));
      api.verb(
        defineCommand({
          verb: "stats",
          summary: "Show how the server has been doing since it started.",
          group: "Running the world",
          role: "admin",
          unlogged: true,
          perform: (turn) => turn.tell(report(engine, turn.now)),
        }),
      );
    },
  });
