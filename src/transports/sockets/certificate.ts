import { createPrivateKey, X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { createSecureContext, type SecureContext, type Server } from "node:tls";
import { UserError } from "../../user-error.js";

export interface CertificateOptions {
  readonly certFile: string;
  readonly keyFile: string;
  /** Told of each renewal, and of each one that failed and left the old certificate in use. */
  readonly report?: (message: string, failed: boolean) => void;
  readonly checkEveryMs?: number;
}

interface Pair {
  readonly cert: string;
  readonly key: string;
}

function readPem(file: string, what: string, label: RegExp): string {
  let text: string;
  try {
    text = readFileSync(file, "utf8");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const why = code === "ENOENT" ? "there is no such file" : message;
    throw new UserError(`Cannot read the TLS ${what} ${file}: ${why}.`);
  }
  if (!label.test(text)) throw new UserError(`${file} holds no TLS ${what} in PEM form.`);
  return text;
}

/** The operator's certificate, taken up afresh whenever its files change. Open links are not disturbed. */
export class Certificate {
  #pair: Pair;
  #context: SecureContext;
  #lastProblem = "";
  readonly #servers: Server[] = [];
  readonly #timer: NodeJS.Timeout;

  constructor(private readonly options: CertificateOptions) {
    this.#pair = this.#read();
    this.#context = this.#contextOf(this.#pair);
    // Comparing contents also notices the swapped symbolic links that renewal tools use.
    this.#timer = setInterval(() => this.renew(), options.checkEveryMs ?? 2000).unref();
  }

  get context(): SecureContext {
    return this.#context;
  }

  /** Gives a TLS or HTTPS server this certificate, now and after each renewal. */
  secure<S extends Server>(server: S): S {
    this.#servers.push(server);
    server.setSecureContext(this.#pair);
    return server;
  }

  renew(): void {
    try {
      const pair = this.#read();
      if (pair.cert !== this.#pair.cert || pair.key !== this.#pair.key) {
        this.#context = this.#contextOf(pair);
        this.#pair = pair;
        for (const server of this.#servers) server.setSecureContext(pair);
        this.options.report?.(`Renewed the TLS certificate from ${this.options.certFile}.`, false);
      }
      this.#lastProblem = "";
    } catch (error) {
      const { message } = error as Error;
      if (message !== this.#lastProblem) this.options.report?.(`${message} The old one stays in use.`, true);
      this.#lastProblem = message;
    }
  }

  close(): void {
    clearInterval(this.#timer);
  }

  #read(): Pair {
    const { certFile, keyFile } = this.options;
    const cert = readPem(certFile, "certificate", /BEGIN CERTIFICATE/);
    const key = readPem(keyFile, "key", /BEGIN [A-Z ]*PRIVATE KEY/);
    if (/BEGIN ENCRYPTED|Proc-Type: 4,ENCRYPTED/.test(key))
      throw new UserError(`The TLS key ${keyFile} is locked with a passphrase. Name a copy without one.`);
    return { cert, key };
  }

  #contextOf(pair: Pair): SecureContext {
    const { certFile, keyFile } = this.options;
    try {
      const context = createSecureContext(pair);
      if (new X509Certificate(pair.cert).checkPrivateKey(createPrivateKey(pair.key))) return context;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== "ERR_OSSL_X509_KEY_VALUES_MISMATCH")
        throw new UserError(
          `Cannot use the TLS certificate ${certFile} with the key ${keyFile}: ${message}.`,
        );
    }
    throw new UserError(`The TLS key ${keyFile} does not belong to the certificate ${certFile}.`);
  }
}
