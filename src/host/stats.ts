import { defineModule, type Module } from "../commands/module.js";
import type { Engine } from "../engine/engine.js";
import type { Timings } from "../engine/metrics/timings.js";
import { defineCommand } from "../parser/command.js";
import { ofServer } from "./messages.js";

const spread = (timings: Timings): string =>
  ofServer.spread({ count: timings.count, median: timings.percentile(50), slowest: timings.percentile(99) });

function report(
  { meter, world, sessions, committer, options, playerCount, startedAt }: Engine,
  now: number,
): string {
  const minutes = Math.floor((now - startedAt) / 60_000);
  const disk = { isSaved: options.store !== undefined, isWritable: committer.acceptsChanges };
  return [
    ofServer.uptime({ hours: Math.floor(minutes / 60), minutes: minutes % 60 }),
    ofServer.players({ players: playerCount, count: sessions.size }),
    ofServer.entities({ count: world.size }),
    ofServer.commands({ count: meter.commands.count, spread: spread(meter.commands) }),
    ofServer.commits({
      count: meter.commits.count,
      failed: meter.failedCommits,
      spread: spread(meter.commits),
      ...disk,
    }),
    ofServer.loopDelay({ spread: spread(meter.loopDelay) }),
    ofServer.memory({ megabytes: Math.round(process.memoryUsage.rss() / 2 ** 20) }),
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
