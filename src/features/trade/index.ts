import { defineModule, loggedOut } from "../../sdk.js";
import { tradeVerbs } from "./commands.js";
import { OFFER } from "./state.js";

/** Trades between players, which are all or nothing. */
export const tradeFeature = defineModule({
  name: "trade",
  requires: ["money"],
  setup(api) {
    api.verb(...tradeVerbs);
    api.on(loggedOut, ({ world }, { actor }) => world.set(actor, OFFER, undefined));
  },
});

export { traded } from "./commands.js";
