// Shows what a player sends in the scrollback, and keeps it for recall. Only the server says what is secret.

import { spelled } from "../../../panel-kit/dom.js";
import { masked, startLength, wordsBeforeSecret } from "../../../text/secret-starts.js";
import type { Input } from "../protocol.js";
import type { CommandLine } from "./command-line.js";
import type { Log } from "./log.js";
import type { Outgoing } from "./outbox.js";

export interface EchoState {
  readonly isPlaying: boolean;
  /** The server's last word on secrets may not hold by the time that this input arrives. */
  readonly isInDoubt: boolean;
}

export function echo(
  input: Input,
  log: Log,
  field: CommandLine,
  { isPlaying, isInDoubt }: EchoState,
): Outgoing {
  if (input.type === "login") {
    const words = [input.way, ...input.values].join(" ");
    const shown = input.values.length > 1 ? masked(words, 2) : words;
    return { input, echo: log.echo("> ", shown), isSecret: true, judged() {} };
  }
  const { text } = input;
  const { history, prompt, secretStarts } = field;
  // A command that is tapped while an editor is open is no line of the text, and must not look like one.
  const element = log.echo(input.type === "command" && prompt.writing ? "> " : prompt.text, "");
  const label = [...element.childNodes].slice(0, 1);
  const show = (open: number | undefined): void =>
    element.replaceChildren(...label, ...spelled(open === undefined ? text : masked(text, open)));
  const isWithheld = input.type === "line" && (isInDoubt || !isPlaying);
  const open = isWithheld ? 0 : wordsBeforeSecret(secretStarts, text);
  const isRecalled = isPlaying && open === undefined;
  show(open);
  if (isRecalled) history.add(text);
  return {
    input,
    echo: element,
    isSecret: isWithheld || startLength(secretStarts, text) !== undefined,
    judged({ secret, openWords = 0 }) {
      show(secret ? openWords : undefined);
      if (secret) history.remove(text);
      else if (isPlaying && !isRecalled) history.add(text);
    },
  };
}
