import { engineWord } from "../text/vocabulary.js";
import type { Entity } from "../world/entity.js";
import { extensionPoint } from "../world/registry.js";
import type { World } from "../world/world.js";

/** An ospec term is given this, to know the world and who is asking. */
export interface TermScope {
  readonly world: World;
  readonly who: Entity | undefined;
}

/** A keyword. Whatever it yields that the asker may not see is dropped for it. */
export interface Term {
  readonly name: string;
  /** It is written `name:argument`. */
  readonly takesArgument?: boolean;
  /** A thing or a detail that has this name comes before it. */
  readonly yields?: boolean;
  /** What it means with nothing in front. */
  first?(scope: TermScope, argument: string): Iterable<Entity>;
  /** What one member of a pool turns into. */
  apply(member: Entity, scope: TermScope, argument: string): Iterable<Entity>;
}

export const TERMS = extensionPoint<Term>("terms", (term) => term.name);

const only = (entity: Entity | undefined): Entity[] => (entity ? [entity] : []);
const keepIf = (keep: boolean, member: Entity): Entity[] => (keep ? [member] : []);

const BUILT_IN: readonly Term[] = [
  { name: "me", first: ({ who }) => only(who), apply: (member, { who }) => keepIf(member === who, member) },
  {
    name: "here",
    first: ({ who }) => only(who?.env),
    apply: (member, { who }) => keepIf(member === who?.env, member),
  },
  {
    name: "users",
    first: ({ world }) => world.users(),
    apply: (member, { world }) => keepIf(world.isOnline(member), member),
  },
  { name: "living", apply: (member) => keepIf(member.isLiving, member) },
  { name: "i", first: ({ who }) => who?.contents ?? [], apply: (member) => member.contents },
  {
    name: "all",
    first: ({ who }) => who?.contents ?? [],
    apply: (member, { who }) => [...member.contents].filter((entity) => entity !== who),
  },
  { name: "e", first: ({ who }) => only(who?.env), apply: (member) => only(member.env) },
];

const BUILT_IN_BY_NAME = new Map(BUILT_IN.map((term) => [term.name, term]));

/** The term that a word stands for, if any. A module's term comes before a built-in one. */
export function termFor(world: World, word: string): Term | undefined {
  const registry = world.registry(TERMS);
  const exact =
    registry.get(word) ?? BUILT_IN_BY_NAME.get(engineWord(word, (each) => BUILT_IN_BY_NAME.has(each)));
  if (exact) return exact.takesArgument ? undefined : exact;
  const colon = word.indexOf(":");
  const term = colon > 0 ? registry.get(word.slice(0, colon)) : undefined;
  return term?.takesArgument ? term : undefined;
}
