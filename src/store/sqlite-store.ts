import { Worker } from "node:worker_threads";
import { packageFile } from "../package-files.js";
import type { ChangeSet } from "../world/changes.js";
import type { AreaFolder } from "./area-copies.js";
import type { Occasion } from "./backups.js";
import type { Batch, Encoder } from "./encoder.js";

export type Job =
  | { readonly type: "write"; readonly batch: Batch; readonly areas: AreaFolder | undefined }
  | { readonly type: "backup"; readonly occasion: Occasion }
  | { readonly type: "probe" | "close" };

export interface Reply {
  readonly result?: string;
  readonly fault?: string;
}

export interface StoreOptions {
  readonly data: string;
  /** Whether a commit waits until it would survive a power cut. */
  readonly fsync: boolean;
  readonly encoder: Encoder;
  listAreas(): AreaFolder | undefined;
  unlock(): void;
}

/** Hands commits to a thread of its own, which starts when it is first needed and again if it dies. */
export class SqliteStore {
  #worker: Worker | undefined;
  /** Jobs are answered in order. */
  readonly #waiting: ((reply: Reply) => void)[] = [];

  constructor(private readonly options: StoreOptions) {}

  /** Starts the thread ahead of need. It touches no file until it is given a job. */
  warmUp(): void {
    this.#worker ??= this.#start();
    this.#worker.unref();
  }

  async commit(changes: ChangeSet): Promise<void> {
    const { batch, confirm } = this.options.encoder.encode(changes);
    await this.#ask({ type: "write", batch, areas: changes.definitions && this.options.listAreas() });
    confirm();
  }

  async probe(): Promise<void> {
    await this.#ask({ type: "probe" });
  }

  /** Resolves with the path of the backup. */
  async backUp(occasion: Occasion): Promise<string> {
    return (await this.#ask({ type: "backup", occasion })) as string;
  }

  async close(): Promise<void> {
    // Whatever was confirmed is safe in the log, so a failure here loses nothing.
    if (this.#worker) await this.#ask({ type: "close" }).catch(() => {});
    await this.#worker?.terminate();
    this.options.unlock();
  }

  #ask(job: Job): Promise<string | undefined> {
    this.#worker ??= this.#start();
    this.#worker.postMessage(job);
    this.#worker.ref();
    return new Promise((resolve, reject) =>
      this.#waiting.push(({ result, fault }) =>
        fault === undefined ? resolve(result) : reject(new Error(fault)),
      ),
    );
  }

  #start(): Worker {
    const { data, fsync } = this.options;
    const worker = new Worker(packageFile("dist/store.worker.js"), {
      workerData: { data, fsync },
      execArgv: [],
    });
    let fault = "The thread that writes has stopped.";
    return worker
      .on("message", (reply: Reply) => {
        this.#waiting.shift()?.(reply);
        if (!this.#waiting.length) worker.unref();
      })
      .on("error", (error) => {
        fault = error.message;
      })
      .on("exit", () => {
        this.#worker = undefined;
        for (const settle of this.#waiting.splice(0)) settle({ fault });
      });
  }
}
