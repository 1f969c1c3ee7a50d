// The labels of this feature's panels. The page bundles this file, so it imports nothing.
export const LABELS = {
  group: "talk-panel",
  texts: {
    title: "Talk",
    conversation: "{name: Room=Room|Tells=Tells|{name}}",
    lines: "What was said",
    unread: "unread",
    answer: "Answer",
  },
};
