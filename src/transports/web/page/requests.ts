import type { RequestPart } from "../../../commands/request-parts.js";
import type { Reply } from "../../../panel-kit/registry.js";
import type { OutputMessage } from "../protocol.js";
import { says } from "./labels.js";

export interface RequestLink {
  /** Gives nothing if the link is down, or the session ends first. */
  ask(part: RequestPart): Promise<OutputMessage | undefined>;
  partLength(): number;
}

export const replyOf = (output: OutputMessage | undefined): Reply<never> =>
  output
    ? { text: output.text, isRefused: !!output.refused }
    : { text: says.noAnswer(), isRefused: true, isUnanswered: true };

/** Carries a panel's requests and their answers, in as many parts as each needs. */
export class Requests {
  /** The server keeps the parts of only one at a time. */
  #last: Promise<unknown> = Promise.resolve();

  constructor(private readonly link: RequestLink) {}

  send<T>(name: string, body: object): Promise<Reply<T>> {
    const reply = this.#last.then(() => this.#exchange<T>(name, JSON.stringify(body)));
    this.#last = reply.catch(() => {});
    return reply;
  }

  async #exchange<T>(name: string, json: string): Promise<Reply<T>> {
    const length = this.link.partLength();
    let output: OutputMessage | undefined;
    for (let at = 0; at < json.length; at += length) {
      output = await this.link.ask({
        name,
        text: json.slice(at, at + length),
        at,
        more: at + length < json.length,
      });
      if (!output || output.refused) return replyOf(output);
    }
    const reply = replyOf(output);
    // An output that is sent again after a break has lost its value.
    if (!output?.result) return { ...reply, isUnanswered: output?.omitted !== undefined };
    let answer = output.result.text;
    while (output.result?.more) {
      output = await this.link.ask({ name, text: "", at: answer.length });
      if (!output?.result) return replyOf(undefined);
      answer += output.result.text;
    }
    return { ...reply, value: JSON.parse(answer) };
  }
}
