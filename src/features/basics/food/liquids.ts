import {
  blueprintsWhere,
  cannotSee,
  carried,
  contentsSeen,
  defineAction,
  defineCheck,
  defineCommand,
  defineComponent,
  type Entity,
  eyesOf,
  type Handling,
  narrated,
  one,
  optional,
  permitted,
  preferCarried,
  type Refusal,
  type Requirement,
  reachable,
  type Section,
  savedField,
  validate,
  type World,
} from "../../../sdk.js";
import { refuse, says } from "./messages.js";

export const liquidKey = defineComponent({
  key: "liquid",
  safe: true,
  on: ["thing"],
  shorthand: "of",
  schema: ({ z, keys, word, whole }) =>
    z
      .union([
        word,
        keys({
          of: word.describe("What is in it. Water, by default."),
          holds: whole(1, 1e6).describe("How many drinks fit. Without this it never runs dry."),
          has: whole(0, 1e6).describe("How many it starts with. It is full, by default."),
        }),
      ])
      .describe("It holds a drink, and can be filled and emptied."),
  read: (input): { of?: string; holds?: number; has?: number } =>
    typeof input === "string" ? { of: input } : input,
});

interface Liquid {
  readonly of: string;
  readonly drinks: number;
}
/** The usual liquid is saved and compared as "water", whatever the world calls it. */
const nameOf = ({ of }: Liquid): string => (of === "water" ? says.water() : of);

const LIQUID = savedField<Liquid>("liquid", { safe: true });

export function liquidIn(thing: Entity): Liquid | undefined {
  const vessel = liquidKey.of(thing);
  if (!vessel) return undefined;
  const { of = "water", holds, has } = vessel;
  if (holds === undefined) return { of, drinks: Infinity };
  const now = thing.get(LIQUID) ?? { of, drinks: has ?? holds };
  return { of: now.of, drinks: Math.min(now.drinks, holds) };
}

/** A negative number takes some out. */
export function addLiquid(thing: Entity, drinks: number, of?: string): void {
  const now = liquidIn(thing);
  if (now && now.drinks < Infinity)
    thing.world.set(thing, LIQUID, { of: of ?? now.of, drinks: now.drinks + drinks });
}

const isVessel = defineCheck("vessel", ({ thing }) =>
  liquidKey.of(thing) ? undefined : { ...refuse.notVessel({ thing }), givesWay: true },
);
export const notDry = defineCheck("not-dry", ({ thing }) =>
  liquidIn(thing)?.drinks === 0 ? refuse.dry({ thing }) : undefined,
);
const spaceIn = (thing: Entity): number => (liquidKey.of(thing)?.holds ?? 0) - (liquidIn(thing)?.drinks ?? 0);
const notFull = defineCheck("not-full", ({ thing }) =>
  spaceIn(thing) > 0 ? undefined : refuse.full({ thing }),
);
const canPourFrom: Requirement = [isVessel, reachable, notDry];
const canFill: Requirement = [isVessel, reachable, notFull, permitted("fill")];

export const vesselFilled = narrated<Handling & { source: Entity; liquid: string }>("fill", says.filled);

function mixingRefusal(source: Entity, thing: Entity): Refusal | undefined {
  if (source === thing) return refuse.sameVessel({ thing });
  const held = liquidIn(thing) as Liquid;
  return held.drinks && held.of !== liquidIn(source)?.of
    ? refuse.mixed({ thing, liquid: nameOf(held) })
    : undefined;
}

/** Fills `thing` from `source`. The source has no role, so that a fountain's rules for `fill` are about filling it. */
export const fill = defineAction<{ thing: Entity; source: Entity }>({
  name: "fill",
  safe: true,
  roles: { thing: canFill },
  check: (actor, { thing, source }) =>
    validate(canPourFrom, { actor, thing: source }) ?? mixingRefusal(source, thing),
  perform(turn, { actor, thing, source }) {
    const from = liquidIn(source) as Liquid;
    const drinks = Math.min(from.drinks, spaceIn(thing));
    addLiquid(source, -drinks);
    addLiquid(thing, drinks, from.of);
    turn.emit(vesselFilled, { actor, thing, source, liquid: nameOf(from) });
  },
  report: null,
});

/** Pours away all that is in `thing`. Pouring it into something else is `fill`. */
export const pour = defineAction({
  name: "pour",
  safe: true,
  roles: { thing: [canPourFrom, carried] },
  perform: (_, { thing }) => addLiquid(thing, -(liquidIn(thing)?.drinks ?? 0)),
  report: says.emptied,
});

const POURING = {
  group: "Things",
  local: true,
  isOffered: (world: World) => blueprintsWhere(world, liquidKey.of).length > 0,
};

export const fillVerb = defineCommand({
  verb: "fill",
  summary: "Fill a bottle or the like, from a fountain or from another.",
  ...POURING,
  args: { thing: one(canFill, { prefer: preferCarried }), source: optional(one(canPourFrom)) },
  natural: ["fill {thing} from|at|with|in {source}", "fill up {thing}"],
  perform(turn, { thing, source }) {
    const { actor } = turn;
    const from =
      source ??
      contentsSeen(eyesOf(actor), actor.outermost).find(
        (each) => each !== thing && each.blueprint.fixed && liquidIn(each)?.drinks,
      );
    return from
      ? turn.perform(fill, { thing, source: from })
      : (cannotSee(actor) ?? refuse.noSource({ subject: thing }));
  },
});

export const pourVerb = defineCommand({
  verb: "pour",
  summary: "Pour a drink out, or into something else.",
  ...POURING,
  args: { source: one([canPourFrom, carried]), thing: optional(one(canFill)) },
  natural: ["pour {source} in|into {thing}", "pour out|away {source}", "pour {source} out|away"],
  perform: (turn, { source, thing }) =>
    thing ? turn.perform(fill, { thing, source }) : turn.perform(pour, { thing: source }),
});

export const liquidSection: Section = {
  of: "thing",
  name: "liquid",
  order: 57,
  render({ subject }) {
    const liquid = liquidIn(subject);
    if (!liquid || liquid.drinks === Infinity) return liquid && says.endless({ liquid: nameOf(liquid) });
    return liquid.drinks ? says.holds({ count: liquid.drinks, liquid: nameOf(liquid) }) : says.empty();
  },
};
