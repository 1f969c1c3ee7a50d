import type { ActorEvent, GameEvent } from "../actions/events.js";
import { isMissedBy } from "../actions/events.js";
import { withCommandLinks } from "../commands/quoted.js";
import { type Markup, plain } from "../text/markup.js";
import { mayBeTold } from "../world/bounds.js";
import type { Viewer } from "../world/details.js";
import { Entity } from "../world/entity.js";
import { canSee, eyesOf, isBlind, isObscured } from "../world/sight.js";
import { TooLarge } from "../world/work.js";
import type { EventRecord } from "./client.js";
import { says } from "./login/messages.js";
import { type PendingOutput, RECIPIENT, type Recipient } from "./recipient.js";

interface Delivery {
  readonly recipient: Recipient;
  readonly event: GameEvent;
  readonly text: Markup | undefined;
  readonly record: EventRecord | undefined;
}

/** Enough for a line of the greatest length to reach every connection. */
const COPIES_ALLOWED = 25;
const UNTOLD = new Set(["type", "text", "message", "misplaced"]);

/** The event's plain values, and those of its entities that the viewer can see or has just seen act. */
function recordOf({ kind, data }: GameEvent, text: Markup, { who }: Viewer): EventRecord {
  const isKnown = (entity: Entity, key?: string): boolean => {
    if (entity.isRoom && isBlind(who)) return false;
    if (kind.sense !== "remote" && isObscured(who, entity)) return false;
    return key === "actor" || canSee(eyesOf(who), entity);
  };
  const told = (value: unknown, key?: string): unknown => {
    if (value instanceof Entity) return isKnown(value, key) ? { id: value.id, name: value.name } : undefined;
    if (Array.isArray(value)) return value.map((item) => told(item)).filter((item) => item !== undefined);
    if (typeof value === "string") return plain(value);
    return typeof value === "number" || typeof value === "boolean" ? value : undefined;
  };
  const entries = Object.entries(data ?? {}).map(([key, value]) => [
    key,
    UNTOLD.has(key) ? undefined : told(value, key),
  ]);
  return {
    type: kind.type,
    text: plain(text),
    ...Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
  };
}

const isUnclear = (observer: Entity, other: unknown): boolean =>
  other instanceof Entity && isObscured(observer, other);

/** What a turn will tell each observer, if it stands. */
export class Outbox {
  readonly deliveries: Delivery[] = [];
  /** Characters, where a text that many share counts once, and where it counts for each. */
  #rendered = 0;
  #delivered = 0;

  constructor(private readonly maxText: number) {}

  /** Renders now, while the world is as the event found it. `bounds` is the confined area that caused it, if one did. */
  add(event: GameEvent, bounds?: string): void {
    const { kind, data } = event;
    const { actor, target } = (data ?? {}) as Partial<ActorEvent>;
    const renderings: (Markup | undefined)[] = [];
    let longest = 0;
    for (const observer of kind.audience(data)) {
      const recipient = observer.get(RECIPIENT);
      if (!recipient || (bounds && !mayBeTold(bounds, observer))) continue;
      const isBystander = observer !== actor && observer !== target;
      if (isBystander && isMissedBy(observer, event)) continue;
      const { viewer } = recipient;
      let text: Markup | undefined;
      if (
        kind.shared &&
        isBystander &&
        (kind.sense === "remote" || !(isUnclear(observer, actor) || isUnclear(observer, target)))
      ) {
        const variant = (viewer.screenReader ? 1 : 0) + (viewer.links ? 2 : 0) + (viewer.brief ? 4 : 0);
        text = renderings[variant] ??= kind.render(data, viewer);
      } else text = kind.render(data, viewer);
      if (text && viewer.links) text = withCommandLinks(observer, event, text);
      const record = text && recipient.wantsEvents ? recordOf(event, text, viewer) : undefined;
      this.deliveries.push({ recipient, event, text, record });
      longest = Math.max(longest, text?.length ?? 0);
      this.#delivered += text?.length ?? 0;
    }
    this.#rendered += longest;
    if (this.#rendered > this.maxText || this.#delivered > this.maxText * COPIES_ALLOWED)
      throw new TooLarge(says.tooMuchText());
  }

  /** One output for each observer. `owner` gets one even if it noticed nothing, as its feeds may have news. */
  pack(
    owner: Recipient | undefined,
    isMidReply = false,
    hasSequel = false,
    newcomer?: Recipient,
  ): Map<Recipient, PendingOutput> {
    const outputs = new Map<Recipient, PendingOutput>();
    let noticed = owner?.wantsFeeds ? new Map<Recipient, GameEvent[]>([[owner, []]]) : undefined;
    if (owner) outputs.set(owner, { text: "" });
    for (const { recipient, event, text = "", record } of this.deliveries) {
      let pending = outputs.get(recipient);
      if (!pending) {
        pending = { text };
        outputs.set(recipient, pending);
      } else if (text) pending.text = pending.text ? `${pending.text}\n${text}` : text;
      if (record && !pending.records?.push(record)) pending.records = [record];
      if (!recipient.wantsFeeds) continue;
      noticed ??= new Map();
      if (!noticed.get(recipient)?.push(event)) noticed.set(recipient, [event]);
    }
    for (const [recipient, pending] of outputs) {
      const isDue = recipient === owner ? !isMidReply : pending.text !== "";
      const isMoreToCome = recipient === owner ? hasSequel : recipient === newcomer && isMidReply;
      const status = isDue && recipient.newStatus(!isMoreToCome);
      if (status) pending.text = pending.text ? `${pending.text}\n${status}` : status;
    }
    for (const [recipient, events] of noticed ?? [])
      Object.assign(
        outputs.get(recipient) as PendingOutput,
        recipient.feed(events, isMidReply && recipient === owner),
      );
    return outputs;
  }
}
