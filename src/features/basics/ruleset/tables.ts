// A ruleset is keys of area files, so it is checked, reloaded, saved and backed up as any of them is.

import type { z } from "zod";
import {
  advice,
  type CheckContext,
  type Component,
  type Definitions,
  defineComponent,
  excerpt,
  fold,
  type SchemaKit,
  type SourceLocation,
  type World,
} from "../../../sdk.js";

/** The area whose keys any other's override. */
const BASE = "/ruleset";

const LOCATIONS = new WeakMap<object, SourceLocation>();

/** Where an entry or a mapping of settings was written, for a component's check. */
export const locationOfEntry = (entry: object): SourceLocation | undefined => LOCATIONS.get(entry);

/** Data that a whole world shares, gathered from each area that has the key. */
export interface WorldData<T> {
  readonly component: Component;
  of(world: World): T;
  in(definitions: Definitions): T;
}

function gathered<Written, T>(component: Component, merge: (all: Written[]) => T): WorldData<T> {
  // Sight asks for each thing that it looks at, so the last answer is kept at hand.
  let last: { readonly areas: Definitions["areas"]; readonly value: T } | undefined;
  const known = new WeakMap<Definitions["areas"], typeof last>();
  const within = ({ areas }: Definitions): T => {
    if (last?.areas === areas) return last.value;
    last = known.get(areas) ?? { areas, value: merge(writtenIn(areas)) };
    known.set(areas, last);
    return last.value;
  };
  const writtenIn = (areas: Definitions["areas"]): Written[] =>
    [...areas.values()]
      .sort((a, b) => Number(b.path === BASE) - Number(a.path === BASE))
      .map((area) => component.of(area) as Written)
      .filter((each) => each !== undefined);
  return { component, in: within, of: (world) => within(world.definitions) };
}

type Checker = (context: CheckContext<unknown>) => void;

/** Entries by name, such as spells. One in a later area replaces one of the same name. */
export function defineTable<Entry extends object>(
  key: string,
  about: string,
  entry: (kit: SchemaKit) => z.ZodType<Entry>,
  check?: Checker,
): WorldData<ReadonlyMap<string, Entry>> {
  const component = defineComponent({
    key,
    on: ["area"],
    schema: (kit) => kit.z.record(kit.z.string(), entry(kit)).describe(about),
    read: (input, { reader }) =>
      reader.entries(input).map(([name, value]) => {
        LOCATIONS.set(value, reader.keyAt(input, name));
        return [fold(name), value] as const;
      }),
    needsTrust: true,
    check,
  });
  return gathered(component, (all: (readonly [string, Entry])[][]) => new Map(all.flat()));
}

/** A feature's settings, by which a world opts in to it: `key: true`, or a mapping. Without any, they are `undefined`. */
export function defineSettings<Settings extends object>(
  key: string,
  about: string,
  settings: (kit: SchemaKit) => z.ZodType<Settings>,
  check?: Checker,
): WorldData<Partial<Settings> | undefined> {
  const component = defineComponent({
    key,
    on: ["area"],
    schema: (kit) => kit.z.union([kit.flag, settings(kit)]).describe(about),
    read(input, { reader, holder }) {
      const value = typeof input === "object" ? input : input ? {} : undefined;
      if (value) LOCATIONS.set(value, reader.keyAt(holder, key));
      return value;
    },
    needsTrust: true,
    check,
  });
  return gathered(component, (all: Settings[]) =>
    all.length ? (Object.assign({}, ...all) as Settings) : undefined,
  );
}

/** Reports each name that a table lacks. */
export function checkNames(
  { world, problems }: CheckContext<unknown>,
  kind: string,
  known: ReadonlyMap<string, unknown>,
  names: readonly (string | undefined)[],
  location: SourceLocation | undefined,
): void {
  for (const name of names)
    if (
      name !== undefined &&
      location &&
      !known.has(fold(name)) &&
      world.files.every((file) => file.readable)
    )
      problems.push(
        location.error(
          `There is no ${kind} "${excerpt(name)}" in the ruleset.${advice(fold(name), known.keys())}`,
        ),
      );
}

/** A component's check: warns once if its key is used in a world that has not opted in to what it needs. */
export const needsOptIn =
  (key: string, settings: WorldData<object | undefined>): Checker =>
  ({ uses: [first], world, problems }) => {
    if (first && !settings.in(world) && world.files.every((file) => file.readable))
      problems.push(
        first
          .locate()
          .warning(
            `"${key}" does nothing until some area has "${settings.component.key}". "ospec-mud ruleset" adds a file that does.`,
          ),
      );
  };
