// Imported only when monitoring is on, as prom-client is slow to load.
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Engine } from "../engine/engine.js";
import type { Timings } from "../engine/metrics/timings.js";

/** Upper bounds, in seconds. */
const BUCKETS = [
  0.00005, 0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10,
];

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The engine's figures for Prometheus. Its histograms count from this call on. */
export function prometheusRegistry(engine: Engine): Registry {
  const { meter, world, sessions, committer } = engine;
  const registry = new Registry();
  const registers = [registry];

  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  const counter = (name: string, help: string, read: () => number): Counter =>
    new Counter({
      name,
      help,
      registers,
      collect() {
        this.reset();
        this.inc(read());
      },
    });
  const histogram = (name: string, help: string, timings: Timings): void => {
    const metric = new Histogram({ name, help, registers, buckets: BUCKETS });
    timings.listeners.add((milliseconds) => metric.observe(milliseconds / 1000));
  };

  gauge("ospec_mud_players", "Players who are logged in.", () => engine.playerCount);
  gauge("ospec_mud_connections", "Open connections, logged in or not.", () => sessions.size);
  gauge("ospec_mud_entities", "Rooms, doors, things and characters.", () => world.size);
  gauge("ospec_mud_read_only", "1 while changes cannot be saved.", () => Number(!committer.acceptsChanges));
  counter("ospec_mud_commands_total", "Lines answered.", () => meter.commands.count);
  counter(
    "ospec_mud_commit_failures_total",
    "Commits that failed and were undone.",
    () => meter.failedCommits,
  );
  histogram(
    "ospec_mud_command_latency_seconds",
    "From taking a line up to sending its reply.",
    meter.commands,
  );
  histogram("ospec_mud_commit_seconds", "Time to write one commit.", meter.commits);
  histogram(
    "ospec_mud_event_loop_delay_seconds",
    "Lateness of a timer sampled ten times a second.",
    meter.loopDelay,
  );
  gauge("process_resident_memory_bytes", "Resident memory.", () => process.memoryUsage.rss());
  counter("process_cpu_seconds_total", "User and system CPU time.", cpuSeconds);
  gauge(
    "process_start_time_seconds",
    "When the world was opened, in Unix time.",
    () => engine.startedAt / 1000,
  );
  return registry;
}
