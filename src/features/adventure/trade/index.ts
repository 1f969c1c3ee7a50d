import { defineModule, INTERPRETERS, loggedOut, refusal, withCode } from "../../../sdk.js";
import { acceptTrade, cancelTrade, offerTrade, tradeVerbs } from "./commands.js";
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
          ? refusal("trade-open", withCode("To answer a trade, type `trade accept` or `trade cancel`."))
          : "ignored",
    });
    api.on(loggedOut, ({ world }, { actor }) => world.set(actor, OFFER, undefined));
  },
});

export { acceptTrade, cancelTrade, offerTrade, traded } from "./commands.js";
