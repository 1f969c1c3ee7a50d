import type { Entity } from "../../../sdk.js";

export const OWNER_KINDS = ["character", "object", "room"] as const;
export type OwnerKind = (typeof OWNER_KINDS)[number];

export const kindOf = (entity: Entity): OwnerKind =>
  entity.isRoom ? "room" : entity.isLiving ? "character" : "object";

/** The types of trigger, in the order of tbaMUD's bits. A dash is a bit that has no use. `action` is this engine's own. */
export const TRIGGER_TYPES: Readonly<Record<OwnerKind, readonly string[]>> = {
  character:
    "global random command speech act death greet greet-all entry receive fight hit-percent bribe load memory cast leave door - time damage action".split(
      " ",
    ),
  object:
    "global random command - - timer get drop give wear - remove - load - cast leave - consume time - action".split(
      " ",
    ),
  room: "global random command speech - reset enter drop - - - - - - - cast leave door login time - action".split(
    " ",
  ),
};

/** One DG script, and what sets it off. */
export interface Trigger {
  /** Its number, or any other name. */
  readonly key: string;
  readonly name: string;
  readonly for: OwnerKind;
  /** A bit for each of its types, so that on another kind of owner it has the types that tbaMUD would give it. */
  readonly types: number;
  readonly number: number;
  readonly argument: string;
  readonly script: string;
  readonly lenient?: boolean;
}

export function hasType({ types }: Trigger, kind: OwnerKind, type: string): boolean {
  const bit = TRIGGER_TYPES[kind].indexOf(type);
  return bit >= 0 && ((types >> bit) & 1) === 1;
}

export const typesOf = (trigger: Trigger): string[] =>
  TRIGGER_TYPES[trigger.for].filter((type) => type !== "-" && hasType(trigger, trigger.for, type));

export const titleOf = ({ key, name }: Pick<Trigger, "key" | "name">): string =>
  `Trigger ${key}${name && ` (${name})`}`;
