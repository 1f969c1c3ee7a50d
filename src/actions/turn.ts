import type { Markup } from "../text/markup.js";
import type { Refusal } from "../validation/check.js";
import type { Cause } from "../world/cause.js";
import type { Entity } from "../world/entity.js";
import { transientField } from "../world/fields.js";
import type { World } from "../world/world.js";
import type { Action, Performance } from "./action.js";
import type { EventKind } from "./events.js";
import type { Service } from "./services.js";

/** Nothing for success. Anything else refuses, and undoes all that the command did. */
// biome-ignore lint/suspicious/noConfusingVoidType: a function that ends without `return` must fit.
export type Outcome = Refusal | readonly Refusal[] | undefined | void;

/** One transaction. A timer or a listener gets this; a command gets a `Turn`, which adds an actor. */
export interface TurnContext {
  /** The world, through which all changes are made. */
  readonly world: World;
  /** Milliseconds since 1970, from the engine's clock. */
  readonly now: number;
  /** Why this is being done: a player's own line, staff, an area's rule or script, or the engine. */
  readonly cause: Cause;
  /** From 0 up to 1. It cannot be predicted, unless the engine was given a seed, as a transcript's is. */
  random(): number;
  /** Renders the event now for all who notice it. Listeners hear of it once the command is done. */
  emit<D>(kind: EventKind<D>, data: D): void;
  /** The same transaction, with someone acting in it. */
  as(actor: Entity): Turn;
  /**
   * Runs `work` as the doing of the area that `owner` comes from, or of `area` if that is given. If the area is confined
   * and `work` goes beyond what it may do, all of `work` is undone and the refusal is returned. A player is no area's.
   */
  onBehalfOf(owner: Entity, work: () => void, area?: string): Refusal | undefined;
  /** The service that the host or a module provides. It throws if there is none. */
  use<T>(service: Service<T>): T;
  /** Runs once the turn is on disk, and never if it is undone. */
  afterCommit(action: () => void): void;
}

/** A turn is one transaction with an actor. Verbs and actions do all their work through it. */
export interface Turn extends TurnContext {
  /** The player or character who is acting. */
  readonly actor: Entity;
  /** Sends text to the actor alone. If the turn is refused or undone, it is not sent. */
  tell(text: Markup): void;
  /**
   * Has the actor do an action: checks it, lets interceptors stop it, performs it and reports it. A refusal changes
   * nothing and is returned untold, so return it from a verb, or pass the call to `attempt`.
   */
  perform<V>(action: Action<V>, values: Performance<V>): Outcome;
  /** Runs a line that someone wrote, such as a rule's `run`, as the actor. If it is refused, only it is undone. */
  run(line: string): boolean;
  /** Runs `work`. If that refuses, what it did is undone and the actor is told why. */
  attempt(work: () => Outcome): boolean;
  /** Says why part of a command did not happen, without refusing the rest. */
  excuse(refusals: readonly Refusal[]): void;
  /** Does slow work between turns; its result enters as a new turn, in which all must be checked afresh. */
  defer<T>(work: () => Promise<T>, then: (turn: Turn, result: T) => Outcome): void;
  /** Carries on in a new turn, after others have had theirs, and after a `pause` in milliseconds if a player typed the line. The prompt waits. */
  next(step: (turn: Turn) => Outcome, pause?: number): void;
  /** Says how far the turn has looked. One that keeps to its room need not wait for others' writes. */
  reads(extent: "room" | "world"): void;
}

/** The next line goes to the question first. It is asked once; to ask again, `ask` again. */
export interface Question {
  /** Replaces the usual prompt. */
  readonly prompt?: string;
  readonly secret?: boolean;
  /** The text that the line is added to, such as "a letter to Bob". A client shows that it is being written. */
  readonly writing?: string;
  /** The line is only ever kept as text, so it is no password even if it starts like a command that takes one. */
  readonly takesProse?: boolean;
  /** The commands of the links that the question offers as answers. No other link or button answers it. */
  readonly links?: readonly string[];
  /** A link or a button has run a command since it was asked. That command does not wait for the answer. */
  readonly isSuspended?: boolean;
  /** Returns "ignored" for a line that is no answer, which then runs as a command. */
  answer(turn: Turn, line: string): Outcome | "ignored";
}

export const QUESTION = transientField<Question>("question");

/**
 * Sends the next line that the actor types to `question`, instead of running it as a command. It replaces any
 * question that is open.
 */
export const ask = ({ world, actor }: Turn, question: Question): void => world.set(actor, QUESTION, question);

/** Why the actor's last command was refused, until one succeeds. */
export const LAST_REFUSAL = transientField<Refusal>("lastRefusal", { safe: "visitors" });
