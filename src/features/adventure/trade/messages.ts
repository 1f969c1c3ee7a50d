import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("trade", {
  traded: "{actor} {trade|trades} with {target}.",
  offered: "{actor} {offer|offers} {target} {goods}.",
  offeredToTarget:
    '{actor} offers you {goods}. Type `trade accept` to agree, or "trade" and a thing or a sum to make an offer of your own.',
  agreed: "{actor} {agree|agrees} to the trade.",
  calledOff: "{actor} {call|calls} off the trade.",
  noTrader: "{The thing} does not trade.",
  received: "You receive {goods}.",
  changedJustNow:
    "The trade has changed. Take {seconds} seconds to read it, and type `trade accept` again if you still agree.",
  changed: "The trade has changed. Type `trade accept` again if you still agree.",
  ownOffer: "You offer {goods}.",
  theirOffer: "{The partner} offers {goods}.",
  goods: "{things}{inside?  (holding {inside})}",
  nothing: "nothing",
});

export const refuse = defineRefusals("trade", {
  noTrade: 'You are not trading. Try "trade THING with NAME".',
  tradeFailed: "{The from} cannot hand over {the thing}, so nothing was traded.",
  tradeOpen: "To answer a trade, type `trade accept` or `trade cancel`.",
});
