import { createServer } from "node:http";
import type { Engine } from "../engine/engine.js";
import { prometheusText } from "../engine/metrics/prometheus.js";
import { listen } from "./sockets/listen.js";

function answer(engine: Engine, path: string): [status: number, body: string] {
  if (path === "/metrics") return [200, prometheusText(engine)];
  if (path !== "/health") return [404, "Try /health or /metrics.\n"];
  return engine.committer.acceptsChanges ? [200, "ok\n"] : [503, "read-only: changes cannot be saved\n"];
}

/** Serves /health and /metrics. They have no login, which is why they have a port of their own. */
export async function serveMonitoring(
  engine: Engine,
  port: number,
  address: string,
): Promise<{ port: number; close(): Promise<void> }> {
  const server = createServer(({ url = "" }, response) => {
    const [status, body] = answer(engine, url.split("?")[0] ?? "");
    response.writeHead(status, { "content-type": "text/plain; version=0.0.4; charset=utf-8" }).end(body);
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
