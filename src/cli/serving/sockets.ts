import type { Certificate } from "../../transports/sockets/certificate.js";
import { SOCKET_LIMITS } from "../../transports/sockets/limits.js";
import { UserError } from "../../user-error.js";
import { wholeNumber } from "../values.js";
import type { ServePart, Serving } from "./part.js";

declare module "./part.js" {
  interface Serving {
    certificate?: Certificate;
  }
}

interface SocketFlags {
  readonly maxConnections?: number;
  readonly maxConnectionsPerAddress?: number;
  readonly maxWaitingOutput: number;
  readonly maxNegotiation: number;
  readonly keepalive: number;
  readonly tlsCert?: string;
  readonly tlsKey?: string;
}

const KB = 1024;
/** Linux takes no longer delay. */
const LONGEST_KEEPALIVE = 32_767;

async function loadCertificate(
  { engine: { log } }: Serving,
  certFile?: string,
  keyFile?: string,
): Promise<Certificate | undefined> {
  if (certFile === undefined && keyFile === undefined) return undefined;
  if (certFile === undefined || keyFile === undefined)
    throw new UserError("TLS needs both --tls-cert and --tls-key.");
  const { Certificate } = await import("../../transports/sockets/certificate.js");
  return new Certificate({
    certFile,
    keyFile,
    report: (message, failed) => log[failed ? "warn" : "info"]("tls", message),
  });
}

/** Listens on nothing itself: it makes the gate and the certificate that the listeners share. */
export const socketsPart: ServePart<SocketFlags> = {
  addFlags(command) {
    const { connections, connectionsPerAddress, waitingOutput, negotiation, keepaliveSeconds } =
      SOCKET_LIMITS;
    const positive = wholeNumber(1);
    command
      .option("--tls-cert <file>", "a certificate chain in PEM form, read again whenever it changes")
      .option("--tls-key <file>", "the certificate's private key")
      .option("--max-connections <n>", `the most open connections (default: ${connections})`, positive)
      .option(
        "--max-connections-per-address <n>",
        `the most from one address (default: ${connectionsPerAddress})`,
        positive,
      )
      .option(
        "--max-waiting-output <kB>",
        "drop a client with this much output unread",
        positive,
        waitingOutput / KB,
      )
      .option(
        "--max-negotiation <kB>",
        "drop a client that negotiates this much in a minute",
        positive,
        negotiation / KB,
      )
      .option(
        "--keepalive <seconds>",
        "probe a link after this much silence",
        wholeNumber(1, LONGEST_KEEPALIVE),
        keepaliveSeconds,
      );
  },
  async start(serving, flags) {
    const { Gate } = await import("../../transports/sockets/gate.js");
    const lifted = flags.scratch || flags.rateLimit === false;
    serving.gate = new Gate({
      connections: flags.maxConnections ?? (lifted ? Infinity : SOCKET_LIMITS.connections),
      connectionsPerAddress:
        flags.maxConnectionsPerAddress ?? (lifted ? Infinity : SOCKET_LIMITS.connectionsPerAddress),
      waitingOutput: flags.maxWaitingOutput * KB,
      negotiation: flags.maxNegotiation * KB,
      keepaliveSeconds: flags.keepalive,
    });
    serving.certificate = await loadCertificate(serving, flags.tlsCert, flags.tlsKey);
    return async () => serving.certificate?.close();
  },
};
