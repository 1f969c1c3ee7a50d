import { fill } from "../text/fill.js";
import { authored, capitalise, type Markup, styled } from "../text/markup.js";
import { once } from "../text/memo.js";
import { parseTemplate } from "../text/template.js";
import type { Refusal } from "../validation/check.js";
import type { Viewer } from "../world/details.js";
import { Entity } from "../world/entity.js";
import { defineMessages, type Message } from "../world/messages.js";
import { EntityScope } from "../world/nouns.js";
import { isBlind, isInvisible, isOpaque } from "../world/sight.js";

/** A sort of thing that can happen: who notices it, and what each of them reads. */
export interface EventKind<D> {
  readonly type: string;
  audience(data: D): Iterable<Entity>;
  render(data: D, viewer: Viewer): Markup | undefined;
  /** All but `data.actor` and `data.target` read the same, so it is rendered once for them. */
  readonly shared?: boolean;
  /**
   * How bystanders notice it. By default they see it, so one who cannot see the room is told nothing. What is
   * "heard" reaches them from "someone". What is "remote", such as a tell, has nothing to do with the room.
   */
  readonly sense?: "heard" | "remote";
  /** None of its words are a player's, so a command that it quotes can safely be made a link. */
  readonly isAuthored?: boolean;
}

/** This is one event that has happened, with its kind and its data. `isEvent` tells kinds apart. */
export interface GameEvent<D = unknown> {
  readonly kind: EventKind<D>;
  readonly data: D;
}

/**
 * Declares a kind of event, with who hears of it and what each of them reads. Send one with `turn.emit`, and listen
 * for it with `api.on`.
 */
export const defineEvent = <D>(kind: EventKind<D>): EventKind<D> => kind;

/** Tells whether an event is of the given kind, and narrows the type of its data if it is. */
export const isEvent = <D>(event: GameEvent, kind: EventKind<D>): event is GameEvent<D> =>
  event.kind.type === kind.type;

/** What someone did. */
export interface ActorEvent {
  readonly actor: Entity;
  /** Someone it is done to, who reads "you" and notices even if it is quiet. */
  readonly target?: Entity;
  /** Hidden from bystanders. */
  readonly quietly?: boolean;
}

/**
 * Lists who notices an act: everyone in the actor's room, and its target. If it is done `quietly`, only the actor and
 * the target do. Use it as an event's `audience`.
 */
export function witnesses({ actor, target, quietly }: ActorEvent): Iterable<Entity> {
  const room = actor.outermost;
  if (!quietly && (!target || room.occupants.has(target))) return room.occupants;
  return new Set([actor, ...(target ? [target] : []), ...(quietly ? [] : room.occupants)]);
}

/**
 * These are the options of `narrated`: other words for the target or the actor, and the sense by which the event is
 * noticed.
 */
export interface Telling {
  /** For the target, where English turns the sentence round. */
  readonly toTarget?: string | Message;
  /** For the actor; `null` tells them nothing. */
  readonly toActor?: string | Message | null;
  readonly sense?: EventKind<unknown>["sense"];
}

/**
 * Declares an event that everyone in the room reads from one template, such as `{actor} {take|takes} {things}.` In
 * the template, `{key}` is a value from the data, `{the key}` makes it definite, and `{take|takes}` agrees with the
 * reader.
 */
export function narrated<D extends ActorEvent>(
  type: string,
  template: string | Message,
  telling: Telling = {},
): EventKind<D> {
  const { sense } = telling;
  const compile = (text: string | Message): ((data: D, reader: Entity) => Markup) => {
    const parts =
      typeof text === "string" ? once(() => parseTemplate(text, authored)) : () => text.entry.template;
    return (data, reader) => capitalise(fill(parts(), new EntityScope(data, reader, sense === "remote")));
  };
  const forOthers = compile(template);
  const forTarget = compile(telling.toTarget ?? template);
  const forActor = telling.toActor === null ? undefined : compile(telling.toActor ?? template);
  return {
    type,
    sense,
    shared: true,
    audience: witnesses,
    render: (data, { who }) =>
      (who === data.actor ? forActor : who === data.target ? forTarget : forOthers)?.(data, who),
  };
}

/** More people than this in a room are a crowd, in which no one is listed or announced singly. */
export const CROWD = 100;

/** Someone's coming or going. Telling a crowd of each would drown its talk, and costs the square of its size. */
export const passing = <D extends ActorEvent>(type: string, template: string | Message): EventKind<D> => ({
  ...narrated<D>(type, template, { toActor: null }),
  audience(deed) {
    if (deed.actor.outermost.occupants.size > CROWD) return [deed.actor];
    return isInvisible(deed.actor) ? [...witnesses(deed)].filter((who) => who.isBuilder) : witnesses(deed);
  },
});

/** Declares an event that no player reads. Only listeners hear of it. */
export const unseen = <D>(type: string): EventKind<D> => ({
  type,
  audience: () => [],
  render: () => undefined,
});

/** Declares an event that only its actor reads, in the words that `render` gives. Listeners hear of it too. */
export const shown = <D extends { readonly actor: Entity }>(
  type: string,
  render: EventKind<D>["render"],
): EventKind<D> => ({
  type,
  audience: ({ actor }) => [actor],
  render,
});

/** An event for its actor alone, whose words are all the engine's or a builder's. */
export const shownAsAuthored: typeof shown = (type, render) => ({ ...shown(type, render), isAuthored: true });

/** Plain information, such as help. What happens in the world should have an event of its own. */
export const noticed = shown<{ actor: Entity; text: Markup }>("notice", ({ text }) => text);

export const refused = shownAsAuthored<{ actor: Entity } & Refusal>(
  "refusal",
  ({ message, spoken }, viewer) => styled("refusal", (viewer.screenReader && spoken) || message),
);

const says = defineMessages("engine", {
  loggedIn: "{actor} has entered the world.",
  fadedOut: "{actor} has left the world.",
});

/** A character has connected, and stands in its room. */
export const loggedIn = passing<ActorEvent>("login", says.loggedIn);

/** What the room sees of a logout. Listen to `loggedOut` instead, as this turn must work on a full disk. */
export const fadedOut = passing<ActorEvent>("fade", says.fadedOut);

/** A character has left the world from `room`. A guest's character is destroyed once the listeners have run. */
export const loggedOut = unseen<{ actor: Entity; room: Entity }>("logout");

/** A command has succeeded. `isInRoom` says that it was something done in the room, and not the player's own affair. */
export const commanded = unseen<{ actor: Entity; verb: string; line: string; isInRoom: boolean }>("command");

/** A command that needs a role has succeeded. */
export const staffActed = unseen<{ actor: Entity; line: string }>("staff-action");

/** Whether an event is lost on a bystander, as it happens in their room and they cannot see. */
export function isMissedBy(observer: Entity, { kind, data }: GameEvent): boolean {
  if (kind.sense) return false;
  const { actor } = (data ?? {}) as Partial<ActorEvent>;
  // What is done inside a shut cupboard shows only if it is done to the cupboard.
  const shut = actor instanceof Entity && actor.enclosure !== observer.env && actor.enclosure;
  if (shut && isOpaque(shut) && !observer.isBuilder && !Object.values(data as object).includes(shut))
    return true;
  if (!isBlind(observer)) return false;
  const felt = observer.enclosure ?? observer;
  const room = observer.outermost;
  const isThere = (value: unknown): boolean =>
    value instanceof Entity && value.outermost === room && value !== felt && !value.isWithin(felt);
  return Object.values(data ?? {})
    .flat()
    .some(isThere);
}
