// Finds out what a piece of work reads of the world, and says when any of that changes. Whatever holds state calls
// `noteRead` and `noteChange`. While nothing is being followed, each of those is a single test.

import { isDeepStrictEqual } from "node:util";
import type { Journal } from "./journal.js";

/** One part of a source, such as one field of an entity, with the readings that depend on it. */
interface Signal {
  readonly source: Source;
  readonly key: unknown;
  readonly readers: Set<Reading>;
  /** The last run that read it. */
  run: number;
}

/** Something that holds state. It has signals only for the parts that some reading depends on. */
export interface Source {
  signals: Map<unknown, Signal> | undefined;
}

/** The keys of a world's signals, besides each entity's id and each blueprint's path. */
export const [HOOKS, ENTITIES, USERS] = [-1, -2, -3];

/** What changes all the time is looked at this often, in milliseconds. */
const POLL = 1000;

let current: Reading | undefined;
let runs = 0;
/** What the running reading has worked out already, by function and then by argument. */
const kept = new Map<unknown, Map<unknown, unknown>>();

/** A question that a reading asked through `dependOnAnswer`. It has a reading of its own. */
interface Question {
  readonly reading: Reading;
  hasSameAnswer(): boolean;
}

/** What one piece of work read when it last ran. */
export class Reading {
  #dueAt = Infinity;
  #questions: Question[] = [];
  #goodUntil = Infinity;
  #hasChanged = true;
  #signals: Signal[] = [];
  #run = 0;

  /** `onChange` is called in the middle of each change to what it read, so it must only take a note. */
  constructor(
    private readonly journal: Journal,
    private readonly onChange: () => void,
  ) {}

  /** When the clock alone will have made it worth running again. */
  get dueAt(): number {
    return this.#questions.reduce((at, { reading }) => Math.min(at, reading.dueAt), this.#dueAt);
  }

  isStale(now: number): boolean {
    for (const { reading, hasSameAnswer } of this.#questions)
      this.#hasChanged ||= reading.isStale(now) && !reading.run(hasSameAnswer);
    return this.#hasChanged || now >= this.#goodUntil;
  }

  /** Whether it is worth a turn of its own. What changes all the time is stale at once, but is not yet due. */
  isDue(now: number): boolean {
    return (
      this.#hasChanged || now >= this.#dueAt || this.#questions.some(({ reading }) => reading.isDue(now))
    );
  }

  /** Runs `work`, which must only read. From then on it depends on what that read, and on nothing else. */
  run<T>(work: () => T): T {
    const before = this.#signals;
    this.#signals = [];
    this.#run = ++runs;
    this.#hasChanged = false;
    this.#goodUntil = this.#dueAt = Infinity;
    this.#dropQuestions();
    // An answer that is cached by the journal's version would hide what was read to find it, so none is reused.
    this.journal.advance();
    current = this;
    try {
      return work();
    } finally {
      current = undefined;
      if (kept.size) kept.clear();
      for (const signal of before) if (signal.run !== this.#run) this.#leave(signal);
    }
  }

  /** Stops following, which lets the world forget it. */
  close(): void {
    for (const signal of this.#signals.splice(0)) this.#leave(signal);
    this.#dropQuestions();
  }

  /** Asks a question in the middle of this reading's run. */
  ask<T>(question: () => T): T {
    const reading = new Reading(this.journal, this.onChange);
    kept.clear();
    const answer = reading.run(question);
    this.#questions.push({ reading, hasSameAnswer: () => isDeepStrictEqual(question(), answer) });
    // What the question has cached would hide its reads from the rest of this run.
    this.journal.advance();
    current = this;
    // The question may have read some of the same things, and so marked them with its own run.
    for (const signal of this.#signals) signal.run = this.#run;
    return answer;
  }

  add(source: Source, key: unknown): void {
    source.signals ??= new Map();
    let signal = source.signals.get(key);
    if (!signal) {
      signal = { source, key, readers: new Set(), run: 0 };
      source.signals.set(key, signal);
    } else if (signal.run === this.#run) return;
    signal.run = this.#run;
    signal.readers.add(this);
    this.#signals.push(signal);
  }

  addTime(now: number, until: number | undefined): void {
    this.#goodUntil = Math.min(this.#goodUntil, until ?? now + 1);
    this.#dueAt = Math.min(this.#dueAt, until ?? now + POLL);
  }

  changed(): void {
    this.#hasChanged = true;
    this.onChange();
  }

  #dropQuestions(): void {
    for (const { reading } of this.#questions.splice(0)) reading.close();
  }

  #leave({ source, key, readers }: Signal): void {
    readers.delete(this);
    if (readers.size) return;
    source.signals?.delete(key);
    if (!source.signals?.size) source.signals = undefined;
  }
}

/** Whether a reading is running. One cannot run within another. */
export const isReading = (): boolean => current !== undefined;

/** Runs `work` without the running reading coming to depend on what it reads. */
export function unnoticed<T>(work: () => T): T {
  const outer = current;
  current = undefined;
  try {
    return work();
  } finally {
    current = outer;
  }
}

export function noteRead(source: Source, key: unknown): void {
  if (current !== undefined) current.add(source, key);
}

/**
 * Lets a dear feed ask a cheap question that reads much, such as whether its player can see. When what the question
 * read changes, only the question is asked again. The feed runs again if the answer is different.
 */
export const dependOnAnswer = <T>(question: () => T): T => (current ? current.ask(question) : question());

export function noteChange(source: Source, key: unknown): void {
  // All that a reading itself makes is stand-ins, such as a shop's displays, and those are no news to another.
  if (source.signals === undefined || current) return;
  for (const reading of source.signals.get(key)?.readers ?? []) reading.changed();
}

/**
 * Within one run of a reading nothing changes, so there `work` is done once for each `subject` and `viewer`. Anywhere
 * else this returns nothing, and the caller does the work itself.
 */
export function keptInReading<Viewer, Subject, T>(
  work: (viewer: Viewer, subject: Subject) => T,
  viewer: Viewer,
  subject: Subject,
): T | undefined {
  if (current === undefined) return undefined;
  const results = (kept.get(work) ?? new Map()) as Map<Subject, { viewer: Viewer; result: T }>;
  let known = results.get(subject);
  if (!known || known.viewer !== viewer) {
    known = { viewer, result: work(viewer, subject) };
    kept.set(work, results.set(subject, known));
  }
  return known.result;
}

/** Gives the time at which what is worked out from `now` next changes, or nothing if it changes all the time. */
export type NextChange = (now: number) => number | undefined;

/** Returns `now`. */
export function noteTime(now: number, nextChange?: NextChange): number {
  current?.addTime(now, nextChange?.(now));
  return now;
}
