import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule, FEEDS, REPHRASERS, refusal, The } from "../../../sdk.js";
import { addDeed, RULE_EVENTS } from "../../behaviour/rules/index.js";
import { shopVerbs } from "./commands.js";
import { categoryKey, costKey, forSaleKey, shopKey } from "./components.js";
import { shopFeed } from "./feed.js";
import { shopMapping } from "./import.js";
import { shopQuestions } from "./questions.js";

/** Shops: `list`, `buy`, `sell` and `value`. */
export const shopsFeature = defineModule({
  name: "shops",
  requires: ["money", "weather"],
  setup(api) {
    api.component(costKey, categoryKey, shopKey, forSaleKey);
    api.verb(...shopVerbs);
    api.add(REPHRASERS, shopQuestions);
    api.add(FEEDS, shopFeed);
    api.add(IMPORT_MAPPINGS, shopMapping);
    api.guard({
      name: "keeper",
      acts: ["attack", "steal"],
      test: ({ thing }) =>
        shopKey.of(thing)
          ? refusal("keeper", `${The(thing)} has a shop to keep, and will have none of that.`, thing)
          : undefined,
    });
    for (const deed of ["buy", "sell"]) addDeed(api, deed, ["thing", "other"]);
    api.add(RULE_EVENTS, { name: "shop", has: ["thing"], refusable: true, reactInstead: "buy" });
  },
});

export { bought, type Sale, sold } from "./commands.js";
export { askingPrice, costKey, type Shop, shopKey } from "./components.js";
export type { ShopInfo } from "./feed-messages.js";
