import type { Action, AnyAction, AnyValues } from "../actions/action.js";
import type { Outcome, Turn } from "../actions/turn.js";
import { permitted, type Refusal, type Requirement } from "../validation/check.js";
import { outOfReach } from "../validation/roles.js";
import type { Entity } from "../world/entity.js";
import type { Role } from "../world/fields.js";
import { extensionPoint, type OptionalHook } from "../world/registry.js";
import type { World } from "../world/world.js";
import { type Arg, type Option, one } from "./args.js";
import { isSafeVerb } from "./authority.js";
import type { MenuHint } from "./menu-hint.js";

type Args = Readonly<Record<string, Arg>>;

export type ValuesOf<A extends Args, O extends readonly Option[]> = {
  readonly [K in keyof A]: A[K] extends Arg<infer T> ? T : never;
} & { readonly [P in O[number] as P["name"]]: P extends Option<string, infer T> ? T : never };

/** All that there is to say about a verb. Parsing, help, usage errors and completion are made from it. */
export interface Declaration<A extends Args = Args, O extends readonly Option[] = readonly Option[]> {
  readonly verb: string;
  /** Other words for the verb, good in every form that starts with it. */
  readonly aliases?: readonly string[];
  readonly summary: string;
  /** More for `help VERB` to say. */
  readonly help?: string;
  /** Where `help` lists it. */
  readonly group?: string;
  readonly role?: Role;
  /** Authors have it too, whatever its `role`. It must then ask `mayBuild` of all that it touches. */
  readonly forAuthors?: boolean;
  /** A verb with a `role` goes into the staff's history, unless it only reads or makes its own entry. */
  readonly unlogged?: boolean;
  readonly options?: O;
  /** In the order of the unix form. */
  readonly args?: A;
  /** Forms such as `put {things} in|into {container}`. They may start with any word. */
  readonly natural?: readonly string[];
  /** Replaces the unix form that follows from `args`, or adds other orders to it. */
  readonly unix?: readonly string[];
  /** It reads nothing outside the actor's room, so it need not wait for what is being saved elsewhere. */
  readonly local?: boolean;
  /** For a verb with no `action`: it is done in the room, so a confined area may hear of it and have anyone use it. */
  readonly safe?: true;
  /** It is not what `again` repeats. */
  readonly unrepeatable?: boolean;
  /** Its line may hold a password, and is kept nowhere. */
  readonly secret?: boolean;
  /** What it does cannot be undone, so no short form or guess stands for it or for what it acts on. */
  readonly irreversible?: boolean;
  /** It is one of many small verbs, as a gesture is. A short form stands for it only if it fits no other verb. */
  readonly minor?: boolean;
  /** Whether the verb may be left out before these words, as `walk` may before the name of an exit. It only reads. */
  isImplied?(actor: Entity, words: string): boolean;
  /** Whether it can tell about a word that is no command, so that the refusal of that word suggests it. */
  explains?(actor: Entity, word: string): boolean;
  /**
   * For a verb that looks up plain words by itself: whether they name nothing, so that another reading of the line is
   * preferred. It is asked before `perform`, and only reads.
   */
  namesNothing?(actor: Entity, values: ValuesOf<A, O>): boolean;
  /** A verb of the same word that an area's rules teach comes before it. */
  readonly yields?: boolean;
  /** Whether a world has it at all. Asked again whenever the area files change. By default it has. */
  isOffered?(world: World): boolean;
  /** How the menu of a thing offers it, or `false` for never. By default it does wherever the checks pass. */
  readonly menu?: MenuHint | false;
  /** Candidates for completing its last word, besides ospecs. */
  complete?(actor: Entity): Iterable<string>;
  perform(turn: Turn, values: ValuesOf<A, O>): Outcome;
}

/** A command is a verb as `defineCommand` returns it. */
export interface Command extends Omit<Declaration, "perform" | "namesNothing"> {
  readonly action?: AnyAction;
  namesNothing?(actor: Entity, values: Readonly<Record<string, unknown>>): boolean;
  perform(turn: Turn, values: Readonly<Record<string, unknown>>): Outcome;
}

/** A verb that does nothing but yield an action. By default it takes one thing for each of the action's roles. */
export interface ActionVerb<A extends Args, O extends readonly Option[]>
  extends Omit<Declaration<A, O>, "perform"> {
  readonly action: AnyAction;
  readonly perform?: undefined;
}

/** Declares a verb, from which its parsing, help, completion and place in menus follow. Add it with `api.verb`. */
export function defineCommand<A extends Args = Record<never, Arg>, const O extends readonly Option[] = []>(
  declaration: Declaration<A, O> | ActionVerb<A, O>,
): Command {
  if (declaration.perform || !("action" in declaration)) return declaration as Command;
  const { action } = declaration;
  const roles = Object.entries(action.roles as Record<string, Requirement>).map(([role, checks]) => [
    role,
    one(checks, role === action.thingRole ? { with: action.otherRole, action } : {}),
  ]);
  const perform: Command["perform"] = (turn, values) => turn.perform(action as Action<AnyValues>, values);
  return { args: Object.fromEntries(roles), ...declaration, perform } as Command;
}

/** This extension point holds every verb by its word. `api.verb` adds to it, and `world.registry(VERBS)` reads it. */
export const VERBS = extensionPoint<Command>("verbs", (command) => command.verb);

declare module "../validation/check.js" {
  interface Attempt {
    /** For a guard of "command": the verb that is about to have its arguments looked for. */
    readonly command?: Command;
  }
}

const mayCommand = permitted("command");

/** Asks the guards that have a say in every command, as being asleep or frozen must. */
export const commandRefusal = (actor: Entity, command: Command): Refusal | undefined =>
  actor.world.bounds && !isSafeVerb(actor.world, command)
    ? outOfReach(actor)
    : mayCommand.test({ actor, thing: actor, command });

/** Other forms for a command that the world may have. They count only for a line that is not understood as it stands. */
export interface Synonym {
  /** Fixed words, such as `what do|does ... say`, where `...` is whatever may follow the words of `means`. */
  readonly forms: readonly string[];
  /** The start of a command, such as `read ...`, or a whole one. */
  readonly means: string;
  /** It is taken only if it would work, and the player is shown what it was taken for. */
  readonly isGuess?: boolean;
}

/** Words that are understood but never listed or suggested. Finding a verb that an area teaches may be a puzzle. */
export interface Dialect extends OptionalHook {
  readonly name: string;
  /** `isTaken` says whether a word already starts a command. */
  verbs?(world: World, isTaken: (word: string) => boolean): Command[];
  /** The further verbs that a confined area teaches, which exist only for those who are in it. */
  verbsIn?(area: string, world: World): Command[];
  readonly synonyms?: readonly Synonym[];
  /** Verbs and directions in order. The start of one stands for the first that it fits, even if it is another's alias. */
  abbreviations?(world: World): readonly string[];
}

/** Verbs and synonyms that a world understands, but never lists or suggests. */
export const DIALECTS = extensionPoint<Dialect>("dialects", (dialect) => dialect.name);
