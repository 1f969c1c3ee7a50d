import type { Engine } from "../engine.js";
import { BOUNDS, type Histogram } from "./histogram.js";

const family = (name: string, type: string, help: string, samples: readonly string[]): string =>
  [`# HELP ${name} ${help}`, `# TYPE ${name} ${type}`, ...samples.map((sample) => name + sample), ""].join(
    "\n",
  );

const gauge = (name: string, help: string, value: number): string =>
  family(name, "gauge", help, [` ${value}`]);
const counter = (name: string, help: string, value: number): string =>
  family(name, "counter", help, [` ${value}`]);

function histogram(name: string, help: string, { buckets, sum, count }: Histogram): string {
  let within = 0;
  const cumulative = BOUNDS.map((bound, at) => {
    within += buckets[at] ?? 0;
    return `_bucket{le="${bound === Infinity ? "+Inf" : bound / 1000}"} ${within}`;
  });
  return family(name, "histogram", help, [...cumulative, `_sum ${sum / 1000}`, `_count ${count}`]);
}

/** The engine's figures in Prometheus's text format. */
export function prometheusText({
  meter,
  world,
  sessions,
  committer,
  playerCount,
  startedAt,
}: Engine): string {
  const { user, system } = process.cpuUsage();
  return [
    gauge("ospec_mud_players", "Players who are logged in.", playerCount),
    gauge("ospec_mud_connections", "Open connections, logged in or not.", sessions.size),
    gauge("ospec_mud_entities", "Rooms, doors, things and characters.", world.size),
    gauge("ospec_mud_read_only", "1 while changes cannot be saved.", Number(!committer.acceptsChanges)),
    counter("ospec_mud_commands_total", "Lines answered.", meter.commands.count),
    counter("ospec_mud_commit_failures_total", "Commits that failed and were undone.", meter.failedCommits),
    histogram(
      "ospec_mud_command_latency_seconds",
      "From taking a line up to sending its reply.",
      meter.commands,
    ),
    histogram("ospec_mud_commit_seconds", "Time to write one commit.", meter.commits),
    histogram(
      "ospec_mud_event_loop_delay_seconds",
      "Lateness of a timer sampled ten times a second.",
      meter.loopDelay,
    ),
    gauge("process_resident_memory_bytes", "Resident memory.", process.memoryUsage.rss()),
    counter("process_cpu_seconds_total", "User and system CPU time.", (user + system) / 1e6),
    gauge("process_start_time_seconds", "When the world was opened, in Unix time.", startedAt / 1000),
  ].join("");
}
