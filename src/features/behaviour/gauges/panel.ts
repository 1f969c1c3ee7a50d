import { addPanel, labelled, make, refill } from "#panel-kit";
import type { GaugeInfo } from "./feed-messages.js";
import { LABELS } from "./labels.js";

const says = labelled(LABELS);

function bar({ title, value, max, colour }: GaugeInfo): HTMLElement {
  const element = make("span", {}, make("span", {}, title), " ", make("b", {}, `${value}/${max}`));
  element.style.setProperty("--share", `${value / max}`);
  element.style.setProperty("--fill", `var(--${colour})`);
  return element;
}

addPanel({
  id: "gauges",
  title: says.title,
  order: 1,
  place: "strip",
  open: (frame) => ({
    feeds: {
      "Char.Gauges"(gauges: readonly GaugeInfo[]) {
        refill(frame.body, ...gauges.map(bar));
        frame.show(gauges.length > 0);
      },
    },
  }),
});
