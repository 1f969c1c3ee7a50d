// Dealing with characters and with things that everyone needs: the checks, and the one wording of each refusal.
import { excerpt } from "../text/grammar.js";
import type { Markup } from "../text/markup.js";
import type { Entity } from "../world/entity.js";
import { The, the } from "../world/names.js";
import { carriedLike, isOnOffer, RATIONED, wasTakenBy } from "../world/personal.js";
import { eyesOf, showsTo } from "../world/sight.js";
import { isAtHome } from "../world/stock.js";
import {
  defineCheck,
  type Guard,
  permitted,
  type Refusal,
  type Requirement,
  refusal,
  validate,
} from "./check.js";
import { canAddress } from "./company.js";
import { reachable } from "./reach.js";
import { carried } from "./transfer.js";

/** A rule's refusal, in its builder's words. */
export const forbidden = (message: Markup, owner: Entity): Refusal => refusal("rule", message, owner);

const notAPlayer = defineCheck("not-a-player", ({ thing }) =>
  thing.isPlayer
    ? refusal(
        "player",
        `${thing.name} is a player. Try "say" or "tell ${thing.name.toLowerCase()} ...".`,
        thing,
      )
    : undefined,
);

export const canAsk: Requirement = [canAddress, notAPlayer, permitted("ask")];
export const canShow: Requirement = [reachable, carried, permitted("show")];

/** Whom a question is for when no one is named. */
export function onlyCharacter(actor: Entity): Entity | Refusal {
  const present = [...actor.outermost.occupants].filter(
    (who) => !who.isPlayer && who !== actor && showsTo(eyesOf(actor), who),
  );
  const [thing] = present;
  if (!thing) return refusal("no-character", "There is no one here to ask.");
  if (present.length > 1) return refusal("which-character", `Say whom to ask, such as ${the(thing)}.`);
  return validate(canAsk, { actor, thing }) ?? thing;
}

export const wantedGift: Guard = {
  name: "wanted-gift",
  acts: ["give"],
  test: ({ thing, other }) =>
    other?.blueprint.accepts?.only.includes(thing.blueprint.path) === false
      ? refusal("unwanted", `${The(other)} does not want ${the(thing)}.`, other)
      : undefined,
};

/** What waits for the next player must stay as it was placed. */
function takenWhole(holder: Entity | undefined): Refusal | undefined {
  for (let outer = holder; outer; outer = outer.env)
    if (isOnOffer(outer)) return refusal("take-whole", `Pick up ${the(outer)} first.`, outer);
  return undefined;
}

function second(holder: Entity | undefined, thing: Entity, actor: Entity): Refusal | undefined {
  const isRationed = thing.get(RATIONED) && isAtHome(thing);
  const isOneEach = thing.blueprint.personal || isRationed;
  const copies = isRationed && holder === actor ? [...thing.world.instances(thing.blueprint.path)] : [];
  if (copies.some((copy) => wasTakenBy(actor, copy)) && !carriedLike(actor, thing))
    return refusal("had-one", `You have had ${thing.name} already, and this one is for someone else.`, thing);
  if (!isOneEach || !holder?.isPlayer || !carriedLike(holder, thing)) return undefined;
  const has = holder === actor ? "You already have" : `${holder.name} already has`;
  return refusal("one-each", `${has} ${thing.name}, and one is enough.`, thing);
}

export const oneEach: Guard = {
  name: "one-each",
  acts: ["take", "put", "give"],
  test({ actor, thing, other }, act) {
    if (act === "give") return second(other, thing, actor);
    return act === "put" ? takenWhole(other) : (takenWhole(thing.env) ?? second(actor, thing, actor));
  },
};

export const badFlag = (text: string): Refusal =>
  refusal("bad-flag", `"${excerpt(text)}" is not the name of a flag, which is one word such as met-keeper.`);
export const noSuchFlag = (name: string, whose: string): Refusal =>
  refusal("no-flag", `The flag "${excerpt(name)}" is not set for ${whose}.`);
export const noSubject = (text: string): Refusal =>
  refusal(
    "no-subject",
    `There is no player or thing "${excerpt(text)}". The world's own flags are under "world".`,
  );
