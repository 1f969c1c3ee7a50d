import { defineModule, INTERPRETERS, loggedOut } from "../../../sdk.js";
import { acceptTrade, cancelTrade, offerTrade, tradeVerbs } from "./commands.js";
import { refuse } from "./messages.js";
import { OFFER } from "./state.js";

/** Trades between players, which are all or nothing. */
export const tradeFeature = defineModule({
  name: "trade",
  requires: ["money"],
  actions: [offerTrade, acceptTrade, cancelTrade],
  verbs: tradeVerbs,
  setup(api) {
    api.add(INTERPRETERS, {
      name: "trade",
      stage: "unknown",
      interpret: ({ actor }, _, line) =>
        /^(?:yes|no|y|ok|okay|sure)$/i.test(line) &&
        (actor.get(OFFER) || [...actor.outermost.occupants].some((who) => who.get(OFFER)?.partner === actor))
          ? refuse.tradeOpen()
          : "ignored",
    });
    api.on(loggedOut, ({ world }, { actor }) => world.set(actor, OFFER, undefined));
  },
});

export { acceptTrade, cancelTrade, offerTrade, traded } from "./commands.js";
