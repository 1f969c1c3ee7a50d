import { portNumber } from "../values.js";
import type { ServePart } from "./part.js";

export const monitoringPart: ServePart<{ metricsPort?: number; metricsHost?: string }> = {
  addFlags: (command) =>
    command
      .option("--metrics-port <n>", "serve /health and /metrics on this port", portNumber)
      .option("--metrics-host <address>", "the address for those, whatever --host says", "127.0.0.1"),
  async start({ engine }, { metricsPort, metricsHost = "127.0.0.1" }) {
    if (metricsPort === undefined) return async () => {};
    const { serveMonitoring } = await import("../../transports/monitoring.js");
    const server = await serveMonitoring(engine, metricsPort, metricsHost);
    engine.log.info("server", `Serving /health and /metrics on ${metricsHost} port ${server.port}.`);
    return () => server.close();
  },
};
