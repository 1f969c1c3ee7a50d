import { styled } from "../text/markup.js";
import type { Refusal } from "../validation/check.js";
import type { DataMessage, EventRecord, Output, Prompt } from "./client.js";
import type { Parcel } from "./seat.js";

/** All that a connection is told between the start of one line and its prompt, gathered for one write. */
export class Reply {
  startedAt = 0;
  /** The line that it answers, kept only while someone is recording. */
  line: string | undefined;
  text = "";
  refused = false;
  secret: boolean | undefined;
  #events: EventRecord[] | undefined;
  #data: DataMessage[] | undefined;

  add({ text, records, data }: Parcel): void {
    if (text) this.text = this.text ? `${this.text}\n${text}` : text;
    if (records) this.#events = this.#events?.concat(records) ?? records;
    if (data?.length) this.#data = this.#data?.concat(data) ?? data;
  }

  /** For a refusal that comes from the engine and so is no turn's event. */
  refuse({ message, cause }: Refusal, withEvent: boolean): void {
    this.add({
      text: styled("refusal", message),
      records: withEvent ? [{ type: "refusal", text: message, cause }] : undefined,
    });
    this.refused = true;
  }

  /** Hands over what has been gathered so far. */
  take(prompt?: Prompt): Output {
    const output = {
      text: this.text,
      prompt,
      refused: this.refused,
      secret: this.secret,
      data: this.#data,
      events: this.#events,
    };
    this.text = "";
    this.#data = this.#events = undefined;
    return output;
  }
}
