import { lastingAddressOf } from "../../ospec/address.js";
import { OspecError } from "../../ospec/ast.js";
import { expand } from "../../ospec/expand.js";
import { MATCH_DETAIL } from "../../ospec/match.js";
import { commandRefusal } from "../../parser/command.js";
import { grammarOf } from "../../parser/grammar.js";
import { MORE_MENU } from "../../parser/menu-hint.js";
import { says } from "../../parser/messages.js";
import { capitalise } from "../../text/markup.js";
import { hasRole } from "../../validation/roles.js";
import { detailNames, detailsSeen } from "../../world/details.js";
import type { Entity } from "../../world/entity.js";
import { alike, the } from "../../world/names.js";
import { everythingSeen, eyesOf, isBlind, isInView } from "../../world/sight.js";
import { headingOf } from "../help/wording.js";
import { sights } from "../messages.js";
import type { Menu, MenuItem } from "./messages.js";
import { type Offer, offersOf, type Subject } from "./offers.js";

/** The nearest this many are tried as the second thing of a command. */
const MAX_AROUND = 200;

function subjectOf(actor: Entity, ospec: string): Subject | undefined {
  try {
    const [match] = expand([ospec], actor.world, actor, { context: "", roots: ["(here,me)"] }, MATCH_DETAIL);
    if (!match || !isInView(eyesOf(actor), match.target) || (match.target.isRoom && isBlind(actor)))
      return undefined;
    const { target: thing, details } = match;
    const name = details.length
      ? says.detail({ detail: detailNames(actor, thing, details).at(-1) })
      : the(thing);
    return { actor, thing, details, name, ospec: lastingAddressOf(actor, thing, details) };
  } catch (error) {
    if (error instanceof OspecError) return undefined;
    throw error;
  }
}

/** A description has no links, so this is how a finger reaches what it mentions. */
function closerLook({ actor, thing, details }: Subject): Offer[] {
  const items = detailsSeen(eyesOf(actor), thing, details).map(({ key }) => ({
    label: capitalise(key),
    ospec: lastingAddressOf(actor, thing, [...details, key]),
  }));
  return items.length ? [{ item: { label: `${sights.details()}…`, items } }] : [];
}

function arranged(offers: readonly Offer[]): MenuItem[] {
  const leadsOn = ({ item }: Offer): number => Number(item.items !== undefined);
  const groups = alike(
    offers.toSorted((a, b) => leadsOn(a) - leadsOn(b)),
    ({ under }) => under ?? "",
  );
  const rank = ([{ under }]: [Offer, ...Offer[]]): number =>
    under === undefined ? 0 : under === MORE_MENU ? 2 : 1;
  return groups
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((group) => {
      const items = group.map(({ item }) => item);
      return group[0].under === undefined ? items : { label: `${headingOf(group[0].under)}…`, items };
    });
}

/**
 * What a player can do now with what an ospec names, or nothing if they cannot see it. Verbs that an area teaches
 * are left out, and a refusal that is `secret` is passed over, so the menu tells no more than the text does.
 */
export function menuFor(actor: Entity, ospec: string): Menu | undefined {
  const subject = subjectOf(actor, ospec);
  if (!subject) return undefined;
  const { world } = actor;
  const eyes = eyesOf(actor);
  let seen: Entity[] | undefined;
  const around = (): Entity[] => {
    seen ??= [...new Set([...everythingSeen(eyes, actor), ...everythingSeen(eyes, actor.outermost)])].slice(
      0,
      MAX_AROUND,
    );
    return seen;
  };
  const offers = grammarOf(world)
    .commands.filter((command) => hasRole(actor, command.role) && !commandRefusal(actor, command))
    .sort((a, b) => Number(b.verb === "look") - Number(a.verb === "look"))
    .flatMap((command) => offersOf(command, subject, around));
  const title = capitalise(subject.details.length ? subject.name : subject.thing.name);
  return { title, items: arranged([...offers, ...closerLook(subject)]) };
}
