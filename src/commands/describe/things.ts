import { addressOf, stepsWithin } from "../../ospec/address.js";
import { contextOf } from "../../ospec/context.js";
import { withOwnKeywords } from "../../parser/own-words.js";
import { authored, capitalise, link, type Markup, styled } from "../../text/markup.js";
import { shownWord } from "../../text/vocabulary.js";
import { mayBuild } from "../../world/authority.js";
import { isClosable } from "../../world/blueprint.js";
import { DETAIL_SOURCES, type DetailPath, type Viewer, writtenDetail } from "../../world/details.js";
import type { Entity } from "../../world/entity.js";
import { nameWithState, stateOf } from "../../world/name-notes.js";
import { alike, counted } from "../../world/names.js";
import { contentsSeen, eyesOf, isOpaque } from "../../world/sight.js";
import { sights } from "../messages.js";
import { renderSections, type Section, type View } from "./sections.js";

/** Makes links that look at the things in `holder`, if the viewer's client shows links. */
export function linker({ who, links }: Viewer, holder: Entity): (text: Markup, thing: Entity) => Markup {
  if (!links) return (text) => text;
  const base = withOwnKeywords(addressOf(who, holder));
  const steps = stepsWithin(who, holder);
  return (text, thing) => link(text, `${shownWord("look")} ${base}.${steps.get(thing)}`);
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
    const secret = thing.blueprint.hidden && mayBuild(viewer.who, thing) ? ` ${sights.hidden()}` : "";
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
  if (!phrases.length) return container && !isOpaque(thing) ? sights.empty({ thing }) : undefined;
  if (thing === viewer.who) return indented(sights.carrying(), phrases);
  if (thing.isLiving) return indented(sights.has({ thing }), phrases);
  return indented((surface ? sights.onIt : sights.holding)({ thing }), phrases);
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

function description({ viewer, subject: thing }: View): Markup | undefined {
  if (thing.blueprint.description) return authored(thing.blueprint.description);
  if (computedText(viewer, thing, []).length) return undefined;
  // `users` names players wherever they are, so nothing is said of seeing one.
  if (thing.isPlayer && thing !== viewer.who && contextOf(viewer.who).startsWith("users"))
    return sights.undescribedPlayer({ player: thing });
  return thing === viewer.who ? sights.yourself({ player: thing }) : sights.nothingUnusual({ thing });
}

const section = (name: string, order: number, render: Section["render"]): Section => ({
  of: "thing",
  name,
  order,
  render,
});

export const THING_SECTIONS: readonly Section[] = [
  section("title", 10, ({ subject }) => styled("title", capitalise(subject.name))),
  section("description", 20, description),
  section("computed", 30, ({ viewer, subject }) => computedText(viewer, subject, []).join("\n")),
  section("writing", 40, ({ subject }) =>
    subject.blueprint.text === undefined ? undefined : sights.writing({ thing: subject }),
  ),
  section("lid", 60, ({ subject }) =>
    isClosable(subject.blueprint) ? sights.lid({ thing: subject, isClosed: subject.isClosed }) : undefined,
  ),
  section("contents", 70, ({ viewer, subject }) => describeContents(viewer, subject)),
  {
    of: "detail",
    name: "description",
    order: 20,
    render({ viewer, subject, details }) {
      const written = writtenDetail(subject, details);
      return written ? authored(written.description) : computedText(viewer, subject, details).join("\n");
    },
  },
];

export const describeDetail = (viewer: Viewer, subject: Entity, details: DetailPath): Markup =>
  renderSections("detail", { viewer, subject, details, brief: false });

export const describeThing = (viewer: Viewer, subject: Entity): Markup =>
  renderSections("thing", { viewer, subject, details: [], brief: false });
