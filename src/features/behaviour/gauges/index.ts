import {
  addLabels,
  defineCommand,
  defineMessages,
  defineModule,
  type Entity,
  FEEDS,
  type Markup,
  STATUS_PARTS,
  styled,
  valueFeed,
} from "../../../sdk.js";
import { SHEET_PARTS } from "../../basics/ruleset/index.js";
import { isBeingMade } from "../questions/index.js";
import { drainsKey, gaugesKey, gaugesOf, hasGauges } from "./components.js";
import type { GaugeInfo } from "./feed-messages.js";
import { LABELS } from "./labels.js";
import { addLevels, levelOf } from "./levels.js";

const says = defineMessages("gauges", {
  short: "{title} {value}/{max}",
  spoken: "{Title}: {value} of {max}.",
});

const readingsOf = (who: Entity): GaugeInfo[] =>
  [...gaugesOf(who.world).values()].map(({ gauge }) => {
    const { name, title, max, colour } = gauge;
    return { name, title, value: levelOf(who, gauge), max, colour };
  });

const linesFor = (who: Entity): Markup[] => readingsOf(who).map((reading) => says.spoken(reading));

const gaugesVerb = defineCommand({
  verb: "gauges",
  summary: "Show how full your gauges are.",
  group: "You",
  local: true,
  yields: true,
  isOffered: hasGauges,
  perform: (turn) => turn.tell(linesFor(turn.actor).join("\n")),
});

/** Vitals of a world's own, such as oxygen. */
export const gaugesFeature = defineModule({
  name: "gauges",
  requires: ["questions", "rules", "ruleset"],
  worksWithout: ["questions", "ruleset"],
  components: [gaugesKey, drainsKey],
  verbs: [gaugesVerb],
  setup(api) {
    addLabels(api, LABELS);
    addLevels(api);
    api.add(SHEET_PARTS, { name: "gauges", lines: linesFor });
    api.add(FEEDS, Object.assign(valueFeed("Char.Gauges", readingsOf), { isNeeded: hasGauges }));
    api.add(STATUS_PARTS, {
      name: "gauges",
      isNeeded: hasGauges,
      text({ who, screenReader }) {
        if (isBeingMade(who)) return undefined;
        const short = readingsOf(who).filter(({ value, max }) => value < max);
        const parts = short.map((reading) => (screenReader ? says.spoken : says.short)(reading));
        return parts.length
          ? styled("hint", screenReader ? parts.join(" ") : `[${parts.join(", ")}]`)
          : undefined;
      },
    });
  },
});
