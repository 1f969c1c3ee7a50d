import { rememberCulprit } from "../commands/choosing/pronouns.js";
import { isIntercepted, prepare } from "../commands/dispatch.js";
import { type EventKind, type GameEvent, noticed, refused } from "../commands/events.js";
import { listenersOf } from "../commands/module.js";
import type { Service } from "../commands/services.js";
import { LAST_REFUSAL, type Outcome, type Turn, type TurnContext } from "../commands/turn.js";
import type { Markup } from "../text/markup.js";
import type { Refusal } from "../validation/check.js";
import { moreRefusals } from "../validation/engine.js";
import type { Entity } from "../world/entity.js";
import type { World } from "../world/world.js";
import { Runaway, type Step, type TurnBuffer } from "./turn-buffer.js";

const MAX_REFUSALS_TOLD = 6;
const DEEPEST_NESTING = 50;
const WORK_PER_EVENT = 60;
const WORK_PER_DELIVERY = 3;
const WORK_PER_COMMAND = 400;

/** What a timer or a listener acts through. All the contexts of one turn share its buffer. */
export class RunningContext implements TurnContext {
  readonly world: World;
  readonly now: number;

  constructor(protected readonly buffer: TurnBuffer) {
    this.world = buffer.world;
    this.now = buffer.now;
  }

  random(): number {
    return this.buffer.random();
  }

  emit<D>(kind: EventKind<D>, data: D): void {
    const event = { kind, data } as GameEvent;
    const { outbox } = this.buffer;
    const before = outbox.deliveries.length;
    outbox.add(event);
    this.world.work.spend(WORK_PER_EVENT + WORK_PER_DELIVERY * (outbox.deliveries.length - before));
    if (this.world.registry(listenersOf(kind.type)).all().length) this.buffer.unheard.push(event);
  }

  as(actor: Entity): Turn {
    return new RunningTurn(this.buffer, actor);
  }

  use<T>(service: Service<T>): T {
    const provider = this.world.registry(service).all()[0];
    if (provider === undefined) throw new Error(`Nothing provides ${service.name}.`);
    return provider;
  }

  afterCommit(action: () => void): void {
    this.buffer.onCommit.push(action);
  }
}

class RunningTurn extends RunningContext implements Turn {
  /** The reasons that the present command has already given for what it left undone. */
  #excused: Set<Markup> | undefined;

  constructor(
    buffer: TurnBuffer,
    readonly actor: Entity,
  ) {
    super(buffer);
  }

  tell(text: Markup): void {
    this.emit(noticed, { actor: this.actor, text });
  }

  run(line: string): boolean {
    this.world.work.spend(WORK_PER_COMMAND);
    // Outside the attempt, so that what an interceptor did stands even if the command is then refused.
    if (isIntercepted(this, line)) return true;
    const before = this.actor.get(LAST_REFUSAL);
    const succeeded = this.attempt(prepare(this, line));
    if (succeeded && this.actor.get(LAST_REFUSAL) === before)
      this.world.set(this.actor, LAST_REFUSAL, undefined);
    return succeeded;
  }

  attempt(work: () => Outcome): boolean {
    const { buffer } = this;
    if (++buffer.depth > DEEPEST_NESTING)
      throw new Runaway(`Commands were nested more than ${DEEPEST_NESTING} deep.`);
    const goBack = buffer.savepoint();
    const outer = this.#excused;
    this.#excused = undefined;
    const outcome = work();
    this.#excused = outer;
    buffer.depth--;
    if (!outcome) return true;
    const refusals = [outcome].flat();
    if (!refusals.length) return true;
    goBack();
    buffer.refusedActors.push(this.actor);
    rememberCulprit(this.actor, refusals[0]?.culprit);
    this.#giveReasons(refusals);
    return false;
  }

  excuse(refusals: readonly Refusal[]): void {
    const fresh = refusals.filter(({ message }) => !this.#excused?.has(message));
    if (!fresh.length) return;
    this.#excused = new Set([...(this.#excused ?? []), ...fresh.map(({ message }) => message)]);
    this.#giveReasons(fresh);
  }

  #giveReasons(refusals: readonly Refusal[]): void {
    const distinct = [...new Map(refusals.map((refusal) => [refusal.message, refusal])).values()];
    const untold = distinct.length - MAX_REFUSALS_TOLD;
    const told = untold > 1 ? [...distinct.slice(0, MAX_REFUSALS_TOLD), moreRefusals(untold)] : distinct;
    for (const refusal of told) this.emit(refused, { actor: this.actor, ...refusal });
    this.world.set(this.actor, LAST_REFUSAL, refusals[0]);
  }

  defer<T>(work: () => Promise<T>, then: (turn: Turn, result: T) => Outcome): void {
    const slow = async (): Promise<Step> => {
      const result = await work();
      return (turn) => then(turn, result);
    };
    this.buffer.followUps.push({ actor: this.actor, work: slow, isReaction: this.buffer.isReacting });
  }

  next(step: Step, pause?: number): void {
    this.buffer.followUps.push({ actor: this.actor, step, pause, isReaction: this.buffer.isReacting });
  }

  reads(extent: "room" | "world"): void {
    if (this.buffer.extent !== "world") this.buffer.extent = extent;
  }
}
