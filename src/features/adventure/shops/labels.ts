// The labels of this feature's panels. The page bundles this file, so it imports nothing.
export const LABELS = {
  group: "shop-panel",
  borrows: ["money.amount", "money.name"],
  texts: {
    title: "Shop",
    buy: "Buy for {price}",
    sell: "Sell",
    nothingWanted: "Nothing that you hold is wanted here.",
    offer: "{name}, for {price}",
    more: "Hear more of it",
    purse: "You have {money}.",
    closed: "The shop is closed.",
    empty: "Nothing is for sale.",
  },
};
