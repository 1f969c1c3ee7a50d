import { createServer } from "node:http";
import type { Registry } from "prom-client";
import type { Engine } from "../engine/engine.js";
import { prometheusRegistry } from "./prometheus.js";
import { listen } from "./sockets/listen.js";

async function answer(
  engine: Engine,
  registry: Registry,
  path: string,
): Promise<[status: number, body: string]> {
  if (path === "/metrics") return [200, await registry.metrics()];
  if (path !== "/health") return [404, "Try /health or /metrics.\n"];
  return engine.committer.acceptsChanges ? [200, "ok\n"] : [503, "read-only: changes cannot be saved\n"];
}

/** Serves /health and /metrics. They have no login, which is why they have a port of their own. */
export async function serveMonitoring(
  engine: Engine,
  port: number,
  address: string,
): Promise<{ port: number; close(): Promise<void> }> {
  const registry = prometheusRegistry(engine);
  const server = createServer(async ({ url = "" }, response) => {
    const [status, body] = await answer(engine, registry, url.split("?")[0] ?? "");
    response.writeHead(status, { "content-type": registry.contentType }).end(body);
  });
  return {
    port: await listen(server, port, address),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
