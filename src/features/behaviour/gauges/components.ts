import {
  advice,
  cachedBy,
  type Definitions,
  defineComponent,
  excerpt,
  fold,
  readPeriod,
  type SourceLocation,
  type World,
} from "../../../sdk.js";
import {
  checkAreaRules,
  noteFlagsSet,
  RULE_VALUES,
  type Rule,
  readBranch,
  ruleSchemas,
} from "../rules/index.js";

const COLOURS = ["red", "green", "yellow", "blue", "magenta", "cyan"] as const;

/** Its `actions` run when it reaches 0. */
export interface Gauge extends Rule {
  readonly name: string;
  readonly title: string;
  readonly max: number;
  readonly start: number;
  /** The seconds in which it fills from empty. Without any, only rules fill it. */
  readonly recovery?: number;
  readonly colour: (typeof COLOURS)[number];
}

export const gaugesKey = defineComponent({
  key: "gauges",
  on: ["area"],
  needsTrust: true,
  schema(kit) {
    const { z, keys, word, whole, duration } = kit;
    const gauge = keys({
      title: word.describe("What players read. Its name, by default."),
      max: whole(1, 1e9).describe("100, by default."),
      start: whole(0, 1e9).describe("What a new character has. The most, by default."),
      recovery: duration.describe("The time to fill from empty. By default, only rules fill it."),
      colour: z.enum(COLOURS).describe("Of its bar in the web client."),
      "when-empty": ruleSchemas(kit).branch.do.describe("Steps that run when it reaches 0."),
    });
    return z.record(z.string(), gauge).describe("Vitals of this world's own, by the name that rules use.");
  },
  read: (input, { reader }): Gauge[] =>
    reader.entries(input).map(([key, written]) => {
      const name = fold(key);
      const { title = key, max = 100, start = max, colour = "cyan" } = written;
      if (start > max) reader.error(reader.valueAt(written, "start"), `"start" must be at most ${max}.`);
      const recovery = written.recovery ? readPeriod(reader, written, "recovery") : undefined;
      const gauge = readBranch(reader, { do: written["when-empty"] }, false, {
        name,
        title,
        max,
        start,
        recovery,
        colour,
      });
      noteFlagsSet(reader, gauge, [name, `max-${name}`], reader.keyAt(input, key));
      LOCATIONS.set(gauge, reader.keyAt(input, key));
      return gauge;
    }),
  *check(context) {
    const gauges = [...gaugesIn(context.world).values()].map(({ gauge }) => gauge);
    for (const gauge of gauges) {
      const isTaken = context
        .registered(RULE_VALUES)
        .some((value) => value.name === gauge.name && !("gauge" in value));
      const location = isTaken && LOCATIONS.get(gauge);
      if (location)
        context.problems.push(
          location.error(`Rules already have a value called "${gauge.name}". Give the gauge another name.`),
        );
    }
    yield* checkAreaRules(gauges, context);
  },
});

const LOCATIONS = new WeakMap<Gauge, SourceLocation>();

export const drainsKey = defineComponent({
  key: "drains",
  on: ["room"],
  needsTrust: true,
  schema: ({ z, duration }) =>
    z.record(z.string(), duration).describe("For each gauge named, the time in which it empties here."),
  read: (input, { reader }): [name: string, seconds: number][] =>
    reader.entries(input).map(([name]) => [fold(name), readPeriod(reader, input, name)]),
  check({ uses, world, problems }) {
    const known = gaugesIn(world);
    for (const { value, locate } of world.files.every((file) => file.readable) ? uses : [])
      for (const [name] of value)
        if (!known.has(name))
          problems.push(locate().error(`There is no gauge "${excerpt(name)}".${advice(name, known.keys())}`));
  },
});

export interface DefinedGauge {
  readonly area: string;
  readonly gauge: Gauge;
}

const gaugesIn = cachedBy(
  ({ areas }: Definitions): ReadonlyMap<string, DefinedGauge> =>
    new Map(
      [...areas.values()].flatMap((area) =>
        (gaugesKey.of(area) ?? []).map((gauge) => [gauge.name, { area: area.path, gauge }] as const),
      ),
    ),
);

export const gaugesOf = ({ definitions }: World): ReadonlyMap<string, DefinedGauge> => gaugesIn(definitions);

export const hasGauges = (world: World): boolean => gaugesOf(world).size > 0;
