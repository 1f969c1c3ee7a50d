import { fold, type Rephraser } from "../../../sdk.js";
import { countersAt, onOffer, wareNamed } from "./counter.js";

const STOCK =
  /^what(?: do you (?:sell|have)| (?:are you selling|have you got|can i buy)|(?: is|'s) for sale)\b/;
const PRICE =
  /^(?:how much (?:is|are|for|does|do)|(?:what(?: is|'s) the )?(?:price|cost) of) (.+?)(?: cost| worth)?$/;

/** At a counter, a question about stock or a price is `list`, or `value` for what the shop does not sell. */
export const shopQuestions: Rephraser = {
  name: "shop-questions",
  rephrase(actor, typed) {
    const line = fold(typed).replace(/[.?!]+$/, "");
    const ware = PRICE.exec(line)?.[1];
    const counters = ware || STOCK.test(line) ? countersAt(actor) : [];
    if (!counters.length) return undefined;
    if (!ware) return "list";
    return wareNamed(onOffer(counters), ware).length ? `list ${ware}` : [`value ${ware}`];
  },
};
