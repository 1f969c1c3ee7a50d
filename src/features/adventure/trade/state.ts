import { type Entity, everythingSeen, isOpaque, listed, listThings, transientField } from "../../../sdk.js";
import { spellCoins } from "../money/index.js";
import { says } from "./messages.js";

/** One player's side of a trade. Nothing moves until both agree, so none of it is saved. */
export interface Offer {
  readonly partner: Entity;
  readonly things: readonly Entity[];
  readonly coins: number;
  /** Both sides as they stood when this player agreed. */
  readonly agreedTo?: string;
}

export const OFFER = transientField<Offer>("trade", { clearedOnMove: true });

export function offerBy(who: Entity, to: Entity): Offer {
  const offer = who.get(OFFER);
  return offer?.partner === to ? offer : { partner: to, things: [], coins: 0 };
}

/** The coins that `who` offers, and a line for each thing, down to what is in a bag and the charges of a wand. */
export interface Side {
  readonly coins: number;
  readonly things: readonly string[];
}

export function sideOf(who: Entity, to: Entity): Side {
  const { things, coins } = offerBy(who, to);
  const all = things.flatMap((thing) => [thing, ...thing.descendants()]);
  who.world.work.spend(20 * all.length);
  return { coins, things: all.map(({ id, saved, env }) => JSON.stringify([id, saved, env?.id])) };
}

/** Differs if anything on either side does. */
export const termsBetween = (a: Entity, b: Entity): string =>
  JSON.stringify(a.id < b.id ? [sideOf(a, b), sideOf(b, a)] : [sideOf(b, a), sideOf(a, b)]);

export function spellOffer({ things, coins }: Offer): string {
  const inside = things.flatMap((thing) =>
    isOpaque(thing)
      ? []
      : everythingSeen(
          thing.holders().find((each) => each.isPlayer),
          thing,
        ),
  );
  const goods = things.length
    ? [says.goods({ things: listThings(things), inside: inside.length > 0 && listThings(inside) })]
    : [];
  return listed([...goods, ...(coins ? [spellCoins(coins)] : [])]) || says.nothing();
}
