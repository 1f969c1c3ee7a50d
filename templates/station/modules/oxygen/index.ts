// The server's half of a panel: a feed of how good the air is. panel.ts draws it.
import { defineModule, FEEDS, valueFeed } from "ospec-mud";

export default defineModule({
  name: "oxygen",
  setup(api) {
    api.add(
      FEEDS,
      valueFeed("Station.Oxygen", (who) => who.outermost.blueprint.extra?.oxygen ?? 100),
    );
  },
});
