import type { Action, AnyValues, Performance } from "../actions/action.js";
import { type EventKind, noticed, refused } from "../actions/events.js";
import { listenersOf } from "../actions/listeners.js";
import { performAction } from "../actions/perform.js";
import type { Service } from "../actions/services.js";
import { LAST_REFUSAL, type Outcome, type Turn, type TurnContext } from "../actions/turn.js";
import { runCommand } from "../commands/lines.js";
import { rememberCulprit } from "../parser/pronouns.js";
import type { Markup } from "../text/markup.js";
import type { Refusal } from "../validation/check.js";
import { moreRefusals } from "../validation/engine.js";
import { outOfReach } from "../validation/roles.js";
import { confinementOf } from "../world/authority.js";
import { areaOf } from "../world/blueprint.js";
import type { Cause } from "../world/cause.js";
import type { Entity } from "../world/entity.js";
import type { World } from "../world/world.js";
import { Runaway, type Step, type TurnBuffer } from "./turn-buffer.js";

const MAX_REFUSALS_TOLD = 6;
/** A command counts once, and its action once more. */
const DEEPEST_NESTING = 100;
const WORK_PER_EVENT = 60;
const WORK_PER_DELIVERY = 3;

/** What a timer or a listener acts through. All the contexts of one turn share its buffer. */
export class RunningContext implements TurnContext {
  readonly world: World;
  readonly now: number;

  constructor(protected readonly buffer: TurnBuffer) {
    this.world = buffer.world;
    this.now = buffer.now;
  }

  get cause(): Cause {
    return this.world.cause;
  }

  random(): number {
    return this.buffer.random();
  }

  emit<D>(kind: EventKind<D>, data: D): void {
    const event = { kind: kind as EventKind<unknown>, data, cause: this.cause };
    const { outbox } = this.buffer;
    const before = outbox.deliveries.length;
    outbox.add(event, this.world.bounds);
    this.world.work.spend(WORK_PER_EVENT + WORK_PER_DELIVERY * (outbox.deliveries.length - before));
    if (this.world.registry(listenersOf(kind.type)).all().length) this.buffer.unheard.push(event);
  }

  as(actor: Entity): Turn {
    return new RunningTurn(this.buffer, actor);
  }

  onBehalfOf(owner: Entity, work: () => void, area = areaOf(owner.blueprint.path)): Refusal | undefined {
    const fault = this.buffer.causedBy(owner.isPlayer ? this.cause : { by: "area", area }, work);
    return fault && outOfReach(owner, fault.area);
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

  perform<V>(action: Action<V>, values: Performance<V>): Outcome {
    return this.#undoIfRefused(() => performAction(this, action, values as AnyValues));
  }

  run(line: string): boolean {
    return runCommand(this, line);
  }

  attempt(work: () => Outcome): boolean {
    const outer = this.#excused;
    this.#excused = undefined;
    const refusals = this.#undoIfRefused(work);
    this.#excused = outer;
    if (!refusals) return true;
    this.buffer.refusedActors.push(this.actor);
    rememberCulprit(this.actor, refusals[0]?.culprit);
    this.#giveReasons(refusals);
    return false;
  }

  #undoIfRefused(work: () => Outcome): Refusal[] | undefined {
    const { buffer } = this;
    if (++buffer.depth > DEEPEST_NESTING)
      throw new Runaway(`Commands were nested more than ${DEEPEST_NESTING / 2} deep.`);
    const goBack = buffer.savepoint();
    const outcome = this.#withinBounds(work);
    buffer.depth--;
    const refusals = outcome ? ([] as Refusal[]).concat(outcome) : undefined;
    if (!refusals?.length) return undefined;
    goBack();
    return refusals;
  }

  /** Whatever a confined area's character does is that area's doing, even if a player leads it or orders it. */
  #withinBounds(work: () => Outcome): Outcome {
    const { actor, world } = this;
    if (!world.bounds && (actor.isPlayer || !confinementOf(actor))) return work();
    let outcome: Outcome;
    const refused = this.onBehalfOf(actor, () => {
      outcome = work();
    });
    return refused ?? outcome;
  }

  excuse(refusals: readonly Refusal[]): void {
    const fresh = refusals.filter(({ message }) => !this.#excused?.has(message));
    if (!fresh.length) return;
    this.#excused = new Set([...(this.#excused ?? []), ...fresh.map(({ message }) => message)]);
    this.#giveReasons(fresh);
  }

  #giveReasons(refusals: readonly Refusal[]): void {
    const distinct =
      refusals.length > 1
        ? [...new Map(refusals.map((refusal) => [refusal.message, refusal])).values()]
        : refusals;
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
    this.buffer.followUps.push({
      actor: this.actor,
      cause: this.cause,
      work: slow,
      isReaction: this.buffer.isReacting,
    });
  }

  next(step: Step, pause?: number): void {
    this.buffer.followUps.push({
      actor: this.actor,
      cause: this.cause,
      step,
      pause,
      isReaction: this.buffer.isReacting,
    });
  }

  reads(extent: "room" | "world"): void {
    if (this.buffer.extent !== "world") this.buffer.extent = extent;
  }
}
