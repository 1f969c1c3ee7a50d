import { addressOf, stepsWithin } from "../../ospec/address.js";
import { authored, capitalise, link, type Markup, styled } from "../../text/markup.js";
import { DETAIL_SOURCES, type DetailPath, type Viewer, writtenDetail } from "../../world/details.js";
import type { Entity } from "../../world/entity.js";
import { IN_USE } from "../../world/fields.js";
import { alike, counted, The, the } from "../../world/names.js";
import { postureOf } from "../../world/posture.js";
import { contentsSeen, eyesOf, isOpaque } from "../../world/sight.js";

const hasLid = (thing: Entity): boolean =>
  thing.closure !== undefined && thing.blueprint.container?.closable !== false;

/** " (open)", " (worn)" and the like. Whether something is locked does not show until it is tried. */
function stateOf(thing: Entity): string {
  const lid = hasLid(thing) ? (thing.isClosed ? " (closed)" : " (open)") : "";
  return thing.get(IN_USE) ? `${lid} (${thing.get(IN_USE)})` : lid;
}

export const nameWithState = (thing: Entity): string => thing.name + stateOf(thing);

/** Makes links that look at the things in `holder`, if the viewer's client shows links. */
export function linker({ who, links }: Viewer, holder: Entity): (text: Markup, thing: Entity) => Markup {
  if (!links) return (text) => text;
  const [base, steps] = [addressOf(who, holder), stepsWithin(who, holder)];
  return (text, thing) => link(text, `look ${base}.${steps.get(thing)}`);
}

/** A phrase for each kind of thing: "three pebbles", "a bag (open)". */
export function phrasesFor(
  viewer: Viewer,
  holder: Entity,
  things: readonly Entity[],
  kindOf = nameWithState,
): Markup[] {
  const linked = linker(viewer, holder);
  return alike(things, kindOf).map((group) => {
    const [thing] = group;
    const secret = thing.blueprint.hidden && viewer.who.isBuilder ? " (hidden)" : "";
    return (
      linked(styled(thing.isLiving ? "person" : "thing", counted(thing, group.length)), thing) +
      stateOf(thing) +
      secret
    );
  });
}

export const indented = (heading: string, lines: readonly Markup[]): Markup =>
  [heading, ...lines.map((line) => `  ${line}`)].join("\n");

/** What shows of a thing's contents. Nothing, for a thing that holds none. */
export function describeContents(viewer: Viewer, thing: Entity): Markup | undefined {
  const { container, surface } = thing.blueprint;
  const phrases = isOpaque(thing) ? [] : phrasesFor(viewer, thing, contentsSeen(eyesOf(viewer.who), thing));
  if (!phrases.length) return container && !isOpaque(thing) ? "It is empty." : undefined;
  if (thing === viewer.who) return indented("You are carrying:", phrases);
  if (thing.isLiving) return indented(`${The(thing)} has:`, phrases);
  return indented(surface ? "On it you see:" : "It is holding:", phrases);
}

/** What detail sources have to say of an entity or one of its details. */
export function computedText(viewer: Viewer, owner: Entity, path: DetailPath): Markup[] {
  const texts: Markup[] = [];
  for (const source of owner.world.registry(DETAIL_SOURCES).all()) {
    const text = source.describe(owner, path, viewer);
    if (text !== undefined) texts.push(text);
  }
  return texts;
}

export function describeDetail(viewer: Viewer, owner: Entity, path: DetailPath): Markup {
  const written = writtenDetail(owner, path);
  return written ? authored(written.description) : computedText(viewer, owner, path).join("\n");
}

/** " on the bench"; nothing for the ground. */
export const seatPhrase = (seat: Entity): string =>
  seat.isRoom || seat.blueprint.hidden ? "" : ` ${seat.blueprint.seat ? "on" : "at"} ${the(seat)}`;

export function describeThing(viewer: Viewer, thing: Entity): Markup {
  const { description } = thing.blueprint;
  const plain =
    thing === viewer.who ? `You are ${thing.name}.` : `You see nothing unusual about ${the(thing)}.`;
  const extras = computedText(viewer, thing, []);
  const seat = thing.isLiving && thing.env === viewer.who.env ? postureOf(thing) : undefined;
  const lines = [
    styled("title", capitalise(thing.name)),
    description ? authored(description) : extras.length ? undefined : plain,
    ...extras,
    thing.blueprint.text === undefined ? undefined : "There is something on it to read.",
    seat && `${thing === viewer.who ? "You are" : `${The(thing)} is`} sitting${seatPhrase(seat)}.`,
    hasLid(thing) ? `It is ${thing.isClosed ? "closed" : "open"}.` : undefined,
    describeContents(viewer, thing),
  ];
  return lines.filter((line) => line !== undefined).join("\n");
}
