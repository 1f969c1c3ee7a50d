import { defineComponent, type World } from "../../../sdk.js";
import { defineSettings, needsOptIn } from "../../basics/ruleset/index.js";

/** No purse, pile or account holds more, so that every sum is exact. */
export const MAX_COINS = 1_000_000_000_000;

export const moneySettings = defineSettings("money", "The world has coins.", ({ keys, whole }) =>
  keys({ start: whole(0, 1e9).describe("What a new character has. None, by default.") }),
);

export const hasMoney = (world: World): boolean => moneySettings.of(world) !== undefined;

export const coinsKey = defineComponent<number>({
  key: "coins",
  on: ["thing"],
  schema: ({ whole }) =>
    whole(0, 1e9).describe("What a character starts with. Anything else is a pile of this many."),
  needsTrust: true,
  check: needsOptIn("coins", moneySettings),
});

export const bankKey = defineComponent({
  key: "bank",
  on: ["room", "thing"],
  schema: ({ flag }) => flag.describe("Coins can be deposited and withdrawn here."),
  check: needsOptIn("bank", moneySettings),
});
