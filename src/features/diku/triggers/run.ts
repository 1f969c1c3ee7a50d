import {
  areaOf,
  confinementOf,
  type Entity,
  excerpt,
  isWithinReach,
  outOfReach,
  plain,
  type TurnContext,
  type World,
} from "../../../sdk.js";
import { readVariable } from "./fields/variables.js";
import { evaluate } from "./language/expression.js";
import { substitute, type Variables } from "./language/substitution.js";
import { lower, ScriptError } from "./language/words.js";
import { report } from "./reporting.js";
import { Globals, MAX_VARIABLES_SIZE, sizeOf, type Variable } from "./state.js";
import { kindOf, type OwnerKind, type Trigger } from "./types.js";

/** Where a script has got to. It is JSON, and is saved while the script waits. */
export interface Frame {
  /** With its text, so that an edit cannot move its place. */
  readonly trigger: Pick<Trigger, "key" | "name" | "script">;
  readonly locals: readonly Variable[];
  /** The index of the next line. */
  at: number;
  /** How many `if`s it is in, plus one. */
  depth: number;
  context: number;
  /** How often it has gone round any loop, and each loop by the index of its `while`. */
  loops: number;
  rounds: Readonly<Record<number, number>>;
}

/** The name under which tbaMUD keeps a link of a chain. */
const LINK = "tmpvr";

/** One script at work, from its start or from a wait. */
export class Run implements Variables {
  readonly world: World;
  /** The area whose authority it has. */
  readonly area: string;
  /** The same area, if it is confined. */
  readonly confinement: string | undefined;
  readonly frame: Frame;
  readonly locals: Map<string, Variable>;
  /** The number of the line that it is on. */
  line = 0;
  result = 1;
  /** Who does its commands, and where. These differ from its owner's only within `force` and `at`. */
  self: Entity;
  at: Entity | undefined;
  /** The command that its actor typed to set it off. */
  typed: string | undefined;
  /** The paths of what it has loaded that its actor has not had from it before. */
  readonly granted = new Set<string>();
  /** Whether it is carrying on after a wait. */
  readonly hasWaited: boolean;

  constructor(
    readonly ctx: TurnContext,
    readonly owner: Entity,
    frame: Frame,
  ) {
    this.world = ctx.world;
    this.self = owner;
    this.area = areaOf(owner.blueprint.path);
    this.confinement = confinementOf(owner);
    this.frame = { ...frame };
    this.hasWaited = frame.at > 0;
    this.locals = new Map(frame.locals.map((variable) => [variable[0], variable]));
  }

  get kind(): OwnerKind {
    return kindOf(this.self);
  }

  get here(): Entity {
    return this.at ?? this.self.outermost;
  }

  reaches(target: Entity): boolean {
    return this.confinement === undefined || isWithinReach(this.confinement, target);
  }

  /** Stops the script unless it reaches all of these. */
  requireReach(...targets: Entity[]): void {
    if (!targets.every((target) => this.reaches(target)))
      throw new ScriptError(plain(outOfReach(this.owner).message));
  }

  /** Of an entity, or else of the world. */
  globalsOf(holder: Entity | undefined): Globals {
    return new Globals(this.world, holder, this.confinement);
  }

  variable(name: string): Variable | undefined {
    return this.locals.get(name) ?? this.globalsOf(this.owner).find(name, this.frame.context);
  }

  set(written: string, value: string): void {
    const name = lower(written);
    if (!name || name.includes(".")) {
      this.warn(`"${excerpt(name)}" cannot be the name of a variable.`);
      return;
    }
    this.locals.set(name, [name, value, this.locals.get(name)?.[2] === 0 ? 0 : this.frame.context]);
    if (sizeOf(this.locals.values()) > MAX_VARIABLES_SIZE)
      throw new ScriptError(`There is no room for the variable "${excerpt(name)}".`);
  }

  read(name: string, field: string, argument: string): string {
    const value = readVariable(this, name, field, argument);
    this.world.work.spend(20 + value.length);
    return value;
  }

  hold(value: string): string {
    this.set(LINK, this.evaluate(value));
    return LINK;
  }

  substitute(text: string): string {
    return substitute(text, this);
  }

  evaluate(expression: string): string {
    return evaluate(expression, (text) => {
      this.world.work.spend(20 + (expression.length >> 2));
      return this.substitute(text);
    });
  }

  /** From 0 up to, but not including, `count`. */
  random(count: number): number {
    return Math.floor(this.ctx.random() * count);
  }

  /** Reports a fault after which the script carries on. */
  warn(message: string): undefined {
    report(this, message);
  }
}
