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
  showsTo,
  validate,
} from "../../../sdk.js";
import { refuse } from "./messages.js";

const notAPlayer = defineCheck("not-a-player", ({ thing }) =>
  thing.isPlayer ? refuse.player({ thing, name: thing.name.toLowerCase() }) : undefined,
);

export const canAsk: Requirement = [canAddress, notAPlayer, permitted("ask")];
export const canShow: Requirement = [reachable, carried, permitted("show")];

/** Whom a question is for when no one is named. */
export function onlyCharacter(actor: Entity): Entity | Refusal {
  const present = [...actor.outermost.occupants].filter(
    (who) => !who.isPlayer && who !== actor && showsTo(eyesOf(actor), who),
  );
  const [thing] = present;
  if (!thing) return refuse.noCharacter();
  if (present.length > 1) return refuse.whichCharacter({ subject: thing });
  return validate(canAsk, { actor, thing }) ?? thing;
}

export const wantedGift: Guard = {
  name: "wanted-gift",
  acts: ["give"],
  test: ({ thing, other }) =>
    other?.blueprint.accepts?.only.includes(thing.blueprint.path) === false
      ? { ...refuse.unwantedGift({ other, thing }, other), secret: true }
      : undefined,
};
