import { shown } from "../../actions/events.js";
import { defineCommand } from "../../parser/command.js";
import type { Markup } from "../../text/markup.js";
import type { Viewer } from "../../world/details.js";
import type { Entity } from "../../world/entity.js";
import { contentsSeen, eyesOf, isOpaque } from "../../world/sight.js";
import { indented, phrasesFor } from "../describe/things.js";
import { sights } from "../messages.js";

/** What can be seen in a holder, as a tree. Like things share a line unless something shows inside them. */
function tree(viewer: Viewer, holder: Entity): Markup[] {
  const inside = (thing: Entity): Entity[] =>
    isOpaque(thing) ? [] : contentsSeen(eyesOf(viewer.who), thing);
  const things = inside(holder);
  const filled = things.filter((thing) => inside(thing).length);
  const names = phrasesFor(viewer, holder, filled, (thing) => thing.path);
  return [
    ...phrasesFor(
      viewer,
      holder,
      things.filter((thing) => !inside(thing).length),
    ),
    ...filled.flatMap((thing, i) => [
      sights.holdingInList({ name: names[i] }),
      ...tree(viewer, thing).map((line) => `  ${line}`),
    ]),
  ];
}

const listedInventory = shown<{ actor: Entity }>("inventory", ({ actor }, viewer) => {
  const lines = tree(viewer, actor);
  return lines.length ? indented(sights.carrying(), lines) : sights.carryingNothing();
});

export const inventory = defineCommand({
  verb: "inventory",
  aliases: ["i", "inv"],
  summary: "List what you carry.",
  group: "Looking",
  local: true,
  natural: ["take|look|check|show inventory", "look at inventory", "look at my inventory"],
  perform: (turn) => turn.emit(listedInventory, { actor: turn.actor }),
});
