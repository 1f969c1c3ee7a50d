// What a telnet link costs for the options that it does not use.
import { createHook } from "node:async_hooks";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect } from "node:net";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const LINKS = 100;
const [IAC, DO, DONT, MCCP2, GMCP] = [255, 253, 254, 86, 201];

/** The transport is not part of the package's API, so it is bundled here, to be watched from inside its process. */
async function loadServer() {
  const outfile = `${ROOT}dist/bench-${process.pid}.js`;
  const contents = `
    export { serveTelnet } from "./src/transports/telnet/server.ts";
    export { Gate } from "./src/transports/sockets/gate.ts";
    export { readAreas } from "./src/host/read-areas.ts";
    export { createEngine } from "./src/host/engine.ts";
    export { freshWorld } from "./src/engine/fresh-world.ts";`;
  await build({
    stdin: { contents, resolveDir: ROOT },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  return import(outfile).finally(() => rmSync(outfile));
}

/** Logs everyone in with one answer to one option, has each speak once, and counts what the server made. */
async function countFor({ serveTelnet, Gate, readAreas, createEngine, freshWorld }, answer, option) {
  const engine = createEngine({
    world: freshWorld(readAreas(`${ROOT}areas`).definitions),
    scratch: true,
    rateLimit: false,
  });
  const gate = new Gate({ connectionsPerAddress: Infinity });
  const server = await serveTelnet(engine, { port: 0, address: "127.0.0.1", gate });
  const made = { zlib: 0, json: 0 };
  const hook = createHook({ init: (_, type) => (made.zlib += Number(type === "ZLIB")) }).enable();
  const { stringify } = JSON;
  JSON.stringify = (...values) => {
    made.json++;
    return stringify(...values);
  };
  const sockets = Array.from({ length: LINKS }, (_, index) => {
    const name = `bench${String.fromCharCode(97 + Math.floor(index / 26), 97 + (index % 26))}`;
    const socket = connect(server.port, "127.0.0.1").resume();
    socket.write(Buffer.of(IAC, answer, option));
    socket.write(`guest ${name}\r\n`);
    return socket;
  });
  for (const deadline = Date.now() + 30_000; engine.playerCount < LINKS; await new Promise(setImmediate))
    if (Date.now() > deadline) throw new Error("Not every client logged in.");
  await Promise.all(sockets.map((socket) => once(socket.end("say hello\r\n"), "close")));
  JSON.stringify = stringify;
  hook.disable();
  await engine.stop();
  await server.close();
  return made;
}

export default async function measure() {
  const parts = await loadServer();
  const row = async (work, what, option) => {
    const refused = (await countFor(parts, DONT, option))[what];
    const agreed = (await countFor(parts, DO, option))[what];
    return {
      work,
      figure: `${refused}, against ${agreed} if they agree`,
      target: "0",
      met: refused === 0 && agreed >= LINKS,
    };
  };
  return [
    await row(`zlib streams for ${LINKS} links that refuse MCCP2`, "zlib", MCCP2),
    await row(`values serialised for ${LINKS} talking players who refuse GMCP`, "json", GMCP),
  ];
}
