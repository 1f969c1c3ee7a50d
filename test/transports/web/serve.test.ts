import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { startServe } from "../../../scripts/serve-web.mjs";
import { listen } from "../../../src/transports/sockets/listen.js";
import { folderOf } from "../../support/world.js";
import { dialAs, HALL } from "./site.js";

async function serve(...flags) {
  const server = await startServe("--scratch", "--areas", HALL, ...flags);
  onTestFinished(() => server.stop());
  return server;
}

test("a web port that was asked for and is in use is one line and a failure", async () => {
  const squatter = createServer();
  onTestFinished(() => void squatter.close());
  const port = await listen(squatter, 0, "127.0.0.1");
  const { printed, exited } = await serve("--port", "0", "--web-port", `${port}`);
  expect(await exited).toBe(1);
  expect(printed).toContain(`Port ${port} is already in use on 127.0.0.1.`);
  expect(printed).not.toMatch(/^\s+at /m);
});

// Another program may take a port between its choice and its use.
test("the web client is on the port after telnet's, or on a free one if that is taken", {
  retry: 3,
}, async () => {
  const squatter = createServer();
  onTestFinished(() => void squatter.close());
  const port = await listen(squatter, 0, "127.0.0.1");
  const moved = await serve("--port", `${port - 1}`);
  expect(moved.printed).toContain(`Port ${port} is not free`);
  expect((await fetch(moved.url)).status).toBe(200);
  await moved.stop();
  squatter.close();
  expect((await serve("--port", `${port - 1}`)).url).toBe(`http://127.0.0.1:${port}/`);
});

test.skipIf(spawnSync("openssl", ["version"]).error)(
  "TLS is renewed without a restart (needs openssl)",
  async () => {
    const folder = folderOf();
    const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
    const issue = (servername) => {
      const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=${servername}`;
      execFileSync("openssl", [...request.split(" "), "-out", cert, "-keyout", key], { stdio: "ignore" });
      return { scheme: "wss", servername, ca: readFileSync(cert) };
    };
    const first = issue("first");
    const { protocol, port } = new URL(
      (await serve("--port", "0", "--tls-cert", cert, "--tls-key", key)).url,
    );
    expect(protocol).toBe("https:");
    const ada = await dialAs(port, "guest ada", first);
    const second = issue("second");
    await vi.waitFor(() => dialAs(port, "guest bo", second), { timeout: 30_000, interval: 200 });
    expect(await ada.ask("look")).toContain("Bo is here");
  },
);
