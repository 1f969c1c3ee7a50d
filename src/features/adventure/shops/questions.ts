import { fold, type Interpreter, instead } from "../../../sdk.js";
import { countersAt, onOffer } from "./counter.js";
import { waresNamed } from "./wares.js";

const STOCK =
  /^what(?: do you (?:sell|have)| (?:are you selling|have you got|can i buy)|(?: is|'s) for sale)\b/;
const PRICE =
  /^(?:how much (?:is|are|for|does|do)|(?:what(?: is|'s) the )?(?:price|cost) of) (.+?)(?: cost| worth)?$/;

/** At a counter, a question about stock or a price is `list`, or `value` for what the shop does not sell. */
export const shopQuestions: Interpreter = {
  name: "shop-questions",
  stage: "unknown",
  interpret({ actor }, _, typed) {
    const line = fold(typed);
    const ware = PRICE.exec(line)?.[1];
    const counters = ware || STOCK.test(line) ? countersAt(actor) : [];
    if (!counters.length) return "ignored";
    if (!ware) return instead("list");
    return ware.includes("[") || waresNamed(actor, onOffer(counters), ware).offers.length
      ? instead(`list ${ware}`)
      : instead(`value ${ware}`, true);
  },
};
