// This file runs in the browser.
import { addPanel, commandButton, make, refill } from "ospec-mud/panel";

addPanel({
  id: "oxygen",
  title: "Air",
  order: -5,
  place: "pinned",
  open: (frame) => ({
    feeds: {
      "Station.Oxygen"(percent: number) {
        const meter = make("meter", { max: "100", low: "50", optimum: "100", value: `${percent}` });
        refill(
          frame.body,
          make("label", {}, `Oxygen ${percent}%`, meter),
          ...(percent < 50 ? [commandButton("back", {}, "Go back")] : []),
        );
        frame.show(true);
      },
    },
  }),
});
