import type { Readable, Writable } from "node:stream";
import type { EventRecord, Host, Login, Output } from "../../engine/client.js";
import { clean, plain } from "../../text/markup.js";
import { UserError } from "../../user-error.js";
import { HIGH_BACKLOG } from "../intake.js";
import { LineReader } from "../line-reader.js";

export interface PipedOptions {
  /** Write one line of JSON for each command. */
  readonly json?: boolean;
  /** Show each line after its prompt, as a terminal would. */
  readonly echo?: boolean;
  /** Stop at the first refusal, with exit code 1. */
  readonly strict?: boolean;
}

/** Turns outputs into what is written. `command` is the line being answered, if there is one, and `pending` is how it may be shown. */
interface Format {
  show(output: Output, command: string | undefined, pending: string): string;
  finish(unanswered: string | undefined): string;
}

function textFormat(echo: boolean): Format {
  let atPrompt = false;
  let secret = false;
  return {
    show({ text, prompt }, _, pending) {
      if (!text && !prompt) return "";
      const typed = echo && !secret ? pending : "";
      const shown = `${atPrompt ? `${typed}\n` : ""}${text && `${plain(text)}\n`}${prompt?.text ?? ""}`;
      atPrompt = prompt !== undefined;
      secret = prompt?.secret ?? false;
      return shown;
    },
    finish: () => (atPrompt ? "\n" : ""),
  };
}

/** What happens between two commands is reported with the second. The greeting answers none, and is left out. */
function jsonFormat(): Format {
  let texts: string[] = [];
  let events: EventRecord[] = [];
  let secret = false;
  const report = (
    command: string | undefined,
    { prompt, refused = false, secret: inLine }: Partial<Output>,
  ): string => {
    const text = texts.join("\n");
    const record = {
      command: secret || inLine ? "" : clean(command ?? ""),
      refused,
      text,
      events,
      prompt: prompt?.text,
    };
    texts = [];
    events = [];
    secret = prompt?.secret ?? false;
    return command === undefined ? "" : `${JSON.stringify(record)}\n`;
  };
  return {
    show(output, command) {
      if (output.text) texts.push(plain(output.text));
      events = events.concat(output.events ?? []);
      return output.prompt ? report(command, output) : "";
    },
    finish: (unanswered) => report(unanswered, {}),
  };
}

async function* linesOf(input: Readable, longest: number): AsyncGenerator<string> {
  const lines: string[] = [];
  const reader = new LineReader(longest, (line) => lines.push(line.replace(/^\ufeff/, "")));
  for await (const chunk of input) {
    reader.push(chunk);
    yield* lines.splice(0);
  }
  reader.finish();
  yield* lines;
}

/** Plays a script or another program's output: plain text, and every line answered before it returns. */
export async function playPiped(
  host: Host,
  login: Login,
  { json = false, strict = false, echo = false }: PipedOptions,
  input: Readable,
  output: Writable,
): Promise<number> {
  const format = json ? jsonFormat() : textFormat(echo);
  const unanswered: string[] = [];
  let greeted = false;
  let stopped = false;
  let exitCode = 0;
  let failure: string | undefined;
  let written = Promise.resolve();

  const write = (text: string): void => {
    if (text && output.writable) written = new Promise((done) => output.write(text, () => done()));
  };
  const stop = (): void => {
    stopped = true;
    input.destroy();
  };
  output.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has had all that it wants.
    if (error.code !== "EPIPE") failure ??= `Cannot write the output: ${error.message}`;
    stop();
  });

  const deliver = (reply: Output): void => {
    if (!greeted && reply.refused && !reply.prompt) {
      failure = plain(reply.text);
      return;
    }
    const line = clean(unanswered[0] ?? "");
    const pending = echo && greeted && (reply.secret ?? connection.holdsSecret?.(line)) ? "" : line;
    write(format.show(reply, greeted && reply.prompt ? unanswered.shift() : undefined, pending));
    greeted ||= reply.prompt !== undefined;
    if (!strict || !reply.refused) return;
    exitCode = 1;
    stop();
  };
  const connection = host.connect(
    { address: "local", wantsEvents: json, echoes: echo, deliver, close: stop },
    login,
  );

  // The timer of a script that waits would not keep the process alive.
  const awake = setInterval(() => {}, 60_000);
  try {
    for await (const line of linesOf(input, host.lineLength)) {
      if (stopped) break;
      unanswered.push(line);
      connection.input(line);
      if (strict || connection.backlog >= HIGH_BACKLOG) await connection.idle();
      if (output.writableNeedDrain) await written;
    }
  } catch (error) {
    if (!stopped) failure = `Cannot read the input: ${(error as Error).message}`;
  }
  await connection.idle();
  clearInterval(awake);
  if (greeted) write(format.finish(unanswered[0]));
  connection.disconnect();
  await written;
  if (failure) throw new UserError(failure);
  return exitCode;
}
