import {
  type Blueprint,
  type Definitions,
  defineComponent,
  readPeriod,
  seconds,
  withNested,
} from "../../../sdk.js";

const RESET_SECONDS = 30;

export const reset = defineComponent({
  key: "reset",
  property: "resetEvery",
  on: ["area"],
  schema: ({ duration }) => duration.describe("How often the area is restocked, such as 15m."),
  read: (every) => seconds(every),
});

export const limit = defineComponent({
  key: "limit",
  on: ["placement"],
  schema: ({ whole }) => whole(1, 1_000_000).describe("A reset adds no clone while this many exist."),
});

/** Those that are placed somewhere and never given anything to hold. One that is placed nowhere may be for others to extend. */
function placedEmpty(things: readonly Blueprint[], { blueprints }: Definitions): Set<string> {
  const bare = new Set(things.filter(({ contents }) => !contents?.length).map(({ path }) => path));
  if (!bare.size) return bare;
  const placements = [...blueprints.values()]
    .flatMap(({ contents }) => withNested(contents))
    .filter(({ thing }) => bare.has(thing));
  const empty = new Set(placements.map(({ thing }) => thing));
  for (const { thing, contents } of placements) if (contents?.length) empty.delete(thing);
  return empty;
}

export const resets = defineComponent({
  key: "resets",
  on: ["thing"],
  schema: ({ z, flag, duration }) =>
    z
      .union([flag, duration])
      .describe(
        "It shuts and restocks what it holds this long after it was last disturbed. Only the area's `reset` brings back a character who is killed.",
      ),
  read(input, { reader, holder, key }) {
    if (typeof input === "string") return readPeriod(reader, holder, key);
    return input ? RESET_SECONDS : undefined;
  },
  check({ uses, world, problems }) {
    const characters = uses.map(({ blueprint }) => blueprint).filter(({ living }) => living);
    const emptyHanded = placedEmpty(characters, world);
    for (const { blueprint, draft } of uses) {
      const warn = (message: string): void => void problems.push(draft.location.warning(message));
      if (emptyHanded.has(blueprint.path))
        warn(
          '"resets" restocks only what a character holds, and this one holds nothing. To bring it back when it is killed, give its area a "reset".',
        );
      else if (!blueprint.container && !blueprint.surface && !blueprint.living)
        warn('"resets" does nothing for a thing that holds nothing.');
    }
  },
});

export const goesHome = defineComponent({
  key: "goes-home",
  safe: true,
  property: "goesHome",
  on: ["thing"],
  schema: ({ flag }) => flag.describe("It returns to where it was placed when its holder logs out."),
});

export const personal = defineComponent({
  key: "personal",
  safe: true,
  on: ["thing"],
  schema: ({ flag }) => flag.describe("Each player may take one, and another stays for the next."),
  check({ uses, problems }) {
    for (const { blueprint, draft } of uses) {
      const warn = (message: string): void => void problems.push(draft.location.warning(message));
      if (blueprint.fixed || blueprint.living)
        warn('"personal" does nothing for a thing that cannot be taken.');
      if (goesHome.of(blueprint))
        warn('A thing is either "personal", one for each player, or the only one, which "goes-home".');
    }
  },
});

declare module "../../../sdk.js" {
  interface Area {
    /** Seconds between restockings. An area without it is never reset. */
    readonly resetEvery?: number;
  }
  interface Placement {
    /** A reset adds no clone while this many exist. */
    readonly limit?: number;
  }
  interface Blueprint {
    /** Seconds from its last being disturbed until it restocks itself. */
    readonly resets?: number;
    /** Each player may take one, and another stays for the next. */
    readonly personal?: boolean;
    /** Returns to where it was placed when its holder logs out. */
    readonly goesHome?: boolean;
  }
}
