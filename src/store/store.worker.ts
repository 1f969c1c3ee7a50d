// The thread that waits for the disk.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { backUp } from "./backups.js";
import { worldFile } from "./data-folder.js";
import { binding, codeOf } from "./sqlite.js";
import type { Job, Reply } from "./sqlite-store.js";
import { Writer } from "./writer.js";

const { data, fsync } = workerData as { data: string; fsync: boolean };
const port = parentPort as MessagePort;
let writer: Writer | undefined;

// Loaded now, in case there is time before the first job.
binding();

function perform(job: Job): string | undefined {
  if (job.type === "backup") return backUp(data, job.occasion);
  writer ??= new Writer(worldFile(data), fsync);
  if (job.type === "write") writer.write(job.batch, job.areas);
  else if (job.type === "probe") writer.probe();
  else writer.close();
  return undefined;
}

port.on("message", (job: Job) => {
  let reply: Reply;
  try {
    reply = { result: perform(job) };
  } catch (error) {
    reply = { fault: `${(error as Error).message} ${codeOf(error)}`.trim() };
  }
  port.postMessage(reply);
});
