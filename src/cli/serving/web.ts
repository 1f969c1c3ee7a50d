import { UserError } from "../../user-error.js";
import { portNumber, wholeNumber } from "../values.js";
import type { ServePart } from "./part.js";

interface WebFlags {
  readonly port: number;
  readonly web: boolean;
  readonly webPort?: number;
  readonly webHold: number;
  readonly trustProxy?: readonly string[];
  readonly allowOrigin?: readonly string[];
}

const HOLD_SECONDS = 90;
const LAST_PORT = 65_535;

/** For a flag that may be repeated, or given a list with commas. */
const gather = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(/\s*,\s*/)];

function hostInUrl(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "localhost";
  return host.includes(":") ? `[${host}]` : host;
}

export const webPart: ServePart<WebFlags> = {
  addFlags(command) {
    command
      .option("--web-port <n>", "the web client's port (default: the one after the telnet port)", portNumber)
      .option("--no-web", "serve no web client")
      .option(
        "--web-hold <seconds>",
        "keep a browser's player in the world for this long after the link breaks",
        wholeNumber(0, 3600),
        HOLD_SECONDS,
      )
      .option("--trust-proxy <address>", "believe X-Forwarded-For from this address or range", gather)
      .option("--allow-origin <origin>", "let in pages from here, such as https://mud.example.org", gather);
  },
  async start({ engine, gate, certificate }, flags) {
    if (!flags.web) return async () => {};
    const { serveWeb } = await import("../../transports/web/server.js");
    const serveOn = (port: number): ReturnType<typeof serveWeb> =>
      serveWeb(engine, {
        port,
        address: flags.host,
        gate,
        certificate,
        trustedProxies: flags.trustProxy,
        allowedOrigins: flags.allowOrigin,
        holdSeconds: flags.webHold,
      });
    const port = flags.webPort ?? (flags.port === 0 || flags.port === LAST_PORT ? 0 : flags.port + 1);
    const server = await serveOn(port).catch(async (error: unknown) => {
      if (flags.webPort !== undefined || !(error instanceof UserError)) throw error;
      // Nobody asked for that port, so it is no reason to keep telnet players out.
      const elsewhere = await serveOn(0);
      console.log(`Port ${port} is not free, so the web client has another. Choose one with --web-port.`);
      return elsewhere;
    });
    console.log(
      `The web client is at ${certificate ? "https" : "http"}://${hostInUrl(flags.host)}:${server.port}/`,
    );
    return () => server.close();
  },
};
