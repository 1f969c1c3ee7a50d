// What identify and the detections tell.

import { commanded, contentsSeen, type Entity, eyesOf, type ModuleApi, SECTIONS } from "../../../sdk.js";
import { hasMark, hasTrait } from "../../adventure/effects/index.js";
import { bonusFact, FACTS } from "../../adventure/magic/index.js";
import { hasVitals, numberOf, vitalOf } from "../../adventure/vitals/index.js";
import { IN_USE } from "../../basics/equipment/index.js";
import {
  ADDED_MODIFIERS,
  ATTRIBUTES,
  appliesKey,
  armourClassOf,
  attributeOf,
  isCircle,
  restrictionOf,
  sideOf,
} from "../circle/index.js";
import { says } from "./messages.js";

function characterFacts(who: Entity): string[] {
  if (!isCircle(who.world)) return [];
  const scores = [
    ...ATTRIBUTES.map((name) => ({ name, score: attributeOf(who, name) })),
    ...(["hit", "damage"] as const).map((name) => ({ name, score: numberOf(who, name) })),
  ];
  return [
    says.factNumbers({ mana: vitalOf(who, "mana"), armour: armourClassOf(who) }),
    says.factAttributes({ attributes: scores.map((each) => says.attribute(each)) }),
  ];
}

function objectFacts(thing: Entity): string[] {
  const { level, barred = [] } = restrictionOf(thing) ?? {};
  const { level: written, rent } = (thing.blueprint.extra ?? {}) as { level?: number; rent?: number };
  return [
    bonusFact({ ...appliesKey.of(thing), ...thing.get(ADDED_MODIFIERS) }),
    level ? says.factLeastLevel({ level }) : written ? says.factLevel({ level: written }) : [],
    barred.length ? says.factBarred({ barred }) : [],
    rent ? says.factRent({ rent }) : [],
  ].flat();
}

const COLOURS = { good: "blue", evil: "red", neutral: undefined };

function aurasOf(who: Entity, things: Iterable<Entity>): string | undefined {
  const [seesSides, seesMagic] = [hasTrait(who, "sees-alignment"), hasTrait(who, "sees-magic")];
  const colours = (thing: Entity): (string | false | undefined)[] => [
    seesSides && (thing.isLiving ? COLOURS[sideOf(thing)] : hasMark(thing, "blessed") && "blue"),
    seesMagic && hasMark(thing, "magic") && "yellow",
  ];
  return (
    [...things]
      .filter((thing) => thing !== who)
      .flatMap((thing) => colours(thing).flatMap((colour) => (colour ? says.aura({ thing, colour }) : [])))
      .join("\n") || undefined
  );
}

const seesAuras = (who: Entity): boolean => hasTrait(who, "sees-alignment") || hasTrait(who, "sees-magic");

export function addKnowledge(api: ModuleApi): void {
  api.add(FACTS, {
    name: "diku",
    facts: (thing) => (hasVitals(thing) ? characterFacts(thing) : objectFacts(thing)),
  });
  for (const of of ["room", "thing"] as const)
    api.add(SECTIONS, {
      of,
      name: "auras",
      isNeeded: isCircle,
      render: ({ subject, viewer: { who } }) =>
        seesAuras(who)
          ? aurasOf(who, of === "room" ? contentsSeen(eyesOf(who), subject) : [subject])
          : undefined,
    });
  api.on(commanded, (ctx, { actor, verb }) => {
    if ((verb !== "inventory" && verb !== "equipment") || !isCircle(api.world) || !seesAuras(actor)) return;
    const listed = contentsSeen(eyesOf(actor), actor).filter(
      (thing) => verb === "inventory" || thing.get(IN_USE),
    );
    const auras = aurasOf(actor, listed);
    if (auras) ctx.as(actor).tell(auras);
  });
}
