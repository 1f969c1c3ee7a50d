import type { Deed, GameEvent } from "../commands/events.js";
import { type Markup, plain } from "../text/markup.js";
import type { Viewer } from "../world/details.js";
import { Entity } from "../world/entity.js";
import { canSee, eyesOf } from "../world/sight.js";
import { TooLarge } from "../world/work.js";
import type { EventRecord } from "./client.js";
import { type Parcel, SEAT, type Seat } from "./seat.js";

interface Delivery {
  readonly seat: Seat;
  readonly event: GameEvent;
  readonly text: Markup | undefined;
  readonly record: EventRecord | undefined;
}

/** Enough for a line of the greatest length to reach every connection. */
const COPIES_ALLOWED = 25;
const UNTOLD = new Set(["type", "text", "message", "misplaced"]);

/** The event's plain values, and those of its entities that the viewer can see or has just seen act. */
function recordOf({ kind, data }: GameEvent, text: Markup, { who }: Viewer): EventRecord {
  const told = (value: unknown, key?: string): unknown => {
    if (value instanceof Entity)
      return key === "actor" || canSee(eyesOf(who), value) ? { id: value.id, name: value.name } : undefined;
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

/** What a turn will tell each observer, if it stands. */
export class Outbox {
  readonly deliveries: Delivery[] = [];
  /** Characters, where a text that many share counts once, and where it counts for each. */
  #rendered = 0;
  #delivered = 0;

  constructor(private readonly maxText: number) {}

  /** Renders now, while the world is as the event found it. */
  add(event: GameEvent): void {
    const { kind, data } = event;
    const { actor, target } = (data ?? {}) as Partial<Deed>;
    const renderings: (Markup | undefined)[] = [];
    let longest = 0;
    for (const observer of kind.audience(data)) {
      const seat = observer.get(SEAT);
      if (!seat) continue;
      const { viewer } = seat;
      let text: Markup | undefined;
      if (kind.shared && observer !== actor && observer !== target) {
        const variant = (viewer.screenReader ? 1 : 0) + (viewer.links ? 2 : 0) + (viewer.brief ? 4 : 0);
        text = renderings[variant] ??= kind.render(data, viewer);
      } else text = kind.render(data, viewer);
      const record = text && seat.wantsEvents ? recordOf(event, text, viewer) : undefined;
      this.deliveries.push({ seat, event, text, record });
      longest = Math.max(longest, text?.length ?? 0);
      this.#delivered += text?.length ?? 0;
    }
    this.#rendered += longest;
    if (this.#rendered > this.maxText || this.#delivered > this.maxText * COPIES_ALLOWED)
      throw new TooLarge("That would make too much text");
  }

  /** One parcel for each observer. `owner` gets one even if it noticed nothing, as its feeds may have news. */
  pack(owner: Seat | undefined, isMidReply = false): Map<Seat, Parcel> {
    const parcels = new Map<Seat, Parcel>();
    let noticed = owner?.wantsFeeds ? new Map<Seat, GameEvent[]>([[owner, []]]) : undefined;
    if (owner) parcels.set(owner, { text: "" });
    for (const { seat, event, text = "", record } of this.deliveries) {
      let parcel = parcels.get(seat);
      if (!parcel) {
        parcel = { text };
        parcels.set(seat, parcel);
      } else if (text) parcel.text = parcel.text ? `${parcel.text}\n${text}` : text;
      if (record && !parcel.records?.push(record)) parcel.records = [record];
      if (!seat.wantsFeeds) continue;
      noticed ??= new Map();
      if (!noticed.get(seat)?.push(event)) noticed.set(seat, [event]);
    }
    for (const [seat, events] of noticed ?? [])
      Object.assign(parcels.get(seat) as Parcel, seat.feed(events, isMidReply && seat === owner));
    return parcels;
  }
}
