import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { confinementOf, defineModule, Entity, gave, INTERPRETERS, refusal, The, took } from "../../../sdk.js";
import { addDeed, RULE_VALUES } from "../../behaviour/rules/index.js";
import { GROUP_USES } from "../../social/groups/index.js";
import { SHEET_PARTS } from "../ruleset/index.js";
import { bankVerbs } from "./bank.js";
import { moneyVerbs, oddAmounts } from "./commands.js";
import { bankKey, coinsKey, hasMoney, moneySettings } from "./components.js";
import { addGrants } from "./grants.js";
import { moneyMapping } from "./import.js";
import { addCoins, coinsOf, pocket, spellCoins } from "./purse.js";

/** Coins: in purses, in piles and in the bank. */
export const moneyFeature = defineModule({
  name: "money",
  requires: ["groups", "rules", "ruleset"],
  setup(api) {
    api.component(moneySettings.component, coinsKey, bankKey);
    api.verb(...moneyVerbs, ...bankVerbs);
    api.add(INTERPRETERS, oddAmounts, -1);
    // Last, so that rules and resets see the pile that was taken.
    api.on(took, (ctx, { actor, things }) => pocket(ctx, actor, things), -1);
    api.on(gave, (ctx, { target, things }) => pocket(ctx, target, things), -1);
    addGrants(api);
    api.guard({
      name: "wanted-coins",
      acts: ["pay"],
      test: ({ thing }) =>
        "accepts" in thing.blueprint
          ? refusal("unwanted", `${The(thing)} does not want your money.`, thing)
          : undefined,
    });
    api.add(GROUP_USES, { name: "money", isOn: hasMoney });
    api.add(
      SHEET_PARTS,
      {
        name: "money",
        lines: (who) => (hasMoney(who.world) ? [`You have ${spellCoins(coinsOf(who))}.`] : []),
        fields: (who) => (hasMoney(who.world) ? { coins: coinsOf(who) } : {}),
      },
      -1,
    );
    api.add(IMPORT_MAPPINGS, moneyMapping);
    addDeed(api, "pay");
    for (const name of ["coins", "gold"])
      api.add(RULE_VALUES, {
        name,
        get: (who) =>
          who instanceof Entity && who.isLiving && hasMoney(who.world) ? coinsOf(who) : undefined,
        set(_, who, value) {
          if (who instanceof Entity && confinementOf(who) === undefined)
            addCoins(who, (Math.floor(Number(value)) || 0) - coinsOf(who));
        },
      });
  },
});

export { COIN_WORDS, cannotSpend, MONEY, type Payment, paid } from "./commands.js";
export { hasMoney, MAX_COINS, moneySettings } from "./components.js";
export { claimGrant, wentToEarlierGuest } from "./grants.js";
export {
  addCoins,
  awardCoins,
  cannotHold,
  cannotPay,
  coinsOf,
  moveCoins,
  pileValue,
  spellCoins,
  spillCoins,
} from "./purse.js";
export { isPlentiful, limitWorth, makeWorthless, worthOf } from "./worth.js";
