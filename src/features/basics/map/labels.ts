// The labels of this feature's panels. The page bundles this file, so it imports nothing.
export const LABELS = {
  group: "map-panel",
  texts: {
    title: "Map",
    level: "{count} {count: level|levels} {isAbove? above|below} you",
    nearest: "The nearest rooms",
    above: "Show the level above",
    below: "Show the level below",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    unseen: "You cannot see where you are.",
    exits: "Exits: {exits? {exits}|none}",
    exit: "{name}{notes?  ({notes})}",
    door: "{state: open=open door|closed=closed door|door}",
    unexplored: "unexplored",
    explore: "Explore {name}",
  },
};
