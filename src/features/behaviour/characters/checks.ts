import {
  canAddress,
  carried,
  defineCheck,
  type Entity,
  eyesOf,
  type Guard,
  permitted,
  type Refusal,
  type Requirement,
  reachable,
  refusal,
  showsTo,
  The,
  the,
  validate,
} from "../../../sdk.js";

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
      ? { ...refusal("unwanted", `${The(other)} does not want ${the(thing)}.`, other), secret: true }
      : undefined,
};
