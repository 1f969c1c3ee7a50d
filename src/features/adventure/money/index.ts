import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { defineModule, Entity, gave, INTERPRETERS, PROPERTIES, took } from "../../../sdk.js";
import { SHEET_PARTS } from "../../basics/ruleset/index.js";
import { RULE_VALUES } from "../../behaviour/rules/index.js";
import { GROUP_USES } from "../../social/groups/index.js";
import { bankVerbs, deposit, withdraw } from "./bank.js";
import { dropCoins, moneyVerbs, oddAmounts, pay, putCoins } from "./commands.js";
import { bankKey, coinsKey, hasMoney, moneySettings } from "./components.js";
import { addGrants } from "./grants.js";
import { moneyMapping } from "./import.js";
import { refuse, says } from "./messages.js";
import { namedAmounts } from "./name.js";
import { addCoins, coinsOf, pocket, spellCoins } from "./purse.js";
import { worthlessKey } from "./worth.js";

/** Coins: in purses, in piles and in the bank. */
export const moneyFeature = defineModule({
  name: "money",
  requires: ["groups", "rules", "ruleset"],
  worksWithout: ["groups"],
  components: [moneySettings.component, coinsKey, bankKey, worthlessKey],
  actions: [pay, dropCoins, putCoins, deposit, withdraw],
  verbs: [...moneyVerbs, ...bankVerbs],
  setup(api) {
    api.add(INTERPRETERS, oddAmounts, -1);
    api.add(INTERPRETERS, namedAmounts, -1);
    // Last, so that rules and resets see the pile that was taken.
    api.on(took, (ctx, { actor, things }) => pocket(ctx, actor, things), -1);
    api.on(gave, (ctx, { target, things }) => pocket(ctx, target, things), -1);
    addGrants(api);
    api.guard({
      name: "wanted-coins",
      acts: ["pay"],
      test: ({ thing }) => ("accepts" in thing.blueprint ? refuse.unwanted({ thing }) : undefined),
    });
    api.add(GROUP_USES, { name: "money", isOn: hasMoney });
    api.add(
      SHEET_PARTS,
      {
        name: "money",
        lines: (who) => (hasMoney(who.world) ? [says.purse({ sum: spellCoins(coinsOf(who)) })] : []),
        fields: (who) => (hasMoney(who.world) ? { coins: coinsOf(who) } : {}),
      },
      -1,
    );
    api.add(IMPORT_MAPPINGS, moneyMapping);
    api.add(PROPERTIES, {
      name: "coins",
      summary: "the coins in your own purse, or in a pile",
      known: (player, thing) => thing === player || !thing.isLiving,
      get: (thing) => (thing.isLiving && hasMoney(thing.world) ? coinsOf(thing) : coinsKey.of(thing)),
    });
    for (const name of ["coins", "gold"])
      api.add(RULE_VALUES, {
        name,
        summary: "The coins in a character's purse.",
        get: (who) =>
          who instanceof Entity && who.isLiving && hasMoney(who.world) ? coinsOf(who) : undefined,
        set(_, who, value) {
          if (who instanceof Entity) addCoins(who, (Math.floor(Number(value)) || 0) - coinsOf(who));
        },
      });
  },
});

export { deposit, withdraw } from "./bank.js";
export {
  COIN_WORDS,
  cannotSpend,
  dropCoins,
  MONEY,
  type Payment,
  paid,
  pay,
  putCoins,
  split,
} from "./commands.js";
export { hasMoney, MAX_COINS, moneySettings } from "./components.js";
export { claimGrant, wentToEarlierGuest } from "./grants.js";
export { isMoneyWord, moneyName } from "./name.js";
export {
  addCoins,
  awardCoins,
  BANKED,
  cannotHold,
  cannotPay,
  coinsOf,
  moveCoins,
  pileValue,
  spellCoins,
  spillCoins,
} from "./purse.js";
export { isPlentiful, limitWorth, makeWorthless, worthOf } from "./worth.js";
