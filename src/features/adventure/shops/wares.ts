// Wares as things that can be named: a stand-in for each, on a display that the term `wares` gives.

import {
  addressOf,
  DISPLAYS,
  type Entity,
  findFor,
  fold,
  isMark,
  isRefusal,
  type ModuleApi,
  makeDisplay,
  markOf,
  OspecError,
  PROPERTIES,
  type Property,
  parts,
  readNumber,
  SECTIONS,
  singular,
  type Term,
  WORDS,
  withoutArticle,
} from "../../../sdk.js";
import { spellCoins } from "../money/index.js";
import { openCounters } from "./actions.js";
import { soldAsKey } from "./components.js";
import { countersAt, type Offer, onOffer } from "./counter.js";
import { says } from "./messages.js";

const TERM = "wares";
const WORK_PER_WARE = 10;
const ANY_WARE = parts([], { onShow: true });

const offerOf = new WeakMap<Entity, Offer>();
/** For each customer, by address. A display is kept while the stock stays the same, so that each ware stays itself. */
const displays = new WeakMap<Entity, Map<string, Entity>>();

const isSame = (a: Offer | undefined, b: Offer | undefined): boolean =>
  a?.counter.keeper === b?.counter.keeper &&
  a?.ware.blueprint === b?.ware.blueprint &&
  a?.ware.price === b?.ware.price &&
  !a?.ware.secondHand === !b?.ware.secondHand;

/** The wares of one keeper, or of every shop here that would serve `who`. */
function displayFor(who: Entity, keeper?: Entity): Entity | undefined {
  const counters = who.isLiving && countersAt(who).length ? openCounters(who, keeper) : [];
  const offers = isRefusal(counters) ? [] : onOffer(counters);
  if (!offers.length) return undefined;
  who.world.work.spend(WORK_PER_WARE * offers.length);
  const address = keeper ? `${addressOf(who, keeper)}.${TERM}` : TERM;
  const known = displays.get(who) ?? new Map<string, Entity>();
  const kept = known.get(address);
  const isCurrent =
    kept?.env === who.outermost &&
    kept.contents.size === offers.length &&
    [...kept.contents].every((each, at) => isSame(offerOf.get(each), offers[at]));
  if (isCurrent) return kept;
  const blueprints = offers.map(({ ware }) => ware.blueprint);
  const display = makeDisplay(who.outermost, says.display(), address, blueprints);
  for (const [at, each] of [...display.contents].entries()) offerOf.set(each, offers[at] as Offer);
  displays.set(who, known.set(address, display));
  return display;
}

/** Only a player has it, since a rule that named a stand-in could hand it over. */
const waresTerm: Term = {
  name: TERM,
  yields: true,
  first: ({ who }) => [(who?.isPlayer && displayFor(who)) || []].flat(),
  apply: (member, { who }) =>
    [(who?.isPlayer && displayFor(who, member === who.outermost ? undefined : member)) || []].flat(),
};

const priceOfWare: Property = {
  name: "cost",
  for: "wares",
  summary: "what the shop asks for it",
  known: "seen",
  get: (thing) => offerOf.get(thing)?.ware.price,
};

export function addWares(api: ModuleApi): void {
  api.add(DISPLAYS, { name: "shops", at: (who) => displayFor(who) });
  api.add(PROPERTIES, priceOfWare);
  api.term(waresTerm);
  api.add(SECTIONS, {
    of: "thing",
    name: "price",
    order: 80,
    render({ subject }) {
      const offer = offerOf.get(subject);
      return offer && says.forSale({ sum: spellCoins(offer.ware.price) });
    },
  });
}

export interface Named {
  readonly offers: readonly Offer[];
  /** Each of them is meant, as by `all[cost < 5]`, and not just one. */
  readonly isEach?: boolean;
}

/** A count or a list is left to the caller, for whom `3 buns` is three of one ware. */
function byOspec(actor: Entity, all: readonly Offer[], words: string): Named {
  const [keeper, another] = new Set(all.map(({ counter }) => counter.keeper));
  const display = keeper && displayFor(actor, another ? undefined : keeper);
  const [found, more] = display ? findFor(actor, ANY_WARE, words, false, display) : [];
  const isCounted = found?.count || (found?.ospec && readNumber(words.split(" ")[0] ?? ""));
  if (!found || more || isCounted) return { offers: [] };
  // `it` may be a real thing, such as the one that was last bought.
  const offers = found.matches.flatMap(({ target, details }) =>
    details.length
      ? []
      : (all.find((each) =>
          offerOf.has(target)
            ? isSame(each, offerOf.get(target))
            : each.ware.blueprint.path === target.blueprint.path,
        ) ?? []),
  );
  const [first] = found.matches;
  // `buy swords` is too loose to be an order for one of every kind.
  const isPlural = singular(words) !== words && !WORDS.everything.includes(words.split(" ")[0] ?? "");
  return { offers: [...new Set(offers)], isEach: !isPlural && (first?.every || first?.by === "keyword") };
}

/** Wares are named as things are, or by their number in the list, or by the mark that a link gives them. */
export function waresNamed(actor: Entity, all: readonly Offer[], words: string): Named {
  const number = /^#(\d{1,4})$/.exec(words)?.[1];
  if (number) return { offers: all.filter((each) => each.number === Number(number)) };
  const mark = words.slice(words.lastIndexOf(" ") + 1);
  if (isMark(mark)) return { offers: all.filter(({ ware }) => markOf(ware.blueprint.path) === mark) };
  const soldAs = all.filter(({ ware }) =>
    ` ${fold(soldAsKey.of(ware.blueprint) ?? "")}`.endsWith(` ${words}`),
  );
  if (soldAs.length) return { offers: soldAs };
  try {
    return byOspec(actor, all, withoutArticle(words));
  } catch (error) {
    if (error instanceof OspecError && !words.includes("[")) return { offers: [] };
    throw error;
  }
}
