import type { RequestPart } from "../../../commands/request-parts.js";
import { button } from "../../../panel-kit/buttons.js";
import { make } from "../../../panel-kit/dom.js";
import type { Credentials, Input, InputMessage, OutputMessage, Welcome } from "../protocol.js";
import { says } from "./labels.js";

/** An input, and where the scrollback shows it. */
export interface Outgoing {
  readonly input: Input;
  readonly echo: HTMLElement;
  /** It may hold a password or lead to a question for one, so no button may keep it. */
  readonly isSecret: boolean;
  /** Takes the server's word on whether it was secret. */
  judged(verdict: OutputMessage): void;
}

export interface OutboxListener {
  transmit(message: InputMessage): void;
  /** The player has asked for an input to be sent again. */
  retry(input: Input): void;
}

/** Hears of an input's reply, or of nothing if there will be none. */
type OnReply = (reply: OutputMessage | undefined) => void;

interface Pending {
  readonly message: InputMessage & { readonly id: number };
  readonly outgoing?: Outgoing;
  readonly onReply?: OnReply;
}

/** Numbers each input and keeps it until it is answered, so that it is delivered once or is shown as not sent. */
export class Outbox {
  #count = 0;
  #pending: Pending[] = [];

  constructor(private readonly listener: OutboxListener) {}

  get size(): number {
    return this.#pending.filter(({ message }) => message.type !== "request").length;
  }

  /** A line that is sent now may arrive at a password prompt that the page has not yet seen. */
  get mayLeadToSecret(): boolean {
    return this.#pending.some(({ outgoing }) => outgoing?.isSecret);
  }

  send(outgoing: Outgoing, onReply?: OnReply): void {
    outgoing.echo.classList.add("pending");
    outgoing.echo.dataset.sending = says.sending();
    this.#add(outgoing.input, outgoing, onReply);
  }

  /** A panel's request, which the scrollback does not show. */
  ask(part: RequestPart, onReply: OnReply): void {
    this.#add({ ...part, type: "request" }, undefined, onReply);
  }

  /** A login that the page makes by itself, and does not show. */
  sendAutomatic(credentials: Credentials): void {
    this.#add({ ...credentials, type: "login", automatic: true });
  }

  answered(id: number, reply: OutputMessage): void {
    while (this.#pending[0] && this.#pending[0].message.id <= id) {
      const { message, outgoing, onReply } = this.#pending[0];
      this.#pending.shift();
      outgoing?.echo.classList.remove("pending");
      if (message.id === id && reply.secret !== undefined) outgoing?.judged(reply);
      onReply?.(message.id === id ? reply : undefined);
    }
  }

  /** The same session says which lines reached it. A new one cannot know what became of them. */
  reconnected({ resumed, received }: Welcome): void {
    if (!resumed) this.giveUp();
    for (const { message } of this.#pending) if (message.id > received) this.listener.transmit(message);
  }

  giveUp(): void {
    for (const { outgoing, onReply } of this.#pending.splice(0)) {
      if (outgoing) this.markUnsent(outgoing, says.noAnswer());
      onReply?.(undefined);
    }
  }

  /** Its button sends it as what it was, so a typed line of a letter does not come back as a command. */
  markUnsent({ input, echo, isSecret }: Outgoing, why: string): void {
    const retry = (): void => {
      again.remove();
      this.listener.retry(input);
    };
    const again = button(retry, { class: "again" }, says.sendAgain());
    echo.classList.remove("pending");
    echo.classList.add("unsent");
    echo.removeAttribute("aria-live");
    echo.append(" ", make("strong", {}, why), ...(isSecret ? [] : [" ", again]));
  }

  #add(unnumbered: InputMessage, outgoing?: Outgoing, onReply?: OnReply): void {
    const message = { ...unnumbered, id: ++this.#count };
    this.#pending.push({ message, outgoing, onReply });
    this.listener.transmit(message);
  }
}
