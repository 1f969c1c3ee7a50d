import { Option } from "commander";
import type { TelnetOptions, TelnetServer } from "../../transports/telnet/server.js";
import { UserError } from "../../user-error.js";
import { portNumber } from "../values.js";
import type { ServePart } from "./part.js";

interface TelnetFlags {
  readonly port: number;
  readonly tlsPort?: number;
  readonly tlsOnly?: boolean;
}

export const telnetPart: ServePart<TelnetFlags> = {
  addFlags: (command) =>
    command
      .option("--port <n>", "the telnet port", portNumber, 4000)
      .option("--tls-port <n>", "the port for telnet over TLS (default: the telnet port + 2)", portNumber)
      .addOption(new Option("--tls-only", "speak TLS on the telnet port itself").conflicts("tlsPort")),
  async start({ engine, gate, certificate }, { port, tlsPort, tlsOnly, host: address }) {
    if (!certificate && (tlsOnly || tlsPort !== undefined))
      throw new UserError(`--tls-${tlsOnly ? "only" : "port"} needs --tls-cert and --tls-key.`);
    const { serveTelnet } = await import("../../transports/telnet/server.js");
    const open = (options: Omit<TelnetOptions, "address">): Promise<TelnetServer> =>
      serveTelnet(engine, { address, gate, ...options });

    const secure =
      certificate && (await open({ certificate, port: tlsOnly ? port : (tlsPort ?? (port && port + 2)) }));
    const stop = async (): Promise<void> => void (await Promise.all([plain?.close(), secure?.close()]));
    let plain: TelnetServer | undefined;
    try {
      if (!tlsOnly) plain = await open({ port, tlsPort: secure?.port });
    } catch (error) {
      await stop();
      throw error;
    }
    if (plain) console.log(`Listening for telnet on ${address} port ${plain.port}.`);
    if (secure) console.log(`Listening for telnet over TLS on ${address} port ${secure.port}.`);
    return stop;
  },
};
