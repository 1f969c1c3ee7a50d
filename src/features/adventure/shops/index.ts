import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { addLabels, defineModule, FEEDS, INTERPRETERS, PROPERTIES } from "../../../sdk.js";
import { RULE_EVENTS } from "../../behaviour/rules/index.js";
import { buy, sell } from "./actions.js";
import { askInsteadOfBuying, shopVerbs } from "./commands.js";
import { categoryKey, costKey, forSaleKey, shopKey, soldAsKey } from "./components.js";
import { shopFeed } from "./feed.js";
import { shopMapping } from "./import.js";
import { LABELS } from "./labels.js";
import { refuse } from "./messages.js";
import { SHOP_PROPERTIES } from "./properties.js";
import { shopQuestions } from "./questions.js";
import { addWares } from "./wares.js";

/** Shops: `list`, `buy`, `sell` and `value`. */
export const shopsFeature = defineModule({
  name: "shops",
  requires: ["money", "rules", "ruleset", "weather"],
  components: [costKey, categoryKey, shopKey, forSaleKey, soldAsKey],
  actions: [buy, sell],
  verbs: shopVerbs,
  setup(api) {
    for (const property of SHOP_PROPERTIES) api.add(PROPERTIES, property);
    addLabels(api, LABELS);
    api.add(INTERPRETERS, shopQuestions);
    api.add(FEEDS, shopFeed);
    addWares(api);
    api.add(IMPORT_MAPPINGS, shopMapping);
    api.guard(askInsteadOfBuying);
    api.guard({
      name: "keeper",
      acts: ["attack", "steal"],
      test: ({ thing }) => (shopKey.of(thing) ? refuse.keeper({ thing }) : undefined),
    });
    api.add(RULE_EVENTS, {
      name: "shop",
      summary: "Someone is about to deal with a shop, whose keeper is the thing.",
      has: ["thing"],
      refusable: true,
      reactInstead: "buy",
    });
  },
});

export { bought, buy, openCounters, type Sale, sell, sold } from "./actions.js";
export { askingPrice, costKey, type Shop, shopKey } from "./components.js";
export { onOffer } from "./counter.js";
export type { ShopInfo } from "./feed-messages.js";
export { readOrders } from "./orders.js";
