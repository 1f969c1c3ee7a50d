// The labels of this feature's panels. The page bundles this file, so it imports nothing.
export const LABELS = {
  group: "vitals-panel",
  borrows: ["money.name"],
  texts: {
    stripTitle: "Vitals",
    sheetTitle: "You",
    health: "Health",
    mana: "Mana",
    moves: "Moves",
    experience: "Experience",
    heading: "{name}, level {level}{class?  {class}}",
    position: "Position",
    positionName: "{position}",
    effects: "Effects",
    flee: "Flee",
    score: "Score",
    rest: "Rest",
    stand: "Stand",
  },
};
