// The labels of this feature's panels. The page bundles this file, so it imports nothing.
export const LABELS = {
  group: "things-panel",
  texts: {
    roomTitle: "Here",
    inventoryTitle: "Carrying",
    exit: "{name}",
    point: "{name}",
    inUse: "Wearing and wielding",
    carried: "Carrying",
    state: "{state: open=open|closed}",
    use: "{use: worn=worn{slot? : {slot}}|wielded}",
    partial: "There is more than can be listed.",
  },
};
