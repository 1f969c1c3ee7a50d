import type { DataMessage } from "../commands/feed.js";
import { styled } from "../text/markup.js";
import type { Refusal } from "../validation/check.js";
import type { EventRecord, Output, Prompt } from "./client.js";
import type { PendingOutput } from "./recipient.js";

const NONE: readonly never[] = [];

/** All that a connection is told between the start of one line and its prompt, gathered for one write. */
export class Reply {
  startedAt = 0;
  /** The line that it answers, kept only while someone is recording. */
  line: string | undefined;
  text = "";
  refused = false;
  secret: boolean | undefined;
  openWords: number | undefined;
  #events: EventRecord[] | undefined;
  #data: DataMessage[] | undefined;

  #states: Map<string, DataMessage> | undefined;
  #dataSize = 0;
  #taken = 0;

  /** The characters that wait to be sent, leaving out states, which cannot pile up. */
  get heldSize(): number {
    return this.text.length + this.#dataSize;
  }

  get hasStates(): boolean {
    return this.#states !== undefined;
  }

  get totalSize(): number {
    return this.#taken + this.heldSize;
  }

  add({ text, records, data, states }: PendingOutput): void {
    if (text) this.text = this.text ? `${this.text}\n${text}` : text;
    for (const record of records ?? NONE) if (!this.#events?.push(record)) this.#events = [record];
    for (const message of data ?? NONE) {
      if (!this.#data?.push(message)) this.#data = [message];
      this.#dataSize += JSON.stringify(message).length;
    }
    for (const message of states ?? NONE) this.#states = (this.#states ?? new Map()).set(message[0], message);
  }

  /** For a refusal that comes from the engine and so is no turn's event. */
  refuse({ message, cause }: Refusal, withEvent: boolean): void {
    this.add({
      text: styled("refusal", message),
      records: withEvent ? [{ type: "refusal", text: message, cause }] : undefined,
    });
    this.refused = true;
  }

  /** Hands over a long reply's text so far. Its states wait for the rest, since a later one may replace them. */
  takePart(): Output {
    const states = this.#states;
    this.#states = undefined;
    const output = this.take();
    this.#states = states;
    return output;
  }

  /** Hands over all that has been gathered. */
  take(prompt?: Prompt): Output {
    const output = {
      text: this.text,
      prompt,
      refused: this.refused,
      secret: this.secret,
      openWords: this.openWords,
      data: this.#states ? [...(this.#data ?? []), ...this.#states.values()] : this.#data,
      events: this.#events,
    };
    this.#taken += this.heldSize;
    this.text = "";
    this.#dataSize = 0;
    this.#data = this.#events = this.#states = undefined;
    return output;
  }
}
