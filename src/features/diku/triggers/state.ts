// What scripts keep on entities. One that no script has changed has none of it.
import {
  areaOf,
  type Blueprint,
  differOnlyIn,
  type Entity,
  excerpt,
  type Field,
  savedField,
  savedTable,
  type World,
} from "../../../sdk.js";
import { findTrigger, perDefinitions } from "./catalogue.js";
import { attachKey, variablesKey } from "./components.js";
import { ScriptError } from "./language/words.js";
import type { Trigger } from "./types.js";

/** A context other than 0 lets one name have a value for each player, say. */
export type Variable = readonly [name: string, value: string, context: number];

/** In characters, for one script's locals, and for the globals of one entity or of the world. */
export const MAX_VARIABLES_SIZE = 64_000;

export function sizeOf(variables: Iterable<Variable>): number {
  let size = 0;
  for (const [name, value] of variables) size += name.length + value.length + 8;
  return size;
}

/** The share of a player's or the world's that one confined area may take. */
const MAX_SHARE = 8000;

const GLOBALS = savedField<readonly Variable[]>("triggers.variables", {
  spoiler: true,
  safe: (area, before, after) => differOnlyIn(([name]) => name.startsWith(`${area} `), before, after),
});
const WORLD_GLOBALS = savedTable<readonly Variable[]>("triggers.variables", {
  literal: true,
  safe: (area, key) => key === `${area} `,
});
const PLACED_GLOBALS = savedField<readonly Variable[]>("triggers.placedVariables", {
  placed: (placement) => variablesKey.of(placement),
});
const PLACED = savedField<readonly string[]>("triggers.placed", {
  placed: (placement) => attachKey.of(placement),
});
/** What `attach` and `detach` have changed, so that an edit of the file's list still counts. */
const CHANGES = savedField<{ readonly added: readonly string[]; readonly removed: readonly string[] }>(
  "triggers.attached",
  { spoiler: true, safe: true },
);

const NO_KEYS: readonly string[] = [];

export const mayHaveTriggers = (entity: Entity): boolean =>
  (attachKey.of(entity) || entity.get(PLACED) || entity.get(CHANGES)) !== undefined;

const writtenKeys = (entity: Entity): string[] => [
  ...(attachKey.of(entity) || NO_KEYS),
  ...(entity.get(PLACED) ?? NO_KEYS),
];

export function attachedKeys(entity: Entity): readonly string[] {
  if (!mayHaveTriggers(entity)) return NO_KEYS;
  const { added = NO_KEYS, removed = NO_KEYS } = entity.get(CHANGES) ?? {};
  return [...new Set([...writtenKeys(entity).filter((key) => !removed.includes(key)), ...added])];
}

export function setAttached(entity: Entity, keys: readonly string[]): void {
  const written = writtenKeys(entity);
  const added = keys.filter((key) => !written.includes(key));
  const removed = written.filter((key) => !keys.includes(key));
  entity.world.set(entity, CHANGES, added.length || removed.length ? { added, removed } : undefined);
}

const findAttached = (entity: Entity): readonly Trigger[] =>
  attachedKeys(entity).flatMap((key) => findTrigger(entity.world, key, areaOf(entity.blueprint.path)) ?? []);

const NO_TRIGGERS: readonly Trigger[] = [];
const byBlueprint = perDefinitions(() => new WeakMap<Blueprint, readonly Trigger[]>());

/** Asked of everything in the room for each command. Most that have any have just their blueprint's. */
export function triggersOf(entity: Entity): readonly Trigger[] {
  if (entity.get(PLACED) || entity.get(CHANGES)) return findAttached(entity);
  if (!attachKey.of(entity)) return NO_TRIGGERS;
  const known = byBlueprint(entity.world);
  const triggers = known.get(entity.blueprint) ?? findAttached(entity);
  known.set(entity.blueprint, triggers);
  return triggers;
}

/** The global variables of an entity, or of the world. */
export class Globals {
  /** Players and the world are shared by all areas, so a confined one has names of its own there. */
  readonly #prefix: string;

  constructor(
    private readonly world: World,
    private readonly holder: Entity | undefined,
    confinement?: string,
  ) {
    this.#prefix = confinement !== undefined && (!holder || holder.isPlayer) ? `${confinement} ` : "";
  }

