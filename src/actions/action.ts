import { type Attempt, consults, permitted, type Refusal, type Requirement } from "../validation/check.js";
import type { Entity } from "../world/entity.js";
import type { Message } from "../world/messages.js";
import { extensionPoint } from "../world/registry.js";
import { type ActorEvent, type EventKind, narrated, unseen } from "./events.js";
import type { Outcome, Turn } from "./turn.js";

type RolesOf<V> = { readonly [K in keyof V as NonNullable<V[K]> extends Entity ? K : never]-?: Requirement };

/** All that there is to say about something that can be done. `V` is the values that it is performed with. */
export interface ActionDeclaration<V> {
  /** What guards, interceptors, rules and scripts know it by. It is also the type of its report. */
  readonly name: string;
  /** What it does, for the manual. An action that is exported says that in its doc comment instead. */
  readonly summary?: string;
  /**
   * The checks for each entity that takes part. To guards, interceptors and rules, the first role is `thing` and the
   * second is `other`. The guards of the action are asked after the checks of the first.
   */
  readonly roles?: Partial<RolesOf<V>>;
  /** A check of what is no entity, such as an amount or an exit. It only reads, and runs after those of the roles. */
  check?(actor: Entity, values: V): Refusal | undefined;
  /** The effect. If it refuses after all, the action is undone. */
  perform?(turn: Turn, values: V & ActorEvent): Outcome;
  /**
   * What the room reads afterwards: a template, as for `narrated`, or an event whose type is the action's name. Without
   * one, only listeners hear of it. `null` says that `perform` emits such an event itself.
   */
  readonly report?: string | Message | EventKind<never> | null;
  /** Done to several things, it is reported once, with all of them as `things`. */
  readonly together?: boolean;
  /** What guards, interceptors and rules are told besides the roles, such as the room that a thing is dropped in. */
  involves?(values: V & ActorEvent): Partial<Attempt>;
  /** Its values have `words`, which a rule can match. */
  readonly hasWords?: boolean;
  /** A rule may be for doing it to a detail. */
  readonly onDetails?: boolean;
  /** Every rule in the room hears of it, and not only those of what it involves. */
  readonly isAmbient?: boolean;
  /** No area's rules or scripts hear of it, as with a tell. */
  readonly isPrivate?: boolean;
  /** A confined area may have its characters and its visitors do it. What it changes is still judged. By default none may. */
  readonly safe?: true;
}

/** Something that can be done, by a verb or directly with `turn.perform`. */
export interface Action<V = never> extends Omit<ActionDeclaration<V>, "roles" | "report"> {
  /** The checks of each role, guards included, for a verb's arguments: `one(polish.roles.thing)`. */
  readonly roles: RolesOf<V>;
  /** The event to listen to. */
  readonly report: EventKind<V & ActorEvent>;
  readonly reportsItself: boolean;
  /** The names of the roles that are `thing` and `other`. */
  readonly thingRole: string | undefined;
  readonly otherRole: string | undefined;
}

/** The values of an action of which nothing more is known. */
export type AnyValues = Readonly<Record<string, unknown>>;
/** This is any action, whatever values it takes. */
// biome-ignore lint/suspicious/noExplicitAny: an action both takes and reports its values, so no other type fits them all.
export type AnyAction = Omit<Action<any>, "roles"> & { readonly roles: object };

/** What `turn.perform` takes. The first role may be several things, to each of which the action is done in turn. */
export type Performance<V> = {
  readonly [K in keyof V]: V[K] extends Entity ? Entity | readonly Entity[] : V[K];
} & { readonly quietly?: boolean };

/**
 * Declares an action. Guards, interceptors and rules that refuse hear of it whenever it is performed. For `check` to know
 * its name, and for a rule's `do` to follow it, it must be added: as a verb's `action`, in a module's `actions`, or with
 * `api.action`.
 */
export function defineAction<K extends string>(
  declaration: ActionDeclaration<Record<K, Entity>> & { readonly roles: Record<K, Requirement> },
): Action<Record<K, Entity>>;
export function defineAction<V extends object>(declaration: ActionDeclaration<V>): Action<V>;
export function defineAction(declaration: ActionDeclaration<AnyValues>): AnyAction {
  const { name, report } = declaration;
  const roles: Record<string, Requirement> = { ...declaration.roles };
  const [thingRole, otherRole] = Object.keys(roles);
  const checks = roles[thingRole ?? ""];
  if (thingRole && checks && !consults(checks, name)) roles[thingRole] = [checks, permitted(name)];
  if (report && typeof report === "object" && report.type !== name)
    throw new Error(`The report of the action "${name}" must have that type, and not "${report.type}".`);
  return {
    ...declaration,
    roles,
    thingRole,
    otherRole,
    report:
      typeof report === "string" || typeof report === "function"
        ? narrated(name, report)
        : ((report ?? unseen(name)) as EventKind<unknown>),
    reportsItself: report === null,
  };
}

export const ACTIONS = extensionPoint<AnyAction>("actions", ({ name }) => name);

/** One doing of an action, in the same terms whatever its roles are called. */
export interface Act extends Attempt {
  /** The action's name. */
  readonly act: string;
}

/** The values for doing an action to one of several things. This is not a spread, since adding to one of those is slow. */
export function withFirstRole(
  action: AnyAction,
  values: AnyValues & ActorEvent,
  thing: Entity,
): AnyValues & ActorEvent {
  const own: Record<string, unknown> & ActorEvent = Object.assign({}, values);
  own[action.thingRole ?? ""] = thing;
  return own;
}

/** An action that has no first role is done to its actor. */
export function actOf(action: AnyAction, values: AnyValues & ActorEvent): Act {
  const { actor, details, exit, verb, words, quietly } = values as Partial<Attempt> & ActorEvent;
  const { name, thingRole, otherRole } = action;
  const thing = (thingRole && (values[thingRole] as Entity | undefined)) || actor;
  const other = otherRole ? (values[otherRole] as Entity | undefined) : undefined;
  const act = { act: name, actor, thing, other, details, exit, verb, words, quietly };
  return action.involves ? Object.assign(act, action.involves(values)) : act;
}
