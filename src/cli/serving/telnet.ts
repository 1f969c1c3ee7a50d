import { portNumber } from "../values.js";
import type { ServePart } from "./part.js";

export const telnetPart: ServePart<{ port: number }> = {
  addFlags: (command) => command.option("--port <n>", "the telnet port", portNumber, 4000),
  async start(serving, { port, host, scratch, rateLimit }) {
    const { serveTelnet } = await import("../../transports/telnet/server.js");
    const { Gate } = await import("../../transports/sockets/gate.js");
    serving.gate = new Gate(
      scratch || rateLimit === false ? { connections: Infinity, connectionsPerAddress: Infinity } : {},
    );
    const server = await serveTelnet(serving.engine, { port, address: host, gate: serving.gate });
    serving.telnetPort = server.port;
    console.log(`Listening for telnet on ${host} port ${server.port}.`);
    return () => server.close();
  },
};
