import { CROWD } from "../../actions/events.js";
import { listed } from "../../text/grammar.js";
import { authored, link, type Markup, styled } from "../../text/markup.js";
import { shownWord } from "../../text/vocabulary.js";
import type { Exit } from "../../world/blueprint.js";
import type { Viewer } from "../../world/details.js";
import type { Entity } from "../../world/entity.js";
import { alike } from "../../world/names.js";
import { blindnessOf, contentsSeen, doorOf, exitsOf, eyesOf } from "../../world/sight.js";
import { isAtHome } from "../../world/stock.js";
import { sights } from "../messages.js";
import { renderSections, type Section, type View } from "./sections.js";
import { computedText, linker, phrasesFor } from "./things.js";

/** Mappers read this line, so it never varies in form. */
export function exitsLine(viewer: Viewer, exits: readonly Exit[]): Markup {
  const names = exits
    .filter((exit) => exit.to !== undefined)
    .map(({ name }) => {
      const way = styled("exit", shownWord(name));
      return viewer.links ? link(way, `${shownWord("walk")} ${shownWord(name)}`) : way;
    });
  return sights.exits({ exits: names });
}

const doorLine = (door: Entity, exit: Exit): string =>
  sights.door({ door, way: shownWord(exit.name), isClosed: door.isClosed });

/** A presence line holds for as long as a thing stays where it was placed, and for the living wherever they go. */
const hasPresence = (thing: Entity): boolean =>
  thing.blueprint.presence !== undefined && (thing.isLiving || isAtHome(thing));

function contentsLines(viewer: Viewer, room: Entity): Markup[] {
  const announced: Entity[] = [];
  const things: Entity[] = [];
  const people: Entity[] = [];
  for (const entity of contentsSeen(eyesOf(viewer.who), room)) {
    if (entity !== viewer.who)
      (entity.isPlayer ? people : hasPresence(entity) ? announced : things).push(entity);
  }
  const linked = announced.length || people.length ? linker(viewer, room) : (text: Markup): Markup => text;
  const lines = alike(announced, (thing) => thing.blueprint.presence ?? "").map(
    ([thing, ...more]) =>
      linked(authored(thing.blueprint.presence ?? ""), thing) + (more.length ? ` (${more.length + 1})` : ""),
  );
  if (things.length) lines.push(sights.things({ things: phrasesFor(viewer, room, things) }));
  for (const surface of [...announced, ...things]) {
    const upon = surface.blueprint.surface
      ? contentsSeen(eyesOf(viewer.who), surface).filter(
          (each) => surface !== viewer.who.env || !each.isLiving,
        )
      : [];
    if (upon.length) lines.push(sights.thingsOn({ surface, things: phrasesFor(viewer, surface, upon) }));
  }
  if (people.length) {
    const shown = people.length > CROWD ? people.slice(0, CROWD) : people;
    const names = viewer.links
      ? shown.map((person) => linked(styled("person", person.name), person))
      : shown.map((person) => person.name);
    if (people.length > CROWD) names.push(sights.morePeople({ count: people.length - CROWD }));
    lines.push(
      sights.people({
        people: viewer.links ? listed(names) : styled("person", listed(names)),
        count: people.length,
      }),
    );
  }
  return lines;
}

function closedDoors({ viewer, subject: room }: View): Markup {
  const lines: Markup[] = [];
  for (const exit of exitsOf(eyesOf(viewer.who), room)) {
    const door = doorOf(room, exit);
    // Mudlet's mapper would take a line that ends in "is closed." for a failed move.
    if (door?.isClosed)
      lines.push(linker(viewer, room)(sights.closedDoor({ door, way: shownWord(exit.name) }), door));
  }
  return lines.join("\n");
}

const section = (name: string, order: number, render: Section["render"]): Section => ({
  of: "room",
  name,
  order,
  render,
});

export const ROOM_SECTIONS: readonly Section[] = [
  section("title", 10, ({ subject }) => styled("title", subject.name)),
  section("description", 20, ({ subject, brief }) =>
    brief ? undefined : authored(subject.blueprint.description),
  ),
  section("computed", 30, ({ viewer, subject }) => computedText(viewer, subject, []).join("\n")),
  section("exits", 40, ({ viewer, subject }) => exitsLine(viewer, exitsOf(eyesOf(viewer.who), subject))),
  section("doors", 50, closedDoors),
  section("contents", 60, ({ viewer, subject }) => contentsLines(viewer, subject).join("\n")),
];

export const describeRoom = (viewer: Viewer, room: Entity, brief = false): Markup =>
  blindnessOf(eyesOf(viewer.who)) ?? renderSections("room", { viewer, subject: room, details: [], brief });

export function describeExit(room: Entity, exit: Exit): Markup {
  const door = doorOf(room, exit);
  const lines = [exit.description, door?.blueprint.description].flatMap((text) =>
    text ? authored(text) : [],
  );
  if (door) lines.push(doorLine(door, exit));
  return lines.length ? lines.join("\n") : sights.clearWay({ way: shownWord(exit.name) });
}