  get all(): readonly Variable[] {
    const { holder } = this;
    if (!holder) return this.world.records.get(WORLD_GLOBALS, this.#prefix || "all") ?? [];
    return holder.get(GLOBALS) ?? [...(holder.get(PLACED_GLOBALS) ?? []), ...(variablesKey.of(holder) || [])];
  }

  /** Without a context, the newest of that name. */
  find(name: string, context?: number): Variable | undefined {
    const wanted = this.#prefix + name;
    return this.all.find(
      (each) => each[0] === wanted && (context === undefined || !each[2] || each[2] === context),
    );
  }

  set(name: string, value: string, context: number): void {
    const newest = this.find(name);
    const old = newest?.[2] ? this.find(name, context) : newest;
    if (old?.[1] === value) return;
    const rest = this.all.filter((each) => each !== old);
    const variables = [[this.#prefix + name, value, old?.[2] ?? context] as const, ...rest];
    const own = variables.filter(([each]) =>
      this.#prefix ? each.startsWith(this.#prefix) : !each.includes(" "),
    );
    if (sizeOf(own) > (this.#prefix ? MAX_SHARE : MAX_VARIABLES_SIZE))
      throw new ScriptError(`There is no room for the variable "${excerpt(name)}".`);
    this.#store(variables);
  }

  remove(variable: Variable | undefined): void {
    if (variable) this.#store(this.all.filter((each) => each !== variable));
  }

  clear(): void {
    if (this.all.length) this.#store([]);
  }

  #store(variables: readonly Variable[]): void {
    const { world, holder } = this;
    world.work.spend(10 * variables.length);
    if (!holder) world.records.set(WORLD_GLOBALS, this.#prefix || "all", variables);
    else
      world.set(
        holder,
        GLOBALS,
        variables.length || variablesKey.of(holder) || holder.get(PLACED_GLOBALS) ? variables : undefined,
      );
  }
}

/** Numbers and texts that tbaMUD gives an entity and the engine has no other use for, such as strength or a title. */
const ATTRIBUTES = savedField<Readonly<Record<string, string | number>>>("triggers.attributes", {
  spoiler: true,
  safe: true,
});

export const attributeOf = (entity: Entity, name: string): string | number | undefined =>
  entity.get(ATTRIBUTES)?.[name];

export const setAttribute = (entity: Entity, name: string, value: string | number): void =>
  entity.world.set(entity, ATTRIBUTES, { ...entity.get(ATTRIBUTES), [name]: value });

/** Its load or first reset triggers have had their turn. */
export const LOADED = savedField<boolean>("triggers.loaded", { safe: true });

/** Whom a character is to know again, by id, and what it will then do. */
export const MEMORIES = savedField<readonly (readonly [id: number, command: string])[]>("triggers.memories", {
  safe: true,
});

/** Whom a character is hunting. */
export const QUARRY = savedField<number>("triggers.quarry", { safe: true });

/** Makes it as its file has it, as far as scripts have changed it. */
export function forgetScriptState(entity: Entity): void {
  for (const field of [GLOBALS, CHANGES, ATTRIBUTES, LOADED, MEMORIES, QUARRY] as Field<unknown>[])
    entity.world.set(entity, field, undefined);
}

/** Keeps a thing that has come from another MUD's save from running its load triggers again. */
export function markLoaded(thing: Entity): void {
  if (mayHaveTriggers(thing)) thing.world.set(thing, LOADED, true);
}

/** Gives a player the variables that they had on another MUD, where they have none of the same name here. */
export function restoreVariables(who: Entity, variables: readonly Variable[]): void {
  const own = who.get(GLOBALS) ?? [];
  const all = [...own, ...variables.filter(([name]) => !own.some(([other]) => other === name))];
  if (all.length) who.world.set(who, GLOBALS, all);
}

/** Says whether there is such a trigger. */
export function attachByNumber(who: Entity, vnum: number): boolean {
  const trigger = findTrigger(who.world, String(vnum), "");
  if (trigger) setAttached(who, [...attachedKeys(who), trigger.key]);
  return trigger !== undefined;
}
